package rules_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const schema = `
name: p
types:
  p:index:Tree:
    type: object
    properties:
      branches: {type: array, items: {$ref: "#/types/p:index:Tree"}}
      leaf: {$ref: "#/types/p:index:Leaf"}
      bare: {$ref: "#/types/p:index:Bare"}
  p:index:Leaf: {type: object, properties: {size: {type: integer, default: 0}, other: {type: string}}}
  p:index:Bare: {type: object, properties: {someName: {type: string}}}
resources:
  p:index:Park:
    inputProperties:
      tree: {$ref: "#/types/p:index:Tree"}
      bare: {$ref: "#/types/p:index:Bare"}
  p:index:Lawn:
    inputProperties:
      bare: {$ref: "#/types/p:index:Bare"}
functions:
  p:index:find:
    inputs: {properties: {bare: {$ref: "#/types/p:index:Bare"}, phrase: {type: string, secret: true}}}`

func spell(table *rules.Table) string {
	return printer.String(func(p *printer.Printer) {
		table.Print(p, printer.Around{}, printer.Literal)
	})
}

func TestTheTableHoldsOnlyWhatLeadsToARule(t *testing.T) {
	pkg := schematest.Load(t, schema)

	got := spell(rules.Plan(pkg, rules.Dialect{}))

	want := `{
    "resource p:index:Park": {"fields": [
        {"name": "tree", "shape": {"objects": ["type p:index:Tree"]}}
    ]},
    "type p:index:Leaf": {"fields": [
        {"name": "size", "default": 0}
    ]},
    "type p:index:Tree": {"fields": [
        {"name": "branches", "shape": {"items": {"objects": ["type p:index:Tree"]}}},
        {"name": "leaf", "shape": {"objects": ["type p:index:Leaf"]}}
    ]}
}
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestKeysAreListedOnlyWhereTheRuntimeCannotRenameThem(t *testing.T) {
	pkg := schematest.Load(t, schema)
	shouting := rules.Dialect{Keys: func(s rules.Subject) (keys []string) {
		for _, p := range s.Properties {
			keys = append(keys, strings.ToUpper(p.Name))
		}
		return keys
	}}

	got := spell(rules.Plan(pkg, shouting))

	if !strings.Contains(got, `{"name": "someName", "key": "SOMENAME"}`) || strings.Contains(got, "OTHER") {
		t.Errorf("the keys of a function's types belong in the table, and those of a resource's do not:\n%s", got)
	}
}

func TestASubsetHasOnlyItsOwnRules(t *testing.T) {
	pkg := schematest.Load(t, schema).Subset(func(d *model.Decl) bool { return d.Name == "Lawn" })
	if got := spell(rules.Plan(pkg, rules.Dialect{})); got != "{\n}\n" {
		t.Errorf("got %s, want an empty table", got)
	}
}
