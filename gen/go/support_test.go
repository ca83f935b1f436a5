package golang_test

import (
	"go/format"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	golang "github.com/sdkgen/sdkgen/gen/go"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// otherPackage is a package that the schemas in these tests can refer to.
var otherPackage = golden.Tree{"other-2.0.0.json": `{
	"name": "other", "version": "2.0.0", "language": {"go": {"importBasePath": "example.org/them/theirs"}},
	"types": {
		"other:index:Report": {"type": "object", "properties": {"text": {"type": "string"}}},
		"other:index:Unused": {"type": "object", "properties": {"text": {"type": "string"}}},
		"other:net:Link": {"type": "object", "properties": {"text": {"type": "string"}}}},
	"resources": {"other:net:Link": {
		"inputProperties": {"link": {"$ref": "#/types/other:net:Link"}},
		"properties": {"report": {"$ref": "#/types/other:index:Report"}}}}}`}

// planned plans the SDK of a schema. A schema in YAML that has no name gets the name p.
func planned(t *testing.T, schema string, options plan.Options) (*plan.SDK, []diag.Diagnostic) {
	t.Helper()
	if strings.HasPrefix(schema, "\n") && !strings.Contains(schema, "\nname:") {
		schema = "name: p" + schema
	}
	return schematest.Plan(schematest.Load(t, schema, otherPackage), golang.Plan, options)
}

// generate returns the files of an SDK, after checking that gofmt would leave them as they are.
func generate(t *testing.T, schema string, options plan.Options) golden.Tree {
	t.Helper()
	sdk, diagnostics := planned(t, schema, options)
	if err := diag.Err(diagnostics); err != nil {
		t.Fatal(err)
	}
	files := schematest.Print(sdk.Files)
	for path, source := range files {
		if !strings.HasSuffix(path, ".go") {
			continue
		}
		formatted, err := format.Source([]byte(source))
		if err != nil {
			t.Fatalf("%s: %v\n%s", path, err, source)
		}
		if diff := cmp.Diff(source, string(formatted)); diff != "" {
			t.Fatalf("gofmt would change %s:\n%s", path, diff)
		}
	}
	return files
}

// sample is a schema, along with the texts that each file of its SDK must contain. A text that starts with "!" must
// be absent. Any run of white space in a file counts as one space.
type sample struct {
	schema  string
	options plan.Options
	want    map[string][]string
}

func checkSamples(t *testing.T, samples map[string]sample) {
	t.Helper()
	for name, s := range samples {
		t.Run(name, func(t *testing.T) {
			files := generate(t, s.schema, s.options)
			for path, texts := range s.want {
				if files[path] == "" {
					t.Fatalf("there is no %s", path)
				}
				source := strings.Join(strings.Fields(files[path]), " ")
				for _, text := range texts {
					text, isUnwanted := strings.CutPrefix(text, "!")
					if isPresent := strings.Contains(source, text); isPresent == isUnwanted {
						t.Errorf("%s has %q: %v\n%s", path, text, isPresent, files[path])
					}
				}
			}
		})
	}
}
