// Package toolchain sets up pinned Node.js, Python, Go, Java and .NET environments, and compiles and runs programs
// against generated SDKs in them. It needs node, npm, python3, go, javac and mvn on PATH, and dotnet or micromamba.
package toolchain

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// Languages are the names of the languages in which gen writes SDKs.
var Languages = languages.Names(languages.All)

// Repo returns a path in the repository.
func Repo(path ...string) string {
	_, here, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(here), "..", "..")
	return filepath.Join(root, filepath.Join(path...))
}

// Run runs a program in dir, and returns its standard output. The test fails if the program does.
func Run(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	return Output(t, cmd)
}

// Output runs a command, and returns its standard output. The test fails if the command does.
func Output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout)
}

// Cached returns a folder in the user's cache that fill has prepared. It is prepared again when
// one of the pinned files changes. Test binaries that run at once wait for each other.
func Cached(t testing.TB, name string, pinned []string, fill func(dir string)) string {
	t.Helper()
	hash := sha256.New()
	for _, path := range pinned {
		hash.Write([]byte(read(t, path)))
	}
	cache, err := os.UserCacheDir()
	must(t, err)
	dir := filepath.Join(cache, "sdkgen-tests", fmt.Sprintf("%s-%x", name, hash.Sum(nil)[:6]))
	must(t, os.MkdirAll(filepath.Dir(dir), 0o777))
	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	must(t, err)
	defer unlock()
	if _, err := os.Stat(filepath.Join(dir, "ready")); err != nil {
		must(t, os.RemoveAll(dir))
		must(t, os.Mkdir(dir, 0o777))
		fill(dir)
		write(t, filepath.Join(dir, "ready"), "")
	}
	return dir
}

// built has the paths of the programs that this test binary has built.
var built sync.Map

// Build builds a Go program of the module in dir, once for each test binary, and returns its path.
// The go command leaves a program that is up to date alone.
func Build(t testing.TB, dir, pkg string, flags ...string) string {
	t.Helper()
	program := Repo("bin", filepath.Base(pkg))
	if _, done := built.Load(program); done {
		return program
	}
	must(t, os.MkdirAll(Repo("bin"), 0o777))
	unlock, err := lockedfile.MutexAt(program + ".lock").Lock()
	must(t, err)
	defer unlock()
	args := slices.Concat([]string{"build", "-o", program}, flags, []string{pkg})
	Run(t, dir, "go", args...)
	built.Store(program, true)
	return program
}

// Gen returns the path of gen, built from the repository.
func Gen(t testing.TB) string {
	t.Helper()
	return Build(t, Repo(), "./cmd/gen")
}

// Generate runs `gen sdk`, and returns the folder that holds the SDK of each language.
func Generate(t testing.TB, schema string, flags ...string) string {
	t.Helper()
	out := t.TempDir()
	Run(t, "", Gen(t), append([]string{"sdk", schema, "--out", out}, flags...)...)
	return out
}

// Shared returns a path in the corpus beside the repository, or in $SDKGEN_CORPUS.
// Only the tests under tests/corpus may use it.
func Shared(t testing.TB, path ...string) string {
	t.Helper()
	root := os.Getenv("SDKGEN_CORPUS")
	if root == "" {
		root = Repo("..", "shared")
	}
	full := filepath.Join(root, filepath.Join(path...))
	if _, err := os.Stat(full); err != nil {
		t.Fatalf("the corpus is missing: %v", err)
	}
	return full
}

// Refgen returns the path of the program that runs Pulumi's generator for a language.
func Refgen(t testing.TB, language string) string {
	t.Helper()
	if language != "java" {
		return Build(t, Repo("tools"), "./refgen")
	}
	// The Java generator needs an older Pulumi, and so is a program of its own.
	files := []string{Repo("tools", "refgen", "main.go"), Repo("tools", "refgen", "java.go")}
	cache := Cached(t, "refgen-java", append(files, Repo("tools", "java.mod")), func(dir string) {
		build := []string{"build", "-modfile", "java.mod", "-o", filepath.Join(dir, "refgen")}
		Run(t, Repo("tools"), "go", append(build, files...)...)
	})
	return filepath.Join(cache, "refgen")
}

// GeneratePulumis is [Generate] with Pulumi's generator for one language.
func GeneratePulumis(t testing.TB, language, schema, schemaDir string) string {
	t.Helper()
	out := t.TempDir()
	Run(t, "", Refgen(t, language), "-language", language, "-schema-dir", schemaDir, "-out", out, schema)
	if language == "go" {
		mendPulumisGo(t, out)
	}
	return out
}

// Parity fails the test unless our SDKs have the same API as Pulumi's SDKs.
// args are the schemas to compare, and then any flags for parity.py.
func Parity(t *testing.T, args ...string) {
	t.Helper()
	parity := Repo("tools", "parity", "parity.py")
	// One small run comes first and alone, because the tool sets itself up on first use.
	Run(t, "", parity, Gen(t), Repo("examples", "orchard", "schema.json"))
	for _, language := range Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			flags := []string{"-l", language, Gen(t)}
			cmd := exec.CommandContext(t.Context(), parity, append(flags, args...)...)
			if language == "dotnet" {
				dotnet := findDotnet(t)
				cmd.Env = dotnet.command(t).Env
				cmd.Env = append(cmd.Env, "PATH="+joinPaths([]string{dotnet.root, os.Getenv("PATH")}))
			}
			t.Log(Output(t, cmd))
		})
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func write(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

// pin returns the path of a file in a set of pinned versions.
func pin(set, name string) string { return Repo("tests", "toolchain", "pins", set, name) }

// Pins chooses one of a language's sets of pinned versions. Its value is the suffix of the set's folder in pins/.
type Pins string

// Node.js, Python and Go have all three sets. Java's usual runtime is its newest.
const (
	// UsualPins are the oldest versions that an SDK asks for by default.
	UsualPins Pins = ""
	// OldestPins are the versions that an SDK asks for when it is generated for the oldest runtime.
	OldestPins Pins = "-oldest"
	// NewestPins have the latest release of the runtime.
	NewestPins Pins = "-newest"
)

// of returns the name of a language's set.
func (p Pins) of(language string) string { return language + string(p) }

// PublishedVersion is the version that a project gives an SDK which leaves its version to the publisher.
const PublishedVersion = "1.0.0"
