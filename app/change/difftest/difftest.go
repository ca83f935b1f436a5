// Package difftest reads the cases in app/change/diff/testdata, which that folder's README explains.
package difftest

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// Case is one edit to a schema.
type Case struct {
	Name string
	// Old and New are YAML, and lack what [Schema] adds.
	Old, New string
	// Want has a line for each change, as [Summary] spells it.
	Want []string
	// Programs has, by language, the statements of a program that works with the old version.
	Programs map[string]string
}

var languageOfMark = map[string]string{"ts": "nodejs", "py": "python", "go": "go", "java": "java", "cs": "dotnet"}

// Read returns the cases in the txtar files of a folder.
func Read(t testing.TB, dir string) []Case {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.txtar"))
	if len(paths) == 0 {
		t.Fatalf("no cases in %s", dir)
	}
	var cases []Case
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			cases = append(cases, Parse(t, file.Name, string(file.Data)))
		}
	}
	return cases
}

// Parse reads one case.
func Parse(t testing.TB, name, text string) Case {
	t.Helper()
	c := Case{Name: name, Programs: map[string]string{}}
	for line := range strings.Lines(text) {
		mark, statement, _ := strings.Cut(line, "> ")
		rest := line[1:]
		switch {
		case languageOfMark[mark] != "":
			c.Programs[languageOfMark[mark]] += statement
		case line[0] == ' ':
			c.Old += rest
			c.New += rest
		case line[0] == '-':
			c.Old += rest
		case line[0] == '+':
			c.New += rest
		case line[0] == '=':
			c.Want = append(c.Want, strings.TrimSpace(rest))
		case line[0] != '#' && line != "\n":
			t.Fatalf("%s: a line starts with no known mark: %s", name, line)
		}
	}
	return c
}

// Schema joins parts of a schema, and returns the whole as JSON. Unless the parts say otherwise,
// the package has the given name, and a Go import path that is made from the name.
func Schema(t testing.TB, name string, parts ...string) string {
	t.Helper()
	whole := map[string]any{
		"name":     name,
		"version":  "1.0.0",
		"language": map[string]any{"go": map[string]any{"importBasePath": "example.com/" + name + "/sdk/go/" + name}},
	}
	for _, part := range parts {
		var decoded map[string]any
		if err := yaml.Unmarshal([]byte(part), &decoded); err != nil {
			t.Fatalf("%v in:\n%s", err, part)
		}
		join(whole, decoded)
	}
	text, err := json.MarshalIndent(whole, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func join(into, from map[string]any) {
	for key, value := range from {
		inner, isMap := value.(map[string]any)
		if existing, has := into[key].(map[string]any); isMap && has {
			join(existing, inner)
		} else {
			into[key] = value
		}
	}
}

// referenced are the packages that a case may refer to.
var referenced = golden.Tree{
	"depot-1.0.0.json": `{"name": "depot", "version": "1.0.0", "resources": {"depot:index:Shelf": {}}}`,
	"depot-1.1.0.json": `{"name": "depot", "version": "1.1.0", "resources": {"depot:index:Shelf": {}}}`,
	"depot-2.0.0.json": `{"name": "depot", "version": "2.0.0", "resources": {"depot:index:Shelf": {}}}`,
	"yard-1.0.0.json":  fmt.Sprintf(yard, "1.0.0", "", "pulumi_yard"),
	"yard-2.0.0.json":  fmt.Sprintf(yard, "2.0.0", "/v2", "pulumi_yard"),
	"yard-2.1.0.json":  fmt.Sprintf(yard, "2.1.0", "/v2", "acme_yard"),
	"dock-0.1.0.json":  fmt.Sprintf(dock, "0.1.0", `"code": {"type": "string"}, "pin": {"type": "string"}`),
	"dock-0.1.1.json":  fmt.Sprintf(dock, "0.1.1", `"code": {"type": "string"}`),
	"dock-0.1.2.json":  fmt.Sprintf(dock, "0.1.2", `"code": {"type": "string"}, "key": {"type": "string"}`),
	"dock-0.2.0.json":  fmt.Sprintf(dock, "0.2.0", `"code": {"type": "string"}, "key": {"type": "string"}`),
}

// dock is a package whose versions have different fields in a type.
const dock = `{"name": "dock", "version": %q,
	"types": {
		"dock:index:Gate": {"type": "object", "properties": {"lock": {"$ref": "#/types/dock:index:Lock"}}},
		"dock:index:Lock": {"type": "object", "properties": {%s}}},
	"resources": {"dock:index:Bay": {"inputProperties": {"gate": {"$ref": "#/types/dock:index:Gate"}}}}}`

// yard is a package whose versions are imported by different names.
const yard = `{"name": "yard", "version": %q,
	"language": {"go": {"importBasePath": "example.com/yard/sdk%s/go/yard"}, "python": {"packageName": %q}},
	"types": {
		"yard:index:Gate": {"type": "object", "properties": {"lock": {"$ref": "#/types/yard:index:Lock"}}},
		"yard:index:Lock": {"type": "object", "properties": {"code": {"type": "string"}}}},
	"resources": {"yard:index:Bay": {
		"inputProperties": {"gate": {"$ref": "#/types/yard:index:Gate"}},
		"properties": {"gate": {"$ref": "#/types/yard:index:Gate"}}}}}`

// Compare compares the two versions in all languages.
func (c Case) Compare(t testing.TB) *diff.Result {
	t.Helper()
	return diff.Compare(c.Sides(t))
}

// Sides plans the two versions in all languages.
func (c Case) Sides(t testing.TB) (before, after diff.Side) {
	t.Helper()
	load := func(part string) diff.Side {
		text := Schema(t, "shop", part)
		return Side(t, schematest.Load(t, text, referenced))
	}
	return load(c.Old), load(c.New)
}

// Side plans a package in all languages.
func Side(t testing.TB, pkg *model.Package) diff.Side {
	t.Helper()
	plans, diagnostics := languages.Plan(pkg, languages.All, nil)
	if err := diag.Err(diagnostics); err != nil {
		t.Fatal(err)
	}
	return diff.Side{Package: pkg, Plans: plans}
}

// Summary spells each change as "RULE TOKEN MEMBER: LANGUAGES".
func Summary(result *diff.Result) []string {
	var lines []string
	for _, c := range result.Changes {
		affected := strings.Join(c.Languages, " ")
		if slices.Equal(c.Languages, result.Languages) {
			affected = "all"
		}
		token := strings.TrimPrefix(c.Token, "shop:index:")
		subject := strings.TrimSpace(c.Rule.ID + " " + token + " " + c.Member)
		lines = append(lines, subject+": "+affected)
	}
	return lines
}
