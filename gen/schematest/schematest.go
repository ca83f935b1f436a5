// Package schematest loads and plans schemas that tests write in place.
package schematest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema"
)

// Load returns the package in a JSON or YAML text. The files in referenced, named NAME-VERSION.json,
// are the packages that it may refer to.
func Load(t testing.TB, text string, referenced ...golden.Tree) *model.Package {
	t.Helper()
	dir := t.TempDir()
	for _, tree := range referenced {
		tree.Write(t, dir)
	}
	path := filepath.Join(dir, "schema.yaml")
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		path = filepath.Join(dir, "schema.json")
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	pkg, err := schema.Load(t.Context(), path, schema.Options{SchemaDir: dir})
	if err != nil {
		t.Fatal(err)
	}
	return model.Open(pkg)
}

// Plan runs one back end on a package.
func Plan(pkg *model.Package, planner plan.Planner, options plan.Options) (*plan.SDK, []diag.Diagnostic) {
	report := diag.NewReport(pkg.Source, "")
	options.Markup = languages.InMarkup()
	return planner(pkg, options, report), report.Diagnostics()
}

// Print returns the contents of planned files.
func Print(files []plan.File) golden.Tree {
	tree := golden.Tree{}
	for _, file := range files {
		tree[file.Path] = printer.String(file.Print)
	}
	return tree
}
