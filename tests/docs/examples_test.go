package docs_test

import (
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// TestExamplesCompile builds the minimal example of every resource and function against its SDK.
// Python's are checked by mypy, and run against mocks.
func TestExamplesCompile(t *testing.T) {
	sources, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/schema.*"))
	referenced, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/packages/*.json"))
	sources = slices.Concat(sources, referenced, []string{toolchain.Repo("testdata/golden/docs/tour/schema.yaml"), "testdata/inputs.yaml"})

	var outputs []string
	programs := map[string]map[string]string{}
	for _, source := range sources {
		packages := filepath.Join(filepath.Dir(source), "packages")
		outputs = append(outputs, toolchain.Generate(t, source, "--schema-dir", packages))
		addExamples(t, programs, source, packages)
	}
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			sdks := make([]string, len(outputs))
			for i, out := range outputs {
				sdks[i] = filepath.Join(out, language)
			}
			check(t, toolchain.NewProject(t, language, sdks...), language, programs[language])
		})
	}
}

var notInName = regexp.MustCompile(`[^a-zA-Z0-9]+`)

func addExamples(t *testing.T, programs map[string]map[string]string, source, packages string) {
	t.Helper()
	pkg, err := schema.Load(t.Context(), source, schema.Options{SchemaDir: packages})
	if err != nil {
		t.Fatal(err)
	}
	plans, _ := languages.Plan(model.Open(pkg), languages.All, nil)
	for _, planned := range plans {
		if programs[planned.Name] == nil {
			programs[planned.Name] = map[string]string{}
		}
		for decl, program := range planned.Examples() {
			name := fmt.Sprintf("%s_%d", notInName.ReplaceAllString(decl.Token, "_"), len(programs[planned.Name]))
			programs[planned.Name][name] = program
		}
	}
}

func check(t *testing.T, project *toolchain.Project, language string, programs map[string]string) {
	t.Helper()
	if len(programs) == 0 {
		t.Fatal("there are no examples")
	}
	for name, program := range programs {
		project.AddProgram(name, program)
	}
	switch language {
	case "python":
		checkPython(t, project)
	case "go":
		for name, program := range programs {
			if formatted, err := format.Source([]byte(program)); err != nil || string(formatted) != program {
				t.Errorf("gofmt would change %s (%v):\n%s", name, err, program)
			}
		}
		fallthrough
	default:
		for name, problem := range project.Build() {
			t.Errorf("%s does not build:\n%s\n%s", name, problem, programs[name])
		}
	}
}

func checkPython(t *testing.T, project *toolchain.Project) {
	t.Helper()
	runner, err := os.ReadFile("testdata/run_examples.py")
	if err != nil {
		t.Fatal(err)
	}
	project.AddProgram("runner", string(runner))
	toolchain.Output(t, project.Command("runner"))

	mypy := project.Command("runner")
	mypy.Args = append(mypy.Args[:1], "-m", "mypy", "--explicit-package-bases", "--follow-imports=silent", "programs")
	toolchain.Output(t, mypy)
}
