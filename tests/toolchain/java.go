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
	// gradleVersion is the one to install if there is none on PATH.
	gradleVersion = "9.3.1"
	// oldestGradleVersion is of the release, 7.4, with which providers' CI publishes.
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
	jars, _ := filepath.Glob(filepath.Join(Cached(t, set, []string{pom}, func(dir string) {
		const copyDependencies = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
		Run(t, dir, "mvn", "--quiet", "--batch-mode", "--file", pom, copyDependencies, "-DoutputDirectory="+dir, "-DmarkersDirectory="+dir)
	}), "*.jar"))
	return jars
}

// Java returns the command that runs a class. Its flags suit a JVM that lives for seconds.
func Java(classPath []string, class string, args ...string) []string {
	return append([]string{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp", joinPaths(classPath), class}, args...)
}

func joinPaths(paths []string) string { return strings.Join(paths, string(filepath.ListSeparator)) }

// JavaTool returns the command that runs a program of one file, which needs only the JDK.
func JavaTool(t testing.TB, source string, args ...string) []string {
	t.Helper()
	class := strings.TrimSuffix(filepath.Base(source), ".java")
	return Java([]string{Cached(t, "java-"+class, []string{source}, func(dir string) { Run(t, "", "javac", "-d", dir, source) })}, class, args...)
}

// Gradle runs Gradle in dir, with more variables in its environment, and leaves no daemon behind.
func Gradle(t testing.TB, dir string, env []string, tasks ...string) {
	t.Helper()
	gradle, err := exec.LookPath("gradle")
	if err != nil {
		gradle = filepath.Join(conda(t, "gradle, version 8 or later, on PATH", "gradle="+gradleVersion), "bin", "gradle")
	}
	runGradle(t, gradle, dir, env, tasks)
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
	return "JAVA_HOME=" + filepath.Join(conda(t, "JDK "+oldestJDKVersion, "openjdk="+oldestJDKVersion), "lib", "jvm")
}

// buildVariable matches what would give a build another version, or send it to someone's real repository.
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
	// batches are folders of sources. No two SDKs in one have the same name, and the first has the first of each.
	batches [][]string
	// resources are those of the first batch.
	resources []string
	compiled  bool
}

func (*java) mainFile() string { return "Main.java" }

var (
	gradleProject = regexp.MustCompile(`rootProject\.name = "(.+)"`)
	// gradleDefault finds the version in our build file, and in Pulumi's.
	gradleDefault = regexp.MustCompile(`(?:getOrElse\(|\? )"(\d[^"]*)"`)
)

// install writes the version.txt that Gradle would.
func (l *java) install(p *Project) {
	must(p.t, os.Mkdir(filepath.Join(p.Dir, "classes"), 0o777)) // javac remembers that a folder of its class path is missing
	seen := map[string]int{}
	for i := range p.sdks {
		dir := filepath.Join("sdks", strconv.Itoa(i), "src", "main")
		name := gradleProject.FindStringSubmatch(read(p.t, filepath.Join(p.sdkDir(i), "settings.gradle")))[1]
		if version := gradleDefault.FindStringSubmatch(read(p.t, filepath.Join(p.sdkDir(i), "build.gradle"))); version != nil {
			write(p.t, filepath.Join(p.Dir, dir, "resources", strings.ReplaceAll(name, ".", "/"), "version.txt"), version[1])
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

// build compiles the SDKs the first time, and the programs each time.
func (l *java) build(p *Project) string {
	var batches []string
	add := func(jars []string, classes string, folders []string) {
		batches = append(batches, strings.Join(append([]string{joinPaths(append(jars, "classes")), classes}, folders...), ","))
	}
	for i := 0; i < len(l.batches) && !l.compiled; i++ {
		jars := slices.DeleteFunc(javaRuntime(p.t, p.pins), func(jar string) bool { return !sdkDependency.MatchString(filepath.Base(jar)) })
		add(jars, []string{"classes", "unused"}[min(i, 1)], l.batches[i])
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
	add(javaRuntime(p.t, p.pins), "classes", programs)
	command := JavaTool(p.t, Repo("tests", "toolchain", "Compile.java"), batches...)
	if p.AllowWarnings {
		command = slices.Insert(command, 1, "-Dlenient=true")
	}
	return p.complaints(p.exec(command[0], command[1:]...))
}

func (l *java) command(p *Project, program string) *exec.Cmd {
	command := Java(slices.Concat([]string{"classes"}, l.resources, javaRuntime(p.t, p.pins)), "programs."+program+".Main")
	return p.exec(command[0], command[1:]...)
}
