package dotnetsdk_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

type object = map[string]any

func primitive(name string) object { return object{"type": name} }

func reference(name string) object { return object{"$ref": "#/types/mix:index:" + name} }

// union returns a union of the members. A schema gives the type of a union's default beside the members.
func union(ofDefault string, members ...object) object {
	return object{"type": ofDefault, "oneOf": members}
}

// inputTypes cover each way in which C# spells an input, with a default value if the type can have one.
var inputTypes = []struct {
	spec  object
	value any
}{
	{primitive("string"), "a"},
	{primitive("integer"), -3},
	{primitive("integer"), 5000000000},
	{primitive("number"), -2.5},
	{primitive("boolean"), true},
	{reference("Word"), "x"},
	{reference("Level"), 1},
	{object{"$ref": "pulumi.json#/Any"}, nil},
	{object{"$ref": "pulumi.json#/Json"}, nil},
	{object{"type": "array", "items": primitive("string")}, nil},
	{object{"type": "object", "additionalProperties": union("string", reference("Level"), primitive("string"))}, nil},
	{union("string", primitive("string"), primitive("integer")), "a"},
	{union("string", reference("Level"), primitive("string")), "a"},
	{union("integer", primitive("boolean"), union("integer", primitive("string"), primitive("integer"))), 3},
	{union("integer", reference("Word"), primitive("integer"), reference("Part")), 3},
	{reference("Part"), nil},
}

// Each rule is spelled as an expression of its property's type, so each has to compile with every type and
// every other rule.
func TestEveryCombinationOfRulesCompiles(t *testing.T) {
	properties := object{}
	var required []string
	for _, of := range inputTypes {
		for choices := range 1 << 5 {
			has := func(bit int) bool { return choices&(1<<bit) != 0 }
			name := fmt.Sprint("p", len(properties))
			property := maps.Clone(of.spec)
			property["plain"] = has(0)
			property["secret"] = has(1)
			if has(2) {
				required = append(required, name)
			}
			if has(3) {
				property["defaultInfo"] = object{"environment": []string{"MIX"}}
			}
			if has(4) {
				property["default"] = of.value
			}
			properties[name] = property
		}
	}
	secret := object{"type": "string", "secret": true}
	all := object{"type": "object", "properties": properties, "required": required}
	schema, err := json.Marshal(object{
		"name": "mix",
		"types": object{
			"mix:index:Word":  object{"type": "string", "enum": []object{{"value": "x"}}},
			"mix:index:Level": object{"type": "integer", "enum": []object{{"name": "One", "value": 1}}},
			"mix:index:Part":  object{"type": "object", "properties": object{"key": secret}},
		},
		"provider":  object{"inputProperties": properties, "requiredInputs": required, "properties": properties},
		"functions": object{"mix:index:find": object{"inputs": all, "outputs": all}},
	})
	must(t, err)
	dir := t.TempDir()
	golden.Tree{"mix.json": string(schema)}.Write(t, dir)

	out := toolchain.Generate(t, filepath.Join(dir, "mix.json"), "--language", "dotnet")

	toolchain.NewProject(t, "dotnet", filepath.Join(out, "dotnet")).MustBuild()
}
