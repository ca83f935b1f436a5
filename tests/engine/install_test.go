package engine_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// installers pack an SDK as its publisher would, install the result in a new project,
// and return the command that runs the language's program there.
var installers = map[string]func(t *testing.T, sdk string) []string{
	"nodejs": installTarball,
	"python": installWheel,
	"go":     installModule,
	"java":   installJar,
}

// newProject returns a folder with a language's program, and the versions that the tests pin.
func newProject(t *testing.T, language, program string) string {
	files := golden.Read(t, toolchain.Repo("tests", "toolchain", "pins", language))
	delete(files, "imports.go")
	files[program] = golden.Read(t, testdata("programs"))[program]
	dir := t.TempDir()
	files.Write(t, dir)
	return dir
}

func npmInstall(t *testing.T, project, source string) {
	toolchain.Run(t, project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source)
}

// compileTypeScript checks main.ts against the declarations of what is installed, and returns its JavaScript's path.
func compileTypeScript(t *testing.T, project string) string {
	toolchain.Run(t, project, "node", filepath.Join("node_modules", "typescript", "bin", "tsc"),
		"--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext", "main.ts")
	return filepath.Join(project, "main.js")
}

func installTarball(t *testing.T, sdk string) []string {
	must(t, os.Symlink(toolchain.NodeModules(t), filepath.Join(sdk, "node_modules")))
	toolchain.Run(t, sdk, "npm", "run", "build")
	toolchain.Run(t, sdk, "cp", "package.json", "README.md", "bin")
	tarball := strings.TrimSpace(toolchain.Run(t, sdk, "npm", "pack", "--silent", "./bin"))

	project := newProject(t, "nodejs", "main.ts")
	npmInstall(t, project, filepath.Join(sdk, tarball))
	return []string{"node", compileTypeScript(t, project)}
}

func installWheel(t *testing.T, sdk string) []string {
	pinned := toolchain.Python(t)
	wheels := t.TempDir()
	toolchain.Run(t, sdk, pinned, "-m", "build", "--wheel", "--no-isolation", "--outdir", wheels)

	// The new environment sees the pinned packages, so pip checks the wheel's requirements against them.
	project := newProject(t, "python", "main.py")
	toolchain.Run(t, project, pinned, "-m", "venv", "--without-pip", "venv")
	python := filepath.Join(project, "venv", "bin", "python")
	golden.Tree{"pinned.pth": sitePackages(t, pinned)}.Write(t, sitePackages(t, python))
	toolchain.Run(t, project, python, "-m", "pip", "install",
		"--no-index", "--find-links", wheels, "pulumi_post==1.4.0")
	return []string{python, filepath.Join(project, "main.py")}
}

func sitePackages(t *testing.T, python string) string {
	return strings.TrimSpace(toolchain.Run(t, "", python, "-c", "import site; print(site.getsitepackages()[0])"))
}

func installModule(t *testing.T, sdk string) []string {
	proxy, published := publishModule(t, sdk)
	project := newProject(t, "go", "main.go")
	toolchain.Run(t, project, "go", "mod", "edit", "-require", published.String())

	download := exec.CommandContext(t.Context(), "go", "mod", "download", published.String())
	download.Dir = t.TempDir()
	download.Env = append(os.Environ(), "GOPROXY=file://"+proxy, "GONOPROXY=none", "GOSUMDB=off")
	toolchain.Output(t, download)

	build := exec.CommandContext(t.Context(), "go", "build", "-mod=mod", "-trimpath", "-ldflags=-s -w", "-o", "program")
	build.Dir = project
	build.Env = append(os.Environ(), "GONOSUMDB="+published.Path)
	toolchain.Output(t, build)
	return []string{filepath.Join(project, "program")}
}

// publishModule returns a folder that serves the SDK as a module proxy would.
func publishModule(t *testing.T, sdk string) (proxy string, published module.Version) {
	files := golden.Read(t, sdk)
	// The module cache keeps a version for good, so other contents need another version.
	digest := sha256.Sum256(fmt.Append(nil, files))
	published.Path = modfile.ModulePath([]byte(files["go.mod"]))
	published.Version = fmt.Sprintf("v1.4.0-h%x", digest[:6])

	var archive bytes.Buffer
	must(t, zip.CreateFromDir(&archive, published, sdk))
	proxy = t.TempDir()
	golden.Tree{
		published.Version + ".info": fmt.Sprintf(`{"Version": %q}`, published.Version),
		published.Version + ".mod":  files["go.mod"],
		published.Version + ".zip":  archive.String(),
	}.Write(t, filepath.Join(proxy, published.Path, "@v"))
	return proxy, published
}

// installJar publishes to a repository in a folder, and compiles the program against the jar that is there.
func installJar(t *testing.T, sdk string) []string {
	repository := t.TempDir()
	project := newProject(t, "java", "Main.java")
	toolchain.Gradle(t, sdk, []string{"PUBLISH_REPO_URL=file://" + repository}, "build", "javadoc", "publish")
	jar := filepath.Join(repository, "com", "pulumi", "post", "1.4.0", "post-1.4.0.jar")
	classPath := append(toolchain.JavaRuntime(t), jar, project)
	joined := strings.Join(classPath, string(filepath.ListSeparator))

	// This is how the CLI asks a program which plugins it needs.
	asked := toolchain.Java(classPath, "com.pulumi.bootstrap.internal.Main", "packages")
	answer := toolchain.Run(t, project, asked[0], asked[1:]...)
	plugins := strings.Join(strings.Fields(answer), "")
	if want := `[{"resource":true,"name":"post","version":"1.4.0"}]`; plugins != want {
		t.Errorf("the jar asks for the plugins %s, want %s", plugins, want)
	}
	toolchain.Run(t, project, "javac", "-proc:none", "-cp", joined, "Main.java")
	return toolchain.Java(classPath, "Main")
}
