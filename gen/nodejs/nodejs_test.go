package nodejs_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/nodejs"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

var other = golden.Tree{"other-2.0.0.json": `{
	"name": "other", "version": "2.0.0", "language": {"nodejs": {"packageName": "@acme/other"}},
	"types": {"other:index:Report": {"type": "object", "properties": {"text": {"type": "string"}}}},
	"resources": {"other:Net:Link": {"properties": {"report": {"$ref": "#/types/other:index:Report"}}}}}`}

// Each case lists, by file, text that the SDK must have. Text that starts with "!" must be missing.
var cases = map[string]struct {
	schema  string
	options plan.Options
	want    map[string][]string
}{
	"files that export nothing": {
		schema: `types: {"p:index:E": {type: string, enum: [{value: a}]}}`,
		want:   map[string][]string{"types/input.ts": {"export {};"}, "types/output.ts": {"export {};"}},
	},
	"id and urn stay the runtime's": {
		schema: `
resources:
  p:index:A:
    properties: {id: {type: integer}}
    inputProperties: {id: {type: integer}}
    methods: {urn: "p:index:A/urn"}
functions:
  p:index:A/urn: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:A"}}}}`,
		want: map[string][]string{
			"a.ts": {"urn_(): void {", `props["id"] = args?.id;`, "!readonly id", "!moveProperty"},
		},
	},
	"two resources of one name": {
		schema: `
resources:
  p:a:Promise: {inputProperties: {twin: {$ref: "#/resources/p:b:Promise"}}, methods: {m: "p:a:Promise/m"}}
  p:b:Promise: {}
functions:
  p:a:Promise/m: {inputs: {properties: {__self__: {$ref: "#/resources/p:a:Promise"}}}, outputs: {type: string, plain: true}}`,
		want: map[string][]string{
			"a/promise.ts": {
				`import { Promise as Promise_ } from "../b/promise";`,
				"m(): globalThis.Promise<string> {",
			},
		},
	},
	"two resources named Object": {
		schema: `
resources:
  p:a:Object: {inputProperties: {twin: {$ref: "#/resources/p:b:Object"}}}
  p:b:Object: {}`,
		want: map[string][]string{
			"a/object.ts": {"export class Object_ ", `import { Object as Object_2 } from "../b/object";`},
		},
	},
	"a resource named Object": {
		schema: `
resources:
  p:index:Object: {}
  p:index:A: {inputProperties: {o: {$ref: "#/resources/p:index:Object"}}}`,
		want: map[string][]string{
			"object.ts": {"export class Object_ ", "export { Object_ as Object };"},
			"a.ts":      {`import { Object as Object_ } from "./object";`},
			"index.ts":  {`export * from "./object";`, `"p:index:Object": () => require("./object").Object,`},
		},
	},
	"resources named like our files": {
		schema: `
config: {variables: {x: {type: string}}}
resources: {"p:index:Utilities": {}, "p:index:Types": {}, "p:m:Utilities": {}, "p:m:Input": {}, "p:m:Index": {}, "p:m:Vars": {}}`,
		want: map[string][]string{
			"index.ts":   {`"./utilities_"`, `require("./types")`},
			"m/index.ts": {`"./utilities"`, `"./input"`, `"./index_"`, `"./vars_"`},
		},
	},
	"another package": {
		schema: `
resources:
  p:index:A:
    inputProperties:
      link: {$ref: "/other/v2.0.0/schema.json#/resources/other:Net:Link"}
      report: {$ref: "/other/v2.0.0/schema.json#/types/other:index:Report"}`,
		want: map[string][]string{
			"a.ts":         {"pulumiOther.net.Link", "pulumiOther.types.output.Report"},
			"package.json": {`"@pulumi/other": "npm:@acme/other@^2.0.0"`},
		},
	},
	"compatibility names": {
		schema: `
language: {nodejs: {compatibility: tfbridge20}}
types:
  p:a:T: {type: object, properties: {x: {type: string}}}
resources:
  p:a:Near: {inputProperties: &t {t: {$ref: "#/types/p:a:T"}}}
  p:b:Far: {inputProperties: *t}
functions:
  p:a:get: {inputs: {properties: *t}, outputs: {type: string}}`,
		want: map[string][]string{"a/near.ts": {"inputs.a.TArgs |"}, "b/far.ts": {"inputs.a.T |"}},
	},
	"kubernetes20 and required lists": {
		schema: `
language: {nodejs: {compatibility: kubernetes20, moduleToPackage: {apps.k8s.io/v1: apps/v1}}}
config: {variables: {x: {type: string}}}
types:
  p:apps.k8s.io/v1:Spec: {type: object, properties: {size: {type: integer}}, language: {nodejs: {requiredOutputs: [size]}}}
resources:
  p:apps.k8s.io/v1:Set:
    inputProperties: &spec {spec: {$ref: "#/types/p:apps.k8s.io%2Fv1:Spec"}}
    requiredInputs: [spec]
    properties: *spec`,
		want: map[string][]string{
			"apps/v1/set.ts":  {"spec: pulumi.Output<outputs.apps.v1.Spec>;", "args?: SetArgs"},
			"types/output.ts": {"size: number;"},
			"index.ts":        {"!config"},
		},
	},
	"an optional parameter before a required one": {
		schema: `
functions:
  p:index:f:
    inputs: {properties: {opts: {type: string}, new: {type: string}}, required: [new]}
    multiArgumentInputs: [opts, new]`,
		want: map[string][]string{
			"f.ts": {"f(opts_: string | undefined, new_: string, opts?: pulumi.InvokeOptions)", "new: new_,"},
		},
	},
	"overlays": {
		schema: `
types:
  p:index:Spare: {type: object, properties: {x: {type: string}}}
  p:index:ForOverlays: {type: object, properties: {file: {$ref: "#/resources/p:yaml:File"}}}
resources:
  p:yaml:File: {isOverlay: true}
  p:index:A: {inputProperties: {file: {$ref: "#/resources/p:yaml:File"}}}`,
		options: plan.Options{Overlays: []string{"yaml/file.ts", "tests/file.spec.ts", "notes.md"}},
		want: map[string][]string{
			"a.ts":           {`import { File } from "./yaml/index";`},
			"yaml/index.ts":  {`export * from "./file";`},
			"tsconfig.json":  {`"yaml/file.ts"`, `"tests/file.spec.ts"`, "!notes.md"},
			"index.ts":       {"!tests"},
			"types/input.ts": {"interface SpareArgs", "!ForOverlays"},
		},
	},
	"a module that is named like a JSON file": {
		schema: "resources: {p:package:A: {}}",
		want:   map[string][]string{"index.ts": {`export * as _package from "./package/index";`}},
	},
	"a local package with no version": {
		options: plan.Options{Local: true},
		want:    map[string][]string{"package.json": {"!version"}},
	},
	"a local package": {
		schema:  "version: 1.1.0\nlanguage: {nodejs: {dependencies: {'@pulumi/pulumi': ^3.0.0}}}",
		options: plan.Options{Local: true},
		want: map[string][]string{
			"package.json": {
				`"version": "1.1.0"`,
				`"main": "index.js"`,
				`"@pulumi/pulumi": "^3.269.0"`,
				"!devDependencies",
				"!scripts",
				"!typescript",
			},
			"provider.js":   {"exports.Provider = class Provider extends pulumi.ProviderResource {"},
			"provider.d.ts": {"constructor(name: string, args?: ProviderArgs, opts?: pulumi.ResourceOptions);"},
		},
	},
}

func TestGeneratedLines(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			pkg := schematest.Load(t, "name: p\n"+c.schema, other)
			sdk, _ := schematest.Plan(pkg, nodejs.Plan, c.options)
			files := schematest.Print(sdk.Files)
			for path, lines := range c.want {
				for _, line := range lines {
					text, mustLack := strings.CutPrefix(line, "!")
					if files[path] == "" || strings.Contains(files[path], text) == mustLack {
						t.Errorf("%s: want %s in\n%s", path, line, files[path])
					}
				}
			}
		})
	}
}
