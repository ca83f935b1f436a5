package golang_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

func TestNames(t *testing.T) {
	checkSamples(t, map[string]sample{
		"resources, then types, then enums, then functions": {
			schema: `
resources: {p:index:A: {}, p:index:AArgs: {}}
types:
  p:index:A: &o {type: object, properties: {x: {type: string}}}
  p:index:GetBResult: *o
  p:index:AState: {type: string, enum: [{value: x}]}
functions: {p:index:getA: {}, p:index:getB: {}, p:index:getC: {}, p:index:newA: {}}`,
			want: map[string][]string{
				"p/aargs.go": {"type AArgsResource struct"}, "p/pulumiTypes.go": {"type AType struct"},
				"p/pulumiEnums.go": {"AStateEnumX AStateEnum ="},
				"p/getA.go":        {"func LookupA("}, "p/getB.go": {"func LookupB("}, "p/getC.go": {"func GetC("},
				"p/newA.go": {"func CreateA("},
			},
		},
		"a type displaces the resource that has its suffix": {
			schema: `
resources: {p:index:A: {}, p:index:AType: {}}
types: {p:index:A: {type: object, properties: {x: {type: string}}}}`,
			want: map[string][]string{
				"p/atype.go":       {"type ATypeType struct"},
				"p/pulumiTypes.go": {"type AType struct"},
			},
		},
		"a declared name outranks a derived one": {
			schema: `
resources: {p:index:R: {inputProperties: {steps: {type: array, items: {$ref: "#/types/p:index:Step"}}}}}
types:
  p:index:Step: &o {type: object, properties: {x: {type: string}}}
  p:index:StepArgs: *o
  p:index:StepArray: *o`,
			want: map[string][]string{
				"p/pulumiTypes.go": {"type StepArgs_ struct", "type StepArray_ []StepInput", "type StepArray struct"},
				"p/r.go":           {"Steps StepArray_Input"},
			},
		},
		"fields": {
			schema: `
resources: {p:index:R: {properties: {t: {$ref: "#/types/p:index:T"}}}}
types:
  p:index:T:
    type: object
    properties: {elem: &s {type: string}, elementType: *s, isSecret: *s, 2fa: *s, $ref: *s, "@type": *s,
      a-b: *s, aB: *s, "q` + "`" + `": *s}`,
			want: map[string][]string{"p/pulumiTypes.go": {
				"Elem_ *string", "X2fa *string", "Ref *string", " Type *string",
				"AB *string `pulumi:\"a-b\"`", "AB_ *string `pulumi:\"aB\"`",
				"(o TOutput) GetElementType_()", "(o TPtrOutput) ElementTypeProp()",
				"(o TOutput) GetIsSecret()", "(o TPtrOutput) IsSecretProp()", `Q_ *string "pulumi:\"q`,
			}},
		},
		"elem is free without a pointer form": {
			schema: `
resources: {p:index:R: {properties: {t: {$ref: "#/types/p:index:T"}}, required: [t]}}
types: {p:index:T: {type: object, properties: {elem: {type: string}}}}`,
			want: map[string][]string{"p/pulumiTypes.go": {"(o TOutput) Elem() pulumi.StringPtrOutput"}},
		},
		"a method gives way to an output": {
			schema: `
resources: {p:index:R: {properties: {Run: {type: string}}, methods: {run: "p:index:R/run"}}}
functions: {p:index:R/run: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:R"}}}}}`,
			want: map[string][]string{"p/r.go": {"Run pulumi.StringPtrOutput", "func (r *R) Run_("}},
		},
		"members": {
			schema: `
language: {go: {generics: side-by-side}}
resources: {p:index:R: {inputProperties: {e: {$ref: "#/types/p:index:E"}}}}
types: {p:index:E: {type: string, enum: [{value: red}, {value: a-b}, {value: "1.5"}, {value: input}]}}`,
			want: map[string][]string{
				"p/pulumiEnums.go":   {`ERed E = "red"`, "E_A_B E", "E_1_5 E", "EInput_ E", "type EInput interface"},
				"p/x/pulumiEnums.go": {`EERed E = "red"`, "E_E_A_B E"},
			},
		},
		"an enum named after its base": {
			schema: `
types: {p:index:String: {type: string, enum: [{value: a}]}}`,
			want: map[string][]string{
				"p/pulumiEnums.go": {"ToString_Output() String_Output", "ToStringOutput() pulumi.StringOutput"},
			},
		},
		"files are in every build": {
			schema: `
resources: {p:index:Load_test: {}, p:index:Agent_linux: {}, p:index:Doc: {}, p:index:PulumiTypes1: {},
  p:index:_low: {}}`,
			want: map[string][]string{
				"p/load_test_.go": {
					"NewLoad_test(",
				},
				"p/agent_linux_.go":  {"NewAgent_linux("},
				"p/doc_.go":          {"NewDoc("},
				"p/pulumiTypes1_.go": {"NewPulumiTypes1("},
				"p/x_low.go":         {"NewX_low("},
			},
		},
		"modules can be imported": {
			schema: `
types: {p:a/v1:T: &o {type: object, properties: {x: {type: string}}}, p:b/v1:T: *o, p:errors:T: *o}
resources:
  p:internal:R: {}
  p:func:R: {}
  p:main:R: {}
  p:con:R: {}
  p:My-Net:R:
    inputProperties:
      a: {$ref: "#/types/p:a%2Fv1:T"}
      b: {$ref: "#/types/p:b%2Fv1:T"}
      e: {$ref: "#/types/p:errors:T"}`,
			want: map[string][]string{
				"p/internal_/r.go": {
					"package internal_",
				},
				"p/func_/r.go": {"package func_"},
				"p/main/r.go":  {"package main_"},
				"p/con_/r.go": {
					"package con_",
				},
				"p/my-net/r.go": {"package mynet", "av1.TPtrInput", "bv1.TPtrInput", "perrors.TPtrInput"},
			},
		},
		"parameters hide nothing": {
			schema: `
functions:
  p:index:f:
    inputs: {properties: {name: &s {type: string}, type: *s, ctx: *s, string: *s}, required: [name]}
    multiArgumentInputs: [name, type, ctx, string]`,
			want: map[string][]string{
				"p/f.go": {"(ctx *pulumi.Context, name string, type_ *string, ctx_ *string, string_ *string,"},
			},
		},
	})
}

func TestProblems(t *testing.T) {
	for name, c := range map[string]struct {
		schema   string
		severity diag.Severity
		code     string
		says     []string
	}{
		"import cycle": {
			schema: `
types:
  p:a:T: {type: object, properties: {toB: {$ref: "#/types/p:b:T"}}}
  p:b:T: {type: object, properties: {toA: {$ref: "#/types/p:a:T"}}}`,
			severity: diag.Error,
			code:     "import-cycle",
			says:     []string{":3:38) uses p:b:T", ":4:38) uses p:a:T"},
		},
		"comma in a name": {
			schema: `
resources: {p:index:R: {inputProperties: {"a,b": {type: string}}}}`,
			severity: diag.Error,
			code:     "unsupported-name",
			says:     []string{`"a,b"`},
		},
		"import path with a space": {
			schema: `
language: {go: {importBasePath: "example.org/a b"}}`,
			severity: diag.Error,
			code:     "invalid-option",
			says:     []string{"importBasePath"},
		},
		"repository that is no import path": {
			schema: `
repository: "git@example.org:me/p.git"`,
			severity: diag.Error,
			code:     "invalid-option",
			says:     []string{"set language.go.importBasePath"},
		},
		"unknown generics": {
			schema: `
language: {go: {generics: only-generics}}`,
			severity: diag.Warning,
			code:     "unknown-option",
			says:     []string{"generics-only"},
		},
		"form that another SDK lacks, said once for both variants": {
			schema: `
language: {go: {generics: side-by-side}}
resources: {p:index:R: {inputProperties: {r: {$ref: "/other/v2.0.0/schema.json#/types/other:index:Report"}}}}`,
			severity: diag.Warning,
			code:     "loosened-type",
			says:     []string{"the Go SDK of other"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, got := planned(t, c.schema, plan.Options{})
			if len(got) != 1 || got[0].Severity != c.severity || got[0].Code != c.code || got[0].Position.Line == 0 {
				t.Fatalf("got %v, want one located %s %s", got, c.code, c.severity)
			}
			for _, text := range c.says {
				if !strings.Contains(got[0].Message, text) {
					t.Errorf("%q does not say %q", got[0].Message, text)
				}
			}
		})
	}
}
