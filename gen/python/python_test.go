package python_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/python"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

var other = golden.Tree{"other-2.0.0.json": `{
	"name": "other", "version": "2.0.0", "language": {"python": {"packageName": "acme-other", "compatibility": "tfbridge20"}},
	"types": {"other:Net:Report": {"type": "object", "properties": {"text": {"type": "string"}}}},
	"functions": {"other:Net:get": {"outputs": {"properties": {"report": {"$ref": "#/types/other:Net:Report"}}}}}}`}

func planSchema(t *testing.T, schema string, options plan.Options) (*plan.SDK, []diag.Diagnostic) {
	t.Helper()
	return schematest.Plan(schematest.Load(t, "name: p\n"+schema, other), python.Plan, options)
}

// Each case lists, by file, text that the SDK must have. Text that starts with "!" must be missing.
// A path starts in the Python package, or with "/" in the folder of the SDK.
var cases = map[string]struct {
	schema   string
	options  plan.Options
	want     map[string][]string
	warnings int
}{
	"a type with the name of a resource": {
		schema: `
types:
  p:index:A: &object {type: object, properties: {x: {type: string}}}
  p:index:B: *object
resources:
  p:index:A: {inputProperties: {a: {$ref: "#/types/p:index:A"}}}
  p:index:B: {properties: {b: {$ref: "#/types/p:index:B"}}}`,
		want: map[string][]string{
			"a.py":       {"class AInitArgs:"},
			"b.py":       {"class BArgs:"},
			"_inputs.py": {"class AArgs:", "!BArgs"},
		},
	},
	"the types of functions and methods": {
		schema: `
types:
  p:index:T: &object {type: object, properties: {x: {type: string}}}
  p:index:U: *object
  p:lonely:Unused: *object
resources:
  p:index:A: {methods: {m: "p:index:A/m"}}
functions:
  p:index:f: {inputs: {properties: {t: {$ref: "#/types/p:index:T"}}}}
  p:index:A/m: {inputs: {properties: {__self__: {$ref: "#/resources/p:index:A"}, u: {$ref: "#/types/p:index:U"}}}}`,
		want: map[string][]string{
			"_inputs.py":  {"class T:", "class TDict(", "!TArgs", "class U:", "class UArgs:"},
			"__init__.py": {"!lonely"},
		},
	},
	"kubernetes20 without dicts": {
		schema: `
language: {python: {compatibility: kubernetes20, inputTypes: classes, moduleNameOverrides: {apps.k8s.io/v1: apps/v1}}}
config: {variables: {x: {type: string}}}
types:
  p:index:T: {type: object, properties: {x: {type: string}}}
resources:
  p:apps.k8s.io/v1:DaemonSet: {deprecationMessage: Gone.}
functions:
  p:index:f: {inputs: &t {properties: {t: {$ref: "#/types/p:index:T"}}}, outputs: *t}`,
		want: map[string][]string{
			"apps/v1/DaemonSet.py": {"Deprecated: Gone.", "!log.warn"},
			"f.py":                 {"t: pulumi.InputType[_inputs.TArgs] | None = None", "-> _outputs.TResult | None:"},
			"_inputs.py":           {"!Dict"},
			"__init__.py":          {"!config", `"p:apps.k8s.io/v1:DaemonSet": "apps.v1.DaemonSet"`},
		},
	},
	"properties named like parameters and members": {
		schema: `
resources:
  p:index:A:
    inputProperties: {resourceName: &s {type: string}, opts: *s, getProvider: *s, super: *s}
    properties: {getProvider: *s, exists: *s, ID: *s}`,
		want: map[string][]string{"a.py": {
			`"resource_name": "resource_name_",`,
			`"opts": opts_,`,
			"def get_provider_(self)",
			"def exists(self)",
			"def exists_(",
			"def id_(self)",
			`_utilities.uncover(__self__, "get_provider")`,
			"_builtins.super(A, __self__).__init__(",
		}},
		warnings: 4,
	},
	"names that hide standard ones": {
		schema: `
types:
  p:index:Output: {type: object, properties: {str: &s {type: string}, property: *s, next: {$ref: "#/types/p:index:Output"}}}
resources:
  p:index:Mapping: {properties: {m: {type: object, additionalProperties: {$ref: "#/types/p:index:Output"}}}}`,
		want: map[string][]string{
			"mapping.py": {"import collections.abc as _abc", "_abc.Mapping[str, _outputs.Output]"},
			"outputs.py": {
				"@_builtins.property",
				"def str(self) -> _builtins.str | None:",
				"def next(self) -> _outputs.Output | None:",
			},
		},
	},
	"one name in several files": {
		schema: `
types:
  p:index:Tier: {type: string, enum: [{value: a}]}
  p:index:Page: {type: object, properties: {x: {type: string}}}
resources:
  p:index:Tier: {}
  p:my_mod:A: {}
functions:
  p:index:myMod: &page {outputs: {$ref: "#/types/p:index:Page"}}
  p:index:next: *page`,
		want: map[string][]string{"__init__.py": {
			"from ._enums import Tier as Tier_\n",
			"from .my_mod_ import Page, AwaitablePage, my_mod as my_mod_, my_mod_output\n",
			"from .next import next, next_output\n",
		}},
		warnings: 2,
	},
	"results of methods": {
		schema: `
language: {python: {liftSingleValueMethodReturns: true}}
resources:
  p:index:A: {methods: {one: "p:index:A/one", bare: "p:index:A/bare", plain: "p:index:A/plain"}}
functions:
  p:index:A/one: {inputs: &self {properties: {__self__: {$ref: "#/resources/p:index:A"}}}, outputs: {properties: {apply: {type: string}}}}
  p:index:A/bare: {inputs: *self, outputs: {type: boolean}}
  p:index:A/plain: {inputs: *self, outputs: {type: integer, plain: true}}`,
		want: map[string][]string{"a.py": {
			"def one(__self__) -> pulumi.Output[str]:",
			".apply(lambda result: result.apply)",
			"def bare(__self__) -> pulumi.Output[bool]:",
			"call_single(",
			"def plain(__self__) -> int:",
			"typ=A.PlainResult).res",
		}},
	},
	"a module named config": {
		schema: `
config: {variables: {maxAge: {type: integer, default: 3, defaultInfo: {environment: [AGE]}}, class: {type: array, items: {type: string}}}}
resources:
  p:config:Vars: {}`,
		want: map[string][]string{
			"config/vars.py": {
				`from_env("integer", ["AGE"], 3) if (value := __config__.get_int("maxAge")) is None`,
				"maxAge = max_age",
			},
			"config/__init__.py": {"from .vars_ import VarsArgs, Vars"},
			"config/__init__.pyi": {
				"from .vars_ import VarsArgs, Vars",
				"max_age: int\n",
				"maxAge: int\n",
				"class_: str | None\n",
				"!class:",
			},
		},
	},
	"text stays text": {
		schema: `
types:
  p:index:Flag: {type: boolean, description: 'Say """\N "hi"', enum: [{value: true, deprecationMessage: 'C:\new'}]}`,
		want: map[string][]string{"_enums.py": {
			"class Flag(_utilities.BooleanEnum):",
			`Say \"\"\"\\N "hi"` + "\n",
			"TRUE = True",
			`"""Deprecated: C:\\new"""`,
		}},
	},
	"another package": {
		schema: `
language: {python: {requires: {Acme_Other: "==2.1.0", pulumi: ">=3.0.0"}}}
dependencies: [{name: base, version: 1.0.0-beta.2}]
resources:
  p:index:A: {properties: {report: {$ref: "/other/v2.0.0/schema.json#/types/other:Net:Report"}}}`,
		want: map[string][]string{
			"a.py": {
				`_utilities.external_import("acme_other.net.outputs")`,
				"[_acme_other_net_outputs.ReportResult | None]",
			},
			"/setup.py": {
				`"Acme_Other==2.1.0",`,
				"!acme-other",
				`"pulumi>=3.269.0,<4.0.0",`,
				`"pulumi_base>=1.0.0b2",`,
			},
		},
	},
	"overlays": {
		schema: `
types:
  p:yaml:Source: {type: object, properties: {x: {type: string}}}
resources:
  p:yaml:File: {isOverlay: true, inputProperties: {source: {$ref: "#/types/p:yaml:Source"}}}
  p:index:A: {inputProperties: {file: {$ref: "#/resources/p:yaml:File"}}}`,
		options: plan.Options{Overlays: []string{"yaml/file.py", "pulumi_p/provider.py", "_private.py", "setup.py"}},
		want: map[string][]string{
			"a.py":             {`_yaml_overlays = _utilities.external_import("pulumi_p.yaml")`},
			"yaml/__init__.py": {"from .file import *", "SourceArgs"},
			"__init__.py":      {"from .provider import *", "!ProviderArgs", "!_private", "!setup", "!p:yaml:File"},
		},
	},
	"the runtime is patched for a list in a union": {
		schema: `
types:
  p:index:T:
    type: object
    properties:
      x: {type: object, additionalProperties: {oneOf: [{type: string}, {type: array, items: {type: string}}]}}`,
		want: map[string][]string{"_utilities.py": {"_get_list_element_type"}},
	},
	"the runtime is left alone for other unions": {
		schema: `
resources:
  p:index:A: {properties: {x: {type: array, items: {oneOf: [{type: string}, {type: integer}]}}}}`,
		want: map[string][]string{"_utilities.py": {"!_get_list_element_type"}},
	},
	"a local package": {
		schema:  "version: 1.1.0-rc.1\nlicense: Ours alone",
		options: plan.Options{Local: true},
		want: map[string][]string{
			"/pyproject.toml": {"\n  version = \"1.1.0rc1\"\n", `license = "LicenseRef-Ours-alone"`},
			"_utilities.py":   {`return "1.1.0-rc.1"`},
		},
	},
	"a version that the publisher sets": {
		schema: "version: 1.1.0",
		want: map[string][]string{
			"/setup.py":          {"\nVERSION = \"0.0.0\"\n"},
			"_utilities.py":      {"!1.1.0"},
			"pulumi-plugin.json": {"!1.1.0"},
		},
	},
}

func TestGeneratedLines(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			sdk, diagnostics := planSchema(t, c.schema, c.options)
			if len(diagnostics) != c.warnings || diag.Err(diagnostics) != nil {
				t.Errorf("got %v, want %d warnings", diagnostics, c.warnings)
			}
			files := schematest.Print(sdk.Files)
			for path, lines := range c.want {
				path, isOutside := strings.CutPrefix(path, "/")
				if !isOutside {
					path = "pulumi_p/" + path
				}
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

func TestAPackageNameThatCannotWorkIsRefused(t *testing.T) {
	for _, name := range []string{"_under", "two words", "pulumi"} {
		_, diagnostics := planSchema(t, "language: {python: {packageName: "+name+"}}", plan.Options{})
		if diag.Err(diagnostics) == nil || diagnostics[0].Pointer != "/language/python/packageName" {
			t.Errorf("%s: got %v, want an error at the option", name, diagnostics)
		}
	}
}

func TestRangesThatPipCannotReadAreRefused(t *testing.T) {
	for options, isValid := range map[string]bool{
		`pythonRequires: ">=3.10, <4"`: true, `pythonRequires: "3.10"`: false, `pythonRequires: "^3.10"`: false,
		`requires: {a: "", "b[x]": "~=1.2", c: "(==1.*)", d: "[x]>=1; os_name=='nt'", e: " @ file:///e"}`: true,
		`requires: {a: "2.31.0"}`: false, `requires: {a: ">=1 <2"}`: false,
		`requires: {a: "*"}`: false, `requires: {"a b": ""}`: false,
	} {
		_, diagnostics := planSchema(t, "language: {python: {"+options+"}}", plan.Options{})
		if (diag.Err(diagnostics) == nil) != isValid {
			t.Errorf("%s: got %v", options, diagnostics)
		}
	}
}
