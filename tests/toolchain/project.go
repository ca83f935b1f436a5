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
	// AllowWarnings is for Pulumi's Java and C# SDKs, which are not written to be free of them.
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
// Of several that have one name, programs and other SDKs get the first.
func NewProject(t testing.TB, languageName string, sdks ...string) *Project {
	t.Helper()
	return NewPinnedProject(t, UsualPins, languageName, sdks...)
}

// NewPinnedProject is [NewProject] with another set of versions.
func NewPinnedProject(t testing.TB, pins Pins, languageName string, sdks ...string) *Project {
	t.Helper()
	toolchains := map[string]language{"nodejs": nodejs{}, "python": python{}, "go": &golang{}, "java": &java{}, "dotnet": &dotnet{}}
	p := &Project{Dir: filepath.Join(t.TempDir(), "project"), t: t, language: toolchains[languageName], sdks: sdks}
	p.pins = pins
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

// AddProgram adds a program of one file. Its name must do as the name of a folder.
func (p *Project) AddProgram(name, source string) {
	p.t.Helper()
	write(p.t, filepath.Join(p.Dir, "programs", name, p.language.mainFile()), source)
	p.programs = append(p.programs, name)
}

// Problems holds what a compiler said, by the folder of an SDK as it was given, or the name of a program.
type Problems map[string]string

var ownerPattern = regexp.MustCompile(`\b(sdks|programs)/([^/\s:]+)`)

// Build checks the SDKs and the programs: with tsc; by compiling without a warning and importing
// every module; with go vet and gofmt; or with javac or Roslyn, their warnings and their checks of comments.
// Python programs show most faults only when they run.
func (p *Project) Build() Problems {
	p.t.Helper()
	problems := Problems{}
	owner := "the project"
	for line := range strings.Lines(p.language.build(p)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		if match := ownerPattern.FindStringSubmatch(line); match != nil && strings.TrimLeft(line, " \t") == line {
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

// GoModules returns those of a Go project's SDKs.
func (p *Project) GoModules() []string { return p.language.(*golang).modules }

func (p *Project) exec(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir = p.Dir
	cmd.Env = cmd.Environ()
	return cmd
}

// complaints runs a checker that is silent when it is content.
func (p *Project) complaints(cmd *exec.Cmd) string {
	p.t.Helper()
	output, err := cmd.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && (!ran || len(output) == 0) {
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
