// Package declarations_test compares the API that a back end lists with what the language's own parser
// finds in the code that it prints. Neither may have anything that the other lacks.
package declarations_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// A parser returns a line for each public declaration in the SDK in a folder: "NAME: SIGNATURE".
type parser func(t *testing.T, dir string) string

var parsers = map[string]parser{
	"nodejs": func(t *testing.T, dir string) string {
		return toolchain.Run(t, "", "node", "testdata/declarations.js", toolchain.NodeModules(t), dir)
	},
	"python": func(t *testing.T, dir string) string {
		return toolchain.Run(t, "", toolchain.Python(t), "testdata/declarations.py", dir)
	},
	"go": parseGo,
	"java": func(t *testing.T, dir string) string {
		command := toolchain.JavaTool(t, toolchain.Repo("tests", "declarations", "testdata", "Declarations.java"), dir)
		return toolchain.Run(t, "", command[0], command[1:]...)
	},
	"dotnet": func(t *testing.T, dir string) string {
		args := append([]string{dir, toolchain.StandIn(t)}, toolchain.TargetAssemblies(t)...)
		source := toolchain.Repo("tests", "declarations", "testdata", "Declarations.cs")
		return toolchain.Output(t, toolchain.DotnetTool(t, source, args...))
	},
}

func TestListedDeclarationsAreThoseOfTheCode(t *testing.T) {
	for name, pkg := range packages(t) {
		plans, diagnostics := languages.Plan(pkg, languages.All, nil)
		if err := diag.Err(diagnostics); err != nil {
			t.Fatal(err)
		}
		for _, planned := range plans {
			t.Run(planned.Name+"/"+name, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				parsed := map[string]bool{}
				schematest.Print(planned.Files).Write(t, dir)
				for line := range strings.Lines(parsers[planned.Name](t, dir)) {
					parsed[strings.TrimSuffix(line, "\n")] = true
				}
				listed := list(t, planned)
				report(t, "is listed, but not in the code", listed, parsed)
				report(t, "is in the code, but not listed", parsed, listed)
			})
		}
	}
}

func packages(t *testing.T) map[string]*model.Package {
	t.Helper()
	all := map[string]*model.Package{}
	sources, _ := filepath.Glob(toolchain.Repo("testdata/golden/*/*/schema.*"))
	wire, _ := filepath.Glob(toolchain.Repo("tests/wire/testdata/schemas/*.json"))
	for _, source := range slices.Concat(sources, wire) {
		dir := filepath.Join(filepath.Dir(source), "packages")
		if _, err := os.Stat(dir); err != nil {
			dir = filepath.Dir(source)
		}
		pkg, err := schema.Load(t.Context(), source, schema.Options{SchemaDir: dir})
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(filepath.Dir(source))+"-"+pkg.Name()] = model.Open(pkg)
	}
	for seed := range uint64(6) {
		all[fmt.Sprint("seed", seed)] = schematest.Load(t, awkward.Schema(seed))
	}
	return all
}

func list(t *testing.T, planned languages.Planned) map[string]bool {
	t.Helper()
	lines := map[string]bool{}
	keys := map[api.Key]bool{}
	for d := range planned.Decls() {
		if keys[d.Key] {
			t.Errorf("%s is the second declaration of %s in the role %s", d.Qualified(), d.Subject().Label(), d.Role)
		}
		keys[d.Key] = true
		if d.Kind != api.PackageDecl {
			lines[d.Qualified()+": "+planned.Syntax.Declare(d, api.Source).String()] = true
		}
	}
	if len(lines) == 0 {
		t.Error("nothing is listed")
	}
	return lines
}

func report(t *testing.T, fault string, some, others map[string]bool) {
	t.Helper()
	extra := slices.DeleteFunc(slices.Sorted(maps.Keys(some)), func(line string) bool { return others[line] })
	if len(extra) > 0 {
		t.Errorf("each of %d lines %s:\n%s", len(extra), fault, strings.Join(extra[:min(len(extra), 10)], "\n"))
	}
}
