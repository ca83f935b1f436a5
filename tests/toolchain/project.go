package toolchain

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Project is a folder in which programs can import some SDKs by their published names.
// One run of the compiler builds all of it, so put as much as you can in one project.
type Project struct {
	// Dir holds sdks/0, sdks/1 and so on, and programs/NAME.
	Dir string
	// AllowWarnings is for Pulumi's Java and C# SDKs, which do not compile without warnings.
	AllowWarnings bool

	t        testing.TB
	language language
	pins     Pins
	sdks     []string
	programs []string
}

// language is what differs between the toolchains.
type language interface {
	// install makes the copies of the SDKs importable.
	install(p *Project)
	mainFile() string
	// build returns the compiler's complaints, each starting with a path in the project.
	build(p *Project) string
	command(p *Project, program string) *exec.Cmd
}

// NewProject copies SDKs, each a folder such as sdk/python, into a new project.
// If several SDKs have the same name, programs and other SDKs import the first of them.
func NewProject(t testing.TB, languageName string, sdks ...string) *Project {
	t.Helper()
	return NewPinnedProject(t, UsualPins, languageName, sdks...)
}

// NewPinnedProject is [NewProject] with another set of versions.
func NewPinnedProject(t testing.TB, pins Pins, languageName string, sdks ...string) *Project {
	t.Helper()
	toolchains := map[string]language{
		"nodejs": nodejs{},
		"python": python{},
		"go":     &golang{},
		"java":   &java{},
		"dotnet": &dotnet{},
	}
	p := &Project{
		Dir:      filepath.Join(t.TempDir(), "project"),
		t:        t,
		language: toolchains[languageName],
		pins:     pins,
		sdks:     sdks,
	}
	if p.language == nil {
		t.Fatalf("there is no toolchain for %s", languageName)
	}
	must(t, os.MkdirAll(p.Dir, 0o777))
	for i, sdk := range sdks {
		must(t, os.CopyFS(p.sdkDir(i), os.DirFS(sdk)))
	}
	p.language.install(p)
	return p
}

func (p *Project) sdkDir(i int) string { return filepath.Join(p.Dir, "sdks", strconv.Itoa(i)) }

// AddProgram adds a program of one file. The name becomes the name of the program's folder.
func (p *Project) AddProgram(name, source string) {
	p.t.Helper()
	write(p.t, filepath.Join(p.Dir, "programs", name, p.language.mainFile()), source)
	p.programs = append(p.programs, name)
}

// Problems holds the compiler's messages. A key is a program's name, or an SDK's folder as [NewProject] got it.
type Problems map[string]string

// ownerPattern finds the SDK or the program in the path that a compiler's message starts with.
var ownerPattern = regexp.MustCompile(`\b(sdks|programs)/([^/\s:]+)`)

// Build checks the SDKs and the programs. Node.js uses tsc, and Go uses go vet and gofmt. Java and C# use javac
// and Roslyn, with their warnings and their checks of comments. Python must compile without a warning, and
// every module must import; a Python program shows most faults only when it runs.
func (p *Project) Build() Problems {
	p.t.Helper()
	problems := Problems{}
	owner := "the project"
	for line := range strings.Lines(p.language.build(p)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		// An indented line continues the message before it.
		isIndented := strings.TrimLeft(line, " \t") != line
		if match := ownerPattern.FindStringSubmatch(line); match != nil && !isIndented {
			owner = match[2]
			if i, err := strconv.Atoi(owner); err == nil && match[1] == "sdks" {
				owner = p.sdks[i]
			}
		}
		problems[owner] += line
	}
	return problems
}

// MustBuild ends the test if [Project.Build] finds a problem.
func (p *Project) MustBuild() {
	p.t.Helper()
	problems := p.Build()
	for _, owner := range slices.Sorted(maps.Keys(problems)) {
		p.t.Errorf("%s does not build:\n%.3000s", owner, problems[owner])
	}
	if len(problems) > 0 {
		p.t.FailNow()
	}
}

// Command returns the command that runs a program, after a build. Its Env is set, and can be added to.
func (p *Project) Command(program string) *exec.Cmd {
	p.t.Helper()
	return p.language.command(p, program)
}

// GoModules returns the module path of each SDK in a Go project.
func (p *Project) GoModules() []string { return p.language.(*golang).modules }

func (p *Project) exec(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir = p.Dir
	cmd.Env = cmd.Environ()
	return cmd
}

// complaints runs a checker that prints nothing unless it finds a fault, and returns the checker's output.
func (p *Project) complaints(cmd *exec.Cmd) string {
	p.t.Helper()
	output, err := cmd.CombinedOutput()
	_, exited := errors.AsType[*exec.ExitError](err)
	foundFaults := exited && len(output) > 0
	if err != nil && !foundFaults {
		p.t.Fatalf("%s: %v", cmd, err)
	}
	return string(output)
}

// MustCompile builds the SDKs in folders that gen wrote, in one batch for each language.
func MustCompile(t *testing.T, outputs ...string) {
	t.Helper()
	for _, language := range Languages {
		t.Run(language, func(t *testing.T) {
			sdks := make([]string, len(outputs))
			for i, out := range outputs {
				sdks[i] = filepath.Join(out, language)
			}
			NewProject(t, language, sdks...).MustBuild()
		})
	}
}
