package docs_test

import (
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// TestExamplesCompile builds the minimal example of every resource and function, and a program that uses the whole SDK.
// It also builds a program that has every class, function and package that the pages name.
// In Python, mypy checks the programs, and the examples also run against mocks.
func TestExamplesCompile(t *testing.T) {
	sources, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/schema.*"))
	referenced, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/packages/*.json"))
	sources = append(sources, referenced...)
	sources = append(sources, toolchain.Repo("testdata/golden/docs/tour/schema.yaml"), "testdata/inputs.yaml")

	var outputs []string
	programs := map[string]map[string]string{}
	for _, source := range sources {
		packages := filepath.Join(filepath.Dir(source), "packages")
		outputs = append(outputs, toolchain.Generate(t, source, "--schema-dir", packages))
		addExamples(t, programs, source, packages)
		addNames(t, programs, source, packages)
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
	loaded, err := schema.Load(t.Context(), source, schema.Options{SchemaDir: packages})
	if err != nil {
		t.Fatal(err)
	}
	pkg := model.Open(loaded)
	plans, _ := languages.Plan(pkg, languages.All, nil)
	for _, planned := range plans {
		if programs[planned.Name] == nil {
			programs[planned.Name] = map[string]string{}
		}
		add := func(name string, uses ...program.Use) {
			if file := planned.Program(uses); file.Print != nil {
				name = fmt.Sprintf("%s_%d", notInName.ReplaceAllString(name, "_"), len(programs[planned.Name]))
				programs[planned.Name][name] = printer.String(file.Print)
			}
		}
		for _, r := range pkg.AllResources() {
			add(r.Token, program.Construct(r))
		}
		for _, f := range pkg.Functions {
			add(f.Token, program.Call(f))
		}
		add(wholePrefix+pkg.Name, useEverything(pkg)...)
	}
}

// wholePrefix starts the name of a program that the mocks cannot run, as it calls methods.
const wholePrefix = "whole_"

// useEverything constructs and calls all that there is, with every input set and every output read.
func useEverything(pkg *model.Package) []program.Use {
	var uses, nested []program.Use
	each := func(use func(*model.Property) program.Use, properties []*model.Property) (all []program.Use) {
		for _, p := range properties {
			all = append(all, use(p))
		}
		return all
	}
	for _, o := range pkg.Objects {
		nested = append(nested, each(program.Set, o.Properties)...)
	}
	for _, r := range plan.Emitted(pkg, pkg.AllResources()) {
		uses = slices.Concat(uses, []program.Use{program.Construct(r)}, nested, each(program.Set, r.Inputs))
		uses = append(uses, each(program.Read, r.Outputs)...)
	}
	for _, f := range plan.Emitted(pkg, pkg.AllFunctions()) {
		uses = slices.Concat(uses, []program.Use{program.Call(f)}, nested, each(program.Set, f.Params()))
		if f.Shape == model.ObjectResult {
			uses = append(uses, each(program.Read, f.Reply.Properties)...)
		}
	}
	return uses
}

func check(t *testing.T, project *toolchain.Project, language string, programs map[string]string) {
	t.Helper()
	if len(programs) == 0 {
		t.Fatal("there are no examples")
	}
	for name, source := range programs {
		project.AddProgram(name, source)
	}
	switch language {
	case "python":
		checkPython(t, project)
	case "go":
		for name, source := range programs {
			if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
				t.Errorf("gofmt would change %s (%v):\n%s", name, err, source)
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
