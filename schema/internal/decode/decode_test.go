package decode

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema/internal/document"
)

func decodeText(name, text string) (*pulumi.PackageSpec, []diag.Diagnostic, error) {
	doc, err := document.Parse(name, text)
	if err != nil {
		return nil, nil, err
	}
	report := diag.NewReport(doc, "")
	spec, err := Spec(doc, report)
	return spec, report.Diagnostics(), err
}

const everyForm = `{
  "name": "shop", "version": null, "keywords": ["a\n\u00e9\ud83d\ude00", "\ud83d"], "meta": {"supportPack": true},
  "language": {"go": {"a": [1, {"b": null}]}},
  "dependencies": [{"name": "a", "version": "1.2.3",
    "parameterization": {"name": "b", "version": "2.0.0", "value": "aGk="}}],
  "parameterization": {"baseProvider": {"name": "a", "version": "1.0.0"}, "parameter": "aGk="},
  "config": {"variables": {"v": {"type": "number", "default": -1.5e3,
    "defaultInfo": {"environment": ["V"]}}}, "defaults": ["v"]},
  "types": {
    "shop:index:E": {"type": "boolean", "enum": [{"name": "On", "value": true}]},
    "shop:index:O": {"type": "object", "properties": {"u": {"plain": true,
      "discriminator": {"propertyName": "k", "mapping": {"a": "b"}},
      "oneOf": [{"type": "array", "items": {"$ref": "#/a"}},
        {"type": "object", "additionalProperties": {"type": "string"}}]}}}
  },
  "resources": {"shop:index:R": {"aliases": ["a:b:C", {"type": "a:b:D"}],
    "methods": {"m": "f"}, "stateInputs": {"properties": {}}}},
  "functions": {
    "none": {"outputs": {}, "plain": false},
    "scalar": {"outputs": {"type": "array", "items": {"type": "string"}, "plain": true}},
    "map": {"outputs": {"type": "object"}},
    "object": {"multiArgumentInputs": ["a"], "inputs": {"properties": {"a": {"type": "string", "const": "a"}}},
      "outputs": {"type": "object", "description": "d", "plain": true, "properties": {},
        "required": ["a"], "language": {"go": {}}}}
  }
}`

var asPulumi = cmp.Options{cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(pulumi.AliasSpec{})}

func TestSpecIsWhatPulumiDecodes(t *testing.T) {
	for _, text := range []string{
		everyForm,
		`{"NAME": "a", "pluginDownloadUrl": "b"}`,
		`{"types": {"a": {"description": "x"}, "b": {"type": "x"}}, "types": {"a": {"type": "y"}}}`,
		`{"keywords": ["a", "b"], "keywords": ["c"]}`,
	} {
		var want pulumi.PackageSpec
		if err := json.Unmarshal([]byte(text), &want); err != nil {
			t.Fatal(err)
		}
		got, diagnostics, err := decodeText("s.json", text)
		if err != nil || diag.Err(diagnostics) != nil {
			t.Fatal(err, diagnostics)
		}
		if diff := cmp.Diff(&want, got, asPulumi); diff != "" {
			t.Error(diff)
		}
	}
}

func TestDuplicateAmongManyKeys(t *testing.T) {
	var members []string
	for i := range fewKeys + 2 {
		members = append(members, fmt.Sprintf(`"t%d": {}`, i))
	}
	members = append(members, members[0], members[fewKeys], members[fewKeys+1])
	_, diagnostics, err := decodeText("s.json", `{"types": {`+strings.Join(members, ",")+`}}`)
	var got []string
	for _, d := range diagnostics {
		got = append(got, d.Code+" "+d.Pointer)
	}
	want := []string{"duplicate-key /types/t0", "duplicate-key /types/t16", "duplicate-key /types/t17"}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

var unreadable = []struct{ file, text, want string }{
	{"s.json", "", "1:1: error: the file is empty"},
	{"s.json", "\ufeff \r\n", "1:1: error: the file is empty"},
	{"s.yaml", "# soon\n", "1:1: error: the file is empty but for comments"},
	{"s.json", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "1:1: error: this is a Git LFS pointer"},
	{"s.json", "```json\n{}\n```", "1:1: error: this is Markdown"},
	{
		"s.json",
		"{\"a\":\u00a01}",
		`1:6: error: invalid JSON: invalid character '\u00a0' at start of value (line 1 has a no-break`,
	},
	{"s.json", "<!DOCTYPE html>", "1:1: error: this is HTML or XML"},
	{"s.json", "\x1f\x8b\x08\x00", "1:1: error: this is a gzip archive"},
	{"s.json", `{"openapi": "3.0.0", "paths": {}}`, "1:2: error: this is an OpenAPI document"},
	{"s.yaml", "info: {}\nswagger: 2.0", "2:1: error: this is an OpenAPI (Swagger) document"},
	{"s.json", `{"provider_schemas": {}}`, "1:2: error: this is a Terraform provider schema"},
	{"s.json", `[{"name": "a"}]`, "1:1: error: this is an array, not a schema"},
	{"notes", "some words", "1:1: error: this is a string, not a schema"},
	{"s.json", "{\x00}\x00", "1:1: error: this is not UTF-8, nor UTF-16 with a byte order mark"},
	{"s.json", "{\n\"name\": \"caf\xe9\"}", "2:13: error: byte 0xE9 is not UTF-8"},
	{"s.json", "{\"name\": \"a\",\n\"types\": {\"a\n", "2:13: error: invalid JSON: this string has no closing quote"},
	{"s.json", "{\"name\": \"a\",\n\"types\": {\n", "2:11: error: the file ends in the middle of the JSON"},
	{"s.json", `{"name": "a`, "1:12: error: the file ends in the middle of the JSON"},
	{"s.json", `{"name": "a",}`, `1:13: error: invalid JSON: remove this comma before "}"`},
	{"s.json", `{"x-a": [1,]}`, `1:11: error: invalid JSON: remove this comma before "]"`},
	{"s.json", `{"name": "a" "b": 1}`, "1:14: error: invalid JSON: a comma is missing"},
	{"s.json", `{"name": "a"}}`, "1:14: error: invalid JSON: the schema has ended before this"},
	{"s.json", `{"name": "a\q"}`, "1:12: error: invalid JSON: invalid escape"},
	{"s.json", `{name: "a"}`, "1:2: error: invalid JSON: a word other than true"},
	{"s.json", `{'name': 1}`, "1:2: error: invalid JSON: strings and keys take plain double quotes"},
	{"s.json", "{ // why\n}", "1:3: error: invalid JSON: comments are not allowed"},
	{"s.json", "{\n<<<<<<< HEAD\n\"a\": 1\n=======\n>>>>>>> b\n}", "2:1: error: merge conflict marker"},
	{"s.json", "{\n\"a\": 1\n=======\n}", "3:1: error: merge conflict marker"},
	{"s.yaml", "name: a\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> b\n", "2:1: error: merge conflict marker"},
	{"s.yaml", "a:\n\tb: 1", "2:1: error: invalid YAML: a tab cannot indent"},
	{"s.yaml", "a:\n  b:\n    c: 1\n   d: 1", "4:4: error: invalid YAML: did not find expected key"},
	{"s.yaml", "a: *b", "1:4: error: invalid YAML: unknown anchor"},
	{"s.yaml", "a: &b [*b]", "1:8: error: alias *b is inside its own anchor"},
	{"s.yaml", "a: 1\n---\nb: 1", "2:1: error: a second YAML document"},
	{"s.yaml", "a: .inf", "1:4: error: .inf is not a number"},
	{"s.yaml", "<<: 1", `1:5: error: "<<" must merge a mapping`},
	{"s.yaml", "[a]: 1", "1:1: error: a key must be text"},
}

func TestUnreadable(t *testing.T) {
	for _, c := range unreadable {
		_, _, err := decodeText(c.file, c.text)
		if err == nil || !strings.HasPrefix(err.Error(), c.file+":"+c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

// FuzzSpec checks that only valid JSON is accepted, and that a schema with no problems decodes as it does in Pulumi.
func FuzzSpec(f *testing.F) {
	f.Add(everyForm)
	for _, c := range unreadable {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, diagnostics, err := decodeText("s.json", text)
		if err != nil || !strings.HasPrefix(text, `{"`) && !strings.HasPrefix(text, "{\n") {
			return
		}
		if !json.Valid([]byte(text)) {
			t.Fatal("invalid JSON was taken")
		}
		var want pulumi.PackageSpec
		// If "outputs" holds only nulls, the function has no result here, but Pulumi gives it a result with no type.
		ignoreResults := cmpopts.IgnoreFields(pulumi.FunctionSpec{}, "ReturnType")
		if len(diagnostics) == 0 && json.Unmarshal([]byte(text), &want) == nil {
			if diff := cmp.Diff(&want, got, asPulumi, ignoreResults); diff != "" {
				t.Error(diff)
			}
		}
	})
}
