package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	// gradleVersion is installed if there is no gradle on PATH.
	gradleVersion = "9.3.1"
	// oldestGradleVersion is a patch of Gradle 7.4, with which providers' CI publishes.
	oldestGradleVersion = "7.4.2"
	oldestJDKVersion    = "11"
)

// JavaRuntime returns the jars of the pinned runtime and of all that it needs.
func JavaRuntime(t testing.TB) []string {
	t.Helper()
	return javaRuntime(t, UsualPins)
}

func javaRuntime(t testing.TB, pins Pins) []string {
	t.Helper()
	set := pins.of("java")
	pom := pin(set, "pom.xml")
	cache := Cached(t, set, []string{pom}, func(dir string) {
		const copyDependencies = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
		Run(t, dir, "mvn", "--quiet", "--batch-mode", "--file", pom, copyDependencies,
			"-DoutputDirectory="+dir, "-DmarkersDirectory="+dir)
	})
	jars, _ := filepath.Glob(filepath.Join(cache, "*.jar"))
	return jars
}

// Java returns the command that runs a class. Its flags suit a JVM that lives for seconds.
func Java(classPath []string, class string, args ...string) []string {
	jvm := []string{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"}
	return slices.Concat(jvm, []string{"-cp", joinPaths(classPath), class}, args)
}

func joinPaths(paths []string) string { return strings.Join(paths, string(filepath.ListSeparator)) }

// JavaTool returns the command that runs a program of one file, which needs only the JDK.
func JavaTool(t testing.TB, source string, args ...string) []string {
	t.Helper()
	class := strings.TrimSuffix(filepath.Base(source), ".java")
	classes := Cached(t, "java-"+class, []string{source}, func(dir string) { Run(t, "", "javac", "-d", dir, source) })
	return Java([]string{classes}, class, args...)
}

// Gradle runs Gradle in dir, with more variables in its environment, and leaves no daemon behind.
func Gradle(t testing.TB, dir string, env []string, tasks ...string) {
	t.Helper()
	runGradle(t, GradleProgram(t), dir, env, tasks)
}

// GradleProgram returns the path of gradle.
func GradleProgram(t testing.TB) string {
	t.Helper()
	gradle, err := exec.LookPath("gradle")
	if err != nil {
		home := conda(t, "gradle, version 8 or later, on PATH", "gradle="+gradleVersion)
		gradle = filepath.Join(home, "bin", "gradle")
	}
	return gradle
}

// OldestGradle is [Gradle] with the oldest version that an SDK's build supports.
func OldestGradle(t testing.TB, dir string, env []string, tasks ...string) {
	t.Helper()
	home := conda(t, "Gradle "+oldestGradleVersion, "gradle="+oldestGradleVersion)
	runGradle(t, filepath.Join(home, "bin", "gradle"), dir, env, tasks)
}

// OldestJDK returns the variable with which Gradle runs on the oldest Java that SDKs support.
func OldestJDK(t testing.TB) string {
	t.Helper()
	prefix := conda(t, "JDK "+oldestJDKVersion, "openjdk="+oldestJDKVersion)
	return "JAVA_HOME=" + filepath.Join(prefix, "lib", "jvm")
}

// buildVariable matches the environment variables that would change a build's version,
// or make the build publish to someone's real repository.
var buildVariable = regexp.MustCompile(`^(PACKAGE_VERSION=|PUBLISH_|SIGNING_)`)

func runGradle(t testing.TB, gradle, dir string, env, tasks []string) {
	t.Helper()
	flags := []string{"--no-daemon", "--console=plain", "--warning-mode=fail"}
	cmd := exec.CommandContext(t.Context(), gradle, append(flags, tasks...)...)
	cmd.Dir = dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), buildVariable.MatchString), env...)
	Output(t, cmd)
}

// java puts each program in the package programs.NAME, so that all can be compiled at once.
type java struct {
	// batches are groups of source folders that javac compiles together. Two SDKs of one name would clash,
	// so the first batch has the first SDK of each name, the second batch the second, and so on.
	batches [][]string
	// resources are the resource folders of the first batch, which is the only batch that programs use.
	resources []string
	compiled  bool
}

func (*java) mainFile() string { return "Main.java" }

var (
	gradleProject = regexp.MustCompile(`rootProject\.name = "(.+)"`)
	// gradleDefault finds the version in our build file, and in Pulumi's.
	gradleDefault = regexp.MustCompile(`(?:getOrElse\(|\? )"(\d[^"]*)"`)
)

// install sorts the SDKs into batches, and gives each the version.txt that Gradle would write.
func (l *java) install(p *Project) {
	// The folder must exist from the start, because javac remembers that a folder of its class path is missing.
	must(p.t, os.Mkdir(filepath.Join(p.Dir, "classes"), 0o777))
	seen := map[string]int{}
	for i := range p.sdks {
		dir := filepath.Join("sdks", strconv.Itoa(i), "src", "main")
		settings := read(p.t, filepath.Join(p.sdkDir(i), "settings.gradle"))
		buildFile := read(p.t, filepath.Join(p.sdkDir(i), "build.gradle"))
		name := gradleProject.FindStringSubmatch(settings)[1]
		if version := gradleDefault.FindStringSubmatch(buildFile); version != nil {
			folder := filepath.Join(p.Dir, dir, "resources", strings.ReplaceAll(name, ".", "/"))
			write(p.t, filepath.Join(folder, "version.txt"), version[1])
		}
		name = strings.ReplaceAll(name, "-", "")
		batch := seen[name]
		seen[name]++
		if batch == len(l.batches) {
			l.batches = append(l.batches, nil)
		}
		l.batches[batch] = append(l.batches[batch], filepath.Join(dir, "java"))
		if batch == 0 {
			l.resources = append(l.resources, filepath.Join(dir, "resources"))
		}
	}
}

// sdkDependency matches the jars that an SDK's build compiles with.
var sdkDependency = regexp.MustCompile(`^(pulumi|gson|jsr305)-`)

// batchArgument spells a batch for Compile.java: the class path, the output folder, and the source folders.
func batchArgument(jars []string, output string, sources []string) string {
	classPath := joinPaths(append(jars, "classes"))
	return strings.Join(append([]string{classPath, output}, sources...), ",")
}

// build compiles the SDKs the first time, and the programs each time.
func (l *java) build(p *Project) string {
	var batches []string
	if !l.compiled {
		sdkJars := slices.DeleteFunc(javaRuntime(p.t, p.pins), func(jar string) bool {
			return !sdkDependency.MatchString(filepath.Base(jar))
		})
		output := "classes"
		for _, sources := range l.batches {
			batches = append(batches, batchArgument(sdkJars, output, sources))
			output = "unused" // Programs see only the first batch.
		}
	}
	l.compiled = true
	var programs []string
	for _, name := range p.programs {
		main := filepath.Join(p.Dir, "programs", name, l.mainFile())
		if source, err := os.ReadFile(main); err == nil {
			clause := "package programs." + name + "; "
			write(p.t, main, clause+strings.TrimPrefix(string(source), clause))
			programs = append(programs, filepath.Join("programs", name))
		}
	}
	batches = append(batches, batchArgument(javaRuntime(p.t, p.pins), "classes", programs))
	command := JavaTool(p.t, Repo("tests", "toolchain", "Compile.java"), batches...)
	if p.AllowWarnings {
		command = slices.Insert(command, 1, "-Dlenient=true")
	}
	return p.complaints(p.exec(command[0], command[1:]...))
}

func (l *java) command(p *Project, program string) *exec.Cmd {
	classPath := slices.Concat([]string{"classes"}, l.resources, javaRuntime(p.t, p.pins))
	command := Java(classPath, "programs."+program+".Main")
	return p.exec(command[0], command[1:]...)
}
