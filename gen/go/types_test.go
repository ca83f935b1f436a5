package golang_test

import "testing"

const twoTypes = `
types:
  p:index:T: {type: object, properties: {inner: {$ref: "#/types/p:index:Inner"}}, required: [inner]}
  p:index:Inner: {type: object, properties: {n: {type: integer, default: 2}}}`

func TestFormsFollowUse(t *testing.T) {
	checkSamples(t, map[string]sample{
		"a required output": {
			schema: twoTypes + `
resources: {p:index:R: {properties: {t: {$ref: "#/types/p:index:T"}}, required: [t]}}`,
			want: map[string][]string{
				"p/pulumiTypes.go": {"type TOutput ", "type InnerOutput ", "!Input", "!PtrOutput struct", "!Array"},
			},
		},
		"an optional input makes what it requires a pointer too": {
			schema: twoTypes + `
resources: {p:index:R: {inputProperties: {t: {$ref: "#/types/p:index:T"}}}}`,
			want: map[string][]string{
				"p/pulumiTypes.go": {
					"func TPtr(v *TArgs) TPtrInput",
					"type InnerPtrInput ",
					"(o TPtrOutput) Inner() InnerPtrOutput",
				},
				"p/r.go": {"T TPtrInput"},
			},
		},
		"a plain object in a result, and what follows it, is an input too": {
			schema: twoTypes + `
functions: {p:index:f: {outputs: {properties: {t: {$ref: "#/types/p:index:T", plain: true}}, required: [t]}}}`,
			want: map[string][]string{"p/pulumiTypes.go": {"type TArgs ", "type TInput ", "type InnerArgs "}},
		},
		"nested collections": {
			schema: twoTypes + `
resources:
  p:index:Q: {}
  p:index:R:
    inputProperties:
      t: {type: object, additionalProperties: {type: array, items: {$ref: "#/types/p:index:T"}}}
      q: {type: array, items: {type: array, items: {$ref: "#/resources/p:index:Q"}}}`,
			want: map[string][]string{
				"p/pulumiTypes.go": {"type TArrayMap map[string]TArrayInput", "type TArray []TInput", "!TMap", "!TPtr"},
				"p/q.go":           {"type QArrayArray []QArrayInput"},
			},
		},
		"the inputs of a method": {
			schema: twoTypes + `
resources: {p:index:R: {methods: {m: "p:index:R/m"}}}
functions:
  p:index:R/m: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:R"}, t: {$ref: "#/types/p:index:T"}}}}`,
			want: map[string][]string{"p/pulumiTypes.go": {"type TPtrInput "}},
		},
		"config alone needs none": {
			schema: twoTypes + `
config: {variables: {t: {$ref: "#/types/p:index:T"}}}`,
			want: map[string][]string{"p/pulumiTypes.go": {"type T struct", "!Output"}},
		},
		"an unused type has forms for other packages": {
			schema: twoTypes,
			want:   map[string][]string{"p/pulumiTypes.go": {"type TArrayInput ", "type TMapOutput "}},
		},
		"options that save space": {
			schema: twoTypes + `
language: {go: {omitExtraInputTypes: true, disableObjectDefaults: true, disableInputTypeRegistrations: true}}`,
			want: map[string][]string{
				"p/pulumiTypes.go": {"!Output", "!Defaults"},
				"p/provider.go":    {"!RegisterInputType"},
			},
		},
	})
}

func TestTypes(t *testing.T) {
	checkSamples(t, map[string]sample{
		"plain, unions and depth": {
			schema: twoTypes + `
  p:index:E: {type: integer, enum: [{value: 1}]}
resources:
  p:index:R:
    inputProperties:
      a: {type: array, plain: true, items: {$ref: "#/types/p:index:T"}}
      b: {type: array, plain: true, items: {$ref: "#/types/p:index:T", plain: true}}
      c: {oneOf: [{type: string}, {$ref: "#/types/p:index:E"}]}
      d: {oneOf: [{type: string}, {type: integer}]}
      e: {type: array, items: {type: array, items: {type: array, items: {type: array, items: {type: string}}}}}
      f: {type: array, items: {type: array, items: {type: object, additionalProperties: {type: string}}}}`,
			want: map[string][]string{"p/r.go": {
				"A []TInput",
				"B []TArgs",
				"C pulumi.IntPtrInput",
				"D pulumi.Input",
				"E pulumi.ArrayArrayArrayInput",
				"E [][][]any",
				"F pulumi.ArrayArrayInput",
			}},
		},
		"another package": {
			schema: `
resources:
  p:index:R:
    inputProperties:
      link: {$ref: "/other/v2.0.0/schema.json#/types/other:net:Link"}
      report: &report {$ref: "/other/v2.0.0/schema.json#/types/other:index:Report"}
      unused: &unused {$ref: "/other/v2.0.0/schema.json#/types/other:index:Unused"}
    properties: {report: *report, unused: *unused}`,
			want: map[string][]string{"p/r.go": {
				`"example.org/them/theirs/net"`,
				"Link net.LinkTypePtrInput",
				"Report pulumi.Input",
				"Unused *theirs.UnusedInput",
				"Report theirs.ReportPtrOutput",
				"Unused theirs.UnusedOutput",
			}},
		},
		"generics": {
			schema: twoTypes + `
language: {go: {generics: generics-only}}
resources:
  p:index:R:
    inputProperties: &both
      t: {$ref: "#/types/p:index:T"}
      grid: {type: array, items: {type: array, items: {type: string}}}
    properties: *both`,
			want: map[string][]string{"p/r.go": {
				"T pulumix.Input[*TArgs]",
				"T pulumix.GPtrOutput[T, TOutput]",
				"Grid pulumix.ArrayOutput[[]string]",
				"!RInput",
			}},
		},
	})
}

func TestValues(t *testing.T) {
	checkSamples(t, map[string]sample{
		"defaults and constants": {
			schema: `
types: {p:index:E: {type: string, enum: [{value: a}]}}
resources:
  p:index:R:
    inputProperties:
      e: {$ref: "#/types/p:index:E", defaultInfo: {environment: [E]}}
      kind: {type: string, const: k}
      n: {type: number, default: 2, defaultInfo: {environment: [N]}}
      on: {type: boolean, default: true, plain: true}
    requiredInputs: [kind, n, "on"]`,
			want: map[string][]string{
				"p/r.go": {`internal.Inputs("resource p:index:R", args)`, "argument 'Kind'", "!argument 'N'", "!XXX_"},
				"p/internal/pulumiTable.go": {
					`{"name": "e", "env": ["E"], "envKind": "string"}`, `{"name": "kind", "const": "k"}`,
					`{"name": "n", "env": ["N"], "envKind": "number", "default": 2}`, `{"name": "on", "default": true}`,
				},
			},
		},
		"inputs that outgrow their fields": {
			schema: `
types:
  p:index:E: {type: string, enum: [{value: a}]}
  p:index:Inner: {type: object, properties: {pin: {type: string, plain: true, secret: true}}}
  p:index:Outer: {type: object, properties: {inners: {type: array, items: {$ref: "#/types/p:index:Inner"}}}}
resources:
  p:index:R:
    inputProperties:
      XXX_Outer: {type: string}
      mixed: {oneOf: [{$ref: "#/types/p:index:E"}, {type: integer}], default: 5}
      outer: {$ref: "#/types/p:index:Outer"}
      token: {type: string, secret: true}`,
			want: map[string][]string{
				"p/r.go": {"XXX_Mixed *any", "XXX_Outer_ *any `carries:\"Outer\"`", "!XXX_Token"},
			},
		},
		"config": {
			schema: `
types: {p:index:E: {type: integer, enum: [{value: 1}]}}
config: {variables: {max-age: {type: integer}, level: {$ref: "#/types/p:index:E", default: 1}}}`,
			want: map[string][]string{
				"p/config/config.go": {
					`config.GetInt(ctx, "p:max-age")`,
					"GetLevel(ctx *pulumi.Context) string",
					`return "1"`,
				},
			},
		},
	})
}
