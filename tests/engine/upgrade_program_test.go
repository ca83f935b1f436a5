package engine_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var mainFiles = map[string]string{"nodejs": "main.ts", "python": "main.py", "go": "main.go"}

// depotProgram is the program in testdata/upgrade, with the SDK and the provider of one schema.
type depotProgram struct {
	t                *testing.T
	language, schema string
	project          *toolchain.Project
	// dir is the Pulumi project, and has the program.
	dir, source string
}

func newDepotProgram(t *testing.T, language, schema, version string) *depotProgram {
	sdks := toolchain.Generate(t, schema, "--language", language, "--version", version)
	p := &depotProgram{t: t, language: language, schema: schema}
	p.project = toolchain.NewProject(t, language, filepath.Join(sdks, language))
	p.dir = filepath.Join(p.project.Dir, "programs", "main")
	p.source = golden.Read(t, testdata("upgrade"))[mainFiles[language]]
	return p
}

var errorLine = regexp.MustCompile(`(?m)^\S*main\.(?:ts|py|go)[:(](\d+)[:,]`)

// compile returns the indexes of the lines that the compiler, or mypy, refuses.
func (p *depotProgram) compile() []int {
	p.project.AddProgram("main", p.source)
	var messages string
	switch p.language {
	case "nodejs":
		for _, problem := range p.project.Build() {
			messages += problem
		}
	case "python":
		cache := toolchain.Cached(p.t, "mypy-upgrades", nil, func(string) {})
		messages = p.complaints(toolchain.Python(p.t), "-m", "mypy", "--cache-dir", cache, "--follow-imports=silent",
			"--no-error-summary", "programs/main/main.py")
	case "go":
		messages = p.complaints("go", "build", "-trimpath", "-gcflags=-e", "-ldflags=-s -w", "-o", "bin/main",
			"./programs/main")
	}
	var lines []int
	for _, match := range errorLine.FindAllStringSubmatch(messages, -1) {
		number, _ := strconv.Atoi(match[1])
		lines = append(lines, number-1)
	}
	if messages != "" {
		p.t.Logf("the compiler says:\n%.2000s", messages)
	}
	if messages != "" && lines == nil {
		p.t.Fatal("the compiler blames no line of the program")
	}
	return lines
}

func (p *depotProgram) complaints(command ...string) string {
	cmd := exec.CommandContext(p.t.Context(), command[0], command[1:]...)
	cmd.Dir = p.project.Dir
	cmd.Env = append(cmd.Environ(), "MYPYPATH="+filepath.Join("sdks", "0"))
	output, err := cmd.CombinedOutput()
	if err == nil {
		return ""
	}
	return string(output) + err.Error()
}

// wholeProgram stands in for a resource's name, for a line or a finding that belongs to no resource.
const wholeProgram = "program"

var attemptLine = regexp.MustCompile(`^\s*attempt\("(\w+)"`)

// ownerOf returns the name of the resource that a line declares.
func (p *depotProgram) ownerOf(line int) string {
	if match := attemptLine.FindStringSubmatch(strings.Split(p.source, "\n")[line]); match != nil {
		return match[1]
	}
	return wholeProgram
}

func (p *depotProgram) takeOut(failing []int) {
	lines := strings.Split(p.source, "\n")
	for _, line := range failing {
		lines[line] = ""
	}
	p.source = strings.Join(lines, "\n")
}

// run runs an operation on a stack, and returns the resources whose inputs the SDK or the provider refused.
func (p *depotProgram) run(s *stack, operation string) []string {
	golden.Read(p.t, s.project).Write(p.t, p.dir)
	golden.Tree{"refusals": ""}.Write(p.t, p.dir)
	built := p.project.Command("main")
	program := slices.Clone(built.Args)
	// The engine gives positions from the folder that the program runs in.
	if last := len(program) - 1; last > 0 {
		program[last] = filepath.Join(built.Dir, program[last])
	}
	cmd := exec.CommandContext(p.t.Context(), program[0], append(program[1:], operation)...)
	cmd.Dir = p.dir
	cmd.Env = slices.Concat(s.env, []string{
		"PYTHONPATH=" + filepath.Join(p.project.Dir, "sdks", "0"),
		"PULUMI_EXPERIMENTAL=true", // It lets a preview save its plan.
		"DEPOT_SCHEMA=" + p.schema,
		"DEPOT_REFUSALS=" + filepath.Join(p.dir, "refusals"),
	})
	toolchain.Output(p.t, cmd)
	refusals, err := os.ReadFile(filepath.Join(p.dir, "refusals"))
	must(p.t, err)
	return strings.Fields(string(refusals))
}

// steps returns what the last preview would do, by the names of the resources.
func (p *depotProgram) steps() map[string][]string {
	text, err := os.ReadFile(filepath.Join(p.dir, "plan.json"))
	must(p.t, err)
	var plan struct {
		ResourcePlans map[string]struct{ Steps []string }
	}
	must(p.t, json.Unmarshal(text, &plan))
	steps := map[string][]string{}
	for urn, resource := range plan.ResourcePlans {
		// A provider is updated or made anew with each version.
		if !strings.Contains(urn, "pulumi:providers:") {
			steps[nameIn(urn)] = append(steps[nameIn(urn)], resource.Steps...)
		}
	}
	return steps
}
