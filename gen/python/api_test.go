package python_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/python"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// find returns the one declaration with a role and a qualified name.
func find(t *testing.T, sdk *plan.SDK, role api.Role, name string) *api.Decl {
	t.Helper()
	var found []*api.Decl
	for s := range sdk.Decls() {
		if s.Role == role && s.Qualified() == name {
			found = append(found, s)
		}
	}
	if len(found) != 1 {
		t.Fatalf("%d declarations are the %s %s, want 1", len(found), role, name)
	}
	return found[0]
}

func typeOf(t *testing.T, sdk *plan.SDK, role api.Role, name string) string {
	t.Helper()
	return python.Language.Syntax.TypeText(find(t, sdk, role, name).Type, api.Public)
}

func TestParamsAreInPositionalOrder(t *testing.T) {
	sdk, _ := planSchema(t, `
resources:
  p:m:A:
    inputProperties: &inputs {zone: {type: string}, maxAge: {type: integer}}
    requiredInputs: [zone]
    stateInputs: {properties: *inputs}
functions:
  p:m:f: {inputs: {properties: *inputs}, multiArgumentInputs: [zone, maxAge]}`, plan.Options{})
	for _, c := range []struct {
		role       api.Role
		name, want string
	}{
		{api.Constructor, "m.A.__init__", "resource_name opts max_age=maxAge zone=zone __props__"},
		{api.Get, "m.A.get", "resource_name id opts max_age=maxAge zone=zone"},
		{"argsInit", "m.AArgs.__init__", "*zone=zone *max_age=maxAge"},
		{api.Call, "m.f", "zone=zone max_age=maxAge opts"},
	} {
		var params []string
		for _, p := range find(t, sdk, c.role, c.name).Params {
			if p.KeywordOnly {
				p.Name = "*" + p.Name
			}
			if p.Of != nil {
				p.Name += "=" + p.Of.Name
			}
			params = append(params, p.Name)
		}
		if diff := cmp.Diff(c.want, strings.Join(params, " ")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestDeclarationsSpellTypesAsProgramsDo(t *testing.T) {
	sdk, _ := planSchema(t, `
types:
  p:m:T: {type: object, properties: {str: {type: string}}}
resources:
  p:index:A: {inputProperties: &t {t: {$ref: "#/types/p:m:T"}}, properties: *t}`, plan.Options{})
	for _, c := range []struct {
		role       api.Role
		name, want string
	}{
		{api.Resource, "A.t", "pulumi.Output[m.outputs.T | None]"},
		{api.Args, "AArgs.t", "pulumi.Input[m.TArgs | None]"},
		{"inputDict", "m.TArgsDict.str", "NotRequired[pulumi.Input[str | None]]"},
		{api.Output, "m.outputs.T.str", "str | None"},
	} {
		if got := typeOf(t, sdk, c.role, c.name); got != c.want {
			t.Errorf("%s has the type %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAnOutputUnionKeepsMembersThatTheRuntimeCanTellApart(t *testing.T) {
	const types = `
types:
  p:index:Loose: {type: object, properties: {x: {type: string}}}
  p:index:Lax: {type: object, properties: {y: {type: string}}}
  p:index:Cat: {type: object, properties: {kind: {type: string, const: cat}}, required: [kind]}
  p:index:Dog: {type: object, properties: {kind: {type: string, const: dog}}, required: [kind]}
  p:index:Pet: {type: object, properties: {kind: {type: string}}, required: [kind]}
  p:index:Size: {type: integer, enum: [{value: 1}]}
resources:
  p:index:A: {required: [u], properties: {u: `
	refs := strings.NewReplacer("<", `{$ref: "#/types/p:index:`, ">", `"}`)
	for union, want := range map[string]string{
		"oneOf: [<Cat>, <Dog>]":                              "outputs.Cat | outputs.Dog",
		"oneOf: [<Cat>, <Loose>]":                            "outputs.Cat | outputs.Loose",
		"oneOf: [<Loose>, {type: string}]":                   "outputs.Loose | str",
		"oneOf: [<Cat>, <Pet>]":                              "Any",
		"oneOf: [<Cat>, <Dog>, <Pet>]":                       "Any",
		"oneOf: [<Cat>, <Dog>, {type: object}]":              "Any",
		"oneOf: [<Loose>, <Lax>]":                            "Any",
		"oneOf: [<Cat>, {type: object}]":                     "Any",
		"oneOf: [{type: integer}, {type: number}]":           "Any",
		"oneOf: [<Loose>, <Lax>], type: string":              "str",
		"oneOf: [{type: string}, <Size>]":                    "int",
		"oneOf: [{type: string}, {oneOf: [<Loose>, <Lax>]}]": "Any",
	} {
		sdk, _ := planSchema(t, types+"{"+refs.Replace(union)+"}}}", plan.Options{})
		if got := typeOf(t, sdk, api.Resource, "A.u"); got != "pulumi.Output["+want+"]" {
			t.Errorf("%s is %s, want an Output of %s", union, got, want)
		}
	}
}
