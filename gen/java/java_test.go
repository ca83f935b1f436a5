package java_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/java"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

var other = golden.Tree{"other-2.0.0.json": `{
	"name": "other", "version": "2.0.0", "language": {"java": {"basePackage": "org.acme"}},
	"types": {
		"other:index:Report": {"type": "object", "properties": {"text": {"type": "string"}}},
		"other:index:Order": {"type": "object", "properties": {"text": {"type": "string"}}}},
	"resources": {"other:index:Desk": {
		"properties": {"report": {"$ref": "#/types/other:index:Report"}},
		"inputProperties": {"order": {"$ref": "#/types/other:index:Order"}}}}}`}

const (
	sources   = "src/main/java/com/pulumi/p/"
	resources = "src/main/resources/com/pulumi/p/"
)

var cases = map[string]struct {
	schema  string
	options plan.Options
	// want has, by path, texts that a file must have. A text that starts with "!" must be absent, and a nil list says
	// that the file must be absent.
	want map[string][]string
	// said has a part of each diagnostic, in order.
	said []string
}{
	"types that differ only in case share a class if they are alike": {
		schema: `
types:
  p:index:DNSZone: {type: object, properties: {a: {$ref: "#/types/p:index:TTL"}}}
  p:index:DnsZone: {type: object, properties: {a: {$ref: "#/types/p:index:Ttl"}}}
  p:index:TTL: {type: integer, enum: [{value: 1}]}
  p:index:Ttl: {type: integer, enum: [{value: 1}]}
  p:index:URL: {type: object, properties: {a: {type: string}}}
  p:index:Url: {type: object, properties: {b: {type: string}}}
  p:index:WEB: {type: object, properties: {a: {$ref: "#/types/p:index:URL"}}}
  p:index:Web: {type: object, properties: {a: {$ref: "#/types/p:index:Url"}}}
resources:
  p:index:A:
    properties:
      zone: {$ref: "#/types/p:index:DnsZone"}
      one: {$ref: "#/types/p:index:WEB"}
      two: {$ref: "#/types/p:index:Web"}`,
		want: map[string][]string{
			sources + "A.java": {"Optional<DNSZone>> zone()", "Optional<WEB>> one()", "Optional<Web_>> two()"},

			sources + "outputs/Web_.java":    {"Optional<Url_> a()"},
			sources + "outputs/DnsZone.java": nil,
			sources + "enums/Ttl.java":       nil,
		},
		said: []string{"is named Url_", "is named Web_"},
	},
	"an unused type has a plain class, unless it repeats a resource": {
		schema: `
types:
  p:index:Pod: {type: object, properties: {spec: {$ref: "#/types/p:index:Spec"}}}
  p:index:Spec: {type: object, properties: {a: {type: string}}}
  p:index:Scale: {type: object, properties: {limit: {$ref: "#/types/p:index:Limit"}}}
  p:index:Limit: {type: object, properties: {a: {type: string}}}
resources:
  p:index:Pod:
    properties: {spec: {$ref: "#/types/p:index:Spec"}, limit: {$ref: "#/types/p:index:Limit"}}`,
		want: map[string][]string{
			sources + "inputs/Pod.java":     nil,
			sources + "inputs/Spec.java":    nil,
			sources + "inputs/PodArgs.java": {"Builder spec(SpecArgs spec)"},
			sources + "outputs/Pod.java":    {"Optional<Spec> spec()"},
			sources + "inputs/Scale.java":   {"Builder limit(@Nullable Limit limit)"},
			sources + "inputs/Limit.java":   {"class Limit extends InvokeArgs"},
		},
	},
	"a type of another package, in a shape that its SDK lacks": {
		schema: `
resources:
  p:index:A:
    inputProperties: {report: {$ref: "/other/v2.0.0/schema.json#/types/other:index:Report"}}
    properties: {order: {$ref: "/other/v2.0.0/schema.json#/types/other:index:Order"}}
functions:
  p:index:find: {inputs: {properties: {order: {$ref: "/other/v2.0.0/schema.json#/types/other:index:Order"}}}}`,
		want: map[string][]string{
			sources + "AArgs.java":                {"report(Map<String, Object> report)"},
			sources + "A.java":                    {"Output<Optional<Map<String, Object>>> order()"},
			sources + "inputs/FindPlainArgs.java": {"import org.acme.other.inputs.OrderArgs;"},
			"build.gradle":                        {`api("org.acme:other:2.0.0")`},
		},
	},
	"a type with the token of another package": {
		schema: `
allowedPackageNames: [kube]
types: {"kube:apps/v1:Spec": {type: object, properties: {a: {type: string}}}}
resources: {"p:index:A": {properties: {spec: {$ref: "#/types/kube:apps%2Fv1:Spec"}}}}`,
		want: map[string][]string{
			"src/main/java/com/pulumi/kube/apps_v1/outputs/Spec.java": {"package com.pulumi.kube.apps_v1.outputs;"},
		},
	},
	"a class that a method's body names keeps its simple name": {
		schema: `
types: {"p:index:Output": {type: object, properties: {a: {type: string}}}}
resources: {"p:index:A": {properties: {it: {$ref: "#/types/p:index:Output"}}, required: [it]}}`,
		want: map[string][]string{
			sources + "A.java": {"import com.pulumi.p.outputs.Output;", "com.pulumi.core.Output<Output> it()"},
		},
	},
	"modules": {
		schema: `
language: {java: {packages: {"helm.sh/v3": helm.v3, gone: "../.."}}}
functions: {"p:helm.sh/v3:a": {}, "p:my-net/v1.2:b": {}, "p:class:c": {}, "p:Inputs:d": {}, "p:gone:e": {}}`,
		want: map[string][]string{
			sources + "helm/v3/Helm_sh_v3Functions.java":     {"package com.pulumi.p.helm.v3;"},
			sources + "mynet_v1/_2/Mynet_v1_2Functions.java": {"bPlain()"},
			sources + "class_/ClassFunctions.java":           {"c()"},
			sources + "Inputs_/InputsFunctions.java":         {"d()"},
			sources + "__/GoneFunctions.java":                {"e()"},
		},
		said: []string{"module Inputs is named Inputs_"},
	},
	"functions": {
		schema: `
types: {"p:index:getAResult": {type: object, properties: {a: {type: string}}}}
functions:
  p:index:getA: {outputs: {properties: {a: {type: string}}}}
  p:index:URLOf: {outputs: {$ref: "#/types/p:index:getAResult"}}
  p:index:import: {}
  p:index:wait: {}
  p:index:notify: {inputs: {properties: {a: {type: string}}, required: [a]}}`,
		want: map[string][]string{sources + "PFunctions.java": {
			"Output<GetAInvokeResult> getA()", "Output<GetAResult> uRLOf()",
			" import_()", " importPlain()", " wait_()", " notify(NotifyArgs args)",
		}},
		said: []string{"is named wait_", "is named import_"},
	},
	"enums": {
		schema: `
types:
  p:index:Sign: {type: number, enum: [{value: -1}, {value: 1}, {name: tiny, value: 1e-9}]}
  p:index:Word: {type: string, enum: [{value: class}, {value: a-b}, {value: "a. b"}, {value: $ref}, {value: "-x"}]}
  p:index:Wide: {type: integer, enum: [{name: Big, value: 5000000000}]}
  p:index:Flag: {type: boolean, enum: [{name: "On", value: true}]}`,
		want: map[string][]string{
			sources + "enums/Sign.java": {"Minus1(-1.0),", "One(1.0),", "Tiny(1e-09),"},
			sources + "enums/Word.java": {
				`Class_("class"),`, `Ab("a-b"),`, `A_b("a. b"),`, `$Ref("$ref"),`, `X("-x"),`,
			},
			sources + "enums/Wide.java": {"Big(5000000000.0),", "Double getValue()"},
			sources + "enums/Flag.java": {"public static final boolean On = true;"},
		},
	},
	"id and urn stay the runtime's": {
		schema: `
resources:
  p:index:A: {properties: {id: {type: string}}, required: [id]}
  p:index:B: {properties: {id: {type: integer}}}
  p:index:C: {isComponent: true, properties: {id: {type: integer}}}`,
		want: map[string][]string{
			sources + "A.java": {"Output<String> id_() {\n        return this.id();", "!@Export"},
			sources + "B.java": {"!id_"},
			sources + "C.java": {`@Export(name = "id"`},
		},
	},
	"a default that its enum lacks": {
		schema: `
types: {"p:index:E": {type: string, enum: [{value: a}]}}
resources: {"p:index:A": {inputProperties: {e: {$ref: "#/types/p:index:E", default: b}}}}`,
		said: []string{`error: property "e" cannot be "b"`},
	},
	"an integer default that is too large": {
		schema: `resources: {"p:index:A": {inputProperties: {size: {type: integer, default: 5000000000}}}}`,
		want: map[string][]string{
			sources + "AArgs.java":   {"size(Double size)"},
			resources + "rules.json": {`"default": 5000000000`},
		},
		said: []string{`warning: property "size" is a Double`},
	},
	"only the build file has the version": {
		schema: "version: 1.2.3",
		want: map[string][]string{
			"build.gradle":             {`getOrElse("1.2.3")`},
			resources + "plugin.json":  {"!1.2.3"},
			sources + "Utilities.java": {"!1.2.3"},
			resources + "version.txt":  nil,
		},
	},
	"a release goes to Maven Central": {
		want: map[string][]string{"build.gradle": {
			"PUBLISH_STAGING_URL\") ?:\n            " +
				"\"https://ossrh-staging-api.central.sonatype.com/service/local/\")",
			"PUBLISH_REPO_URL\") ?:\n            \"https://central.sonatype.com/repository/maven-snapshots/\")",
		}},
	},
	"a local SDK needs no build": {
		schema:  "version: 1.2.3",
		options: plan.Options{Local: true},
		want: map[string][]string{
			"build.gradle":            {"!writeVersion"},
			resources + "plugin.json": {`"version": "1.2.3"`},
			resources + "version.txt": {"1.2.3"},
		},
	},
	"no build files": {
		schema: "language: {java: {buildFiles: none}}",
		want:   map[string][]string{"build.gradle": nil, "pom.xml": nil, resources + "version.txt": {"0.0.1"}},
	},
	"options of the build": {
		schema: `
dependencies: [{name: listed, version: 3.0.0}]
language:
  java:
    dependencies: {"com.pulumi:pulumi": 1.0.0, "com.google.code.gson:gson": 2.11.0, "a.b:c": "${v}"}
    repositories: ["https://example.com/$r"]
    gradleTest: JUnitPlatform
    gradleNexusPublishPluginVersion: 1.3.0`,
		want: map[string][]string{"build.gradle": {
			`api("com.pulumi:pulumi:1.36.1")`, `gson:2.11.0")`, `api("a.b:c:\${v}")`, `api("com.pulumi:listed:3.0.0")`,
			`uri("https://example.com/\$r")`, "useJUnitPlatform()", "publish-plugin:1.3.0", "gradlePluginPortal()",
		}},
	},
	"options that cannot work": {
		schema: `language: {java: {basePackage: java.util, buildFiles: ant, dependencies: {gson: "1"}}}`,
		said: []string{
			`unknown buildFiles "ant"`, `error: basePackage "java.util"`, `error: a dependency is written`,
		},
	},
}

func TestCases(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			pkg := schematest.Load(t, "name: p\n"+c.schema, other)
			sdk, diagnostics := schematest.Plan(pkg, java.Plan, c.options)
			checkSaid(t, diagnostics, c.said...)
			if diag.Err(diagnostics) != nil {
				return
			}
			files := schematest.Print(sdk.Files)
			for path, texts := range c.want {
				if _, exists := files[path]; exists != (texts != nil) {
					t.Errorf("%s exists: %v; the files are %q", path, exists, slices.Sorted(maps.Keys(files)))
				}
				for _, text := range texts {
					text, lacks := strings.CutPrefix(text, "!")
					if strings.Contains(files[path], text) == lacks {
						t.Errorf("%s has %q: %v\n%s", path, text, lacks, files[path])
					}
				}
			}
		})
	}
}

func checkSaid(t *testing.T, diagnostics []diag.Diagnostic, want ...string) {
	t.Helper()
	says := func(d diag.Diagnostic, part string) bool {
		return d.Position.Line > 0 && strings.Contains(d.String(), part)
	}
	if !slices.EqualFunc(diagnostics, want, says) {
		t.Errorf("got the diagnostics %.300v, want %q", diagnostics, want)
	}
}

func TestWhatNoClassCanHoldIsRefused(t *testing.T) {
	list := func(count int, format string) string {
		items := make([]string, count)
		for i := range items {
			items[i] = fmt.Sprintf(format, i)
		}
		return strings.Join(items, ", ")
	}
	properties := list(8127, `"p%d": {"type": "string"}`)
	enum := `{"type": "string", "enum": [` + list(21679, `{"value": "v%d"}`) + `]}`
	name := strings.Repeat("a", 40000)
	for want, parts := range map[string]string{
		"resource p:index:A has 8127 properties": `"resources": {"p:index:A": {"properties": {` + properties + `}}}`,
		"enum p:index:E has 21679 members":       `"types": {"p:index:E": ` + enum + `}`,
		"this name has 40000 bytes":              `"config": {"variables": {"` + name + `": {"type": "string"}}}`,
	} {
		pkg := schematest.Load(t, `{"name": "p", `+parts+`}`)
		_, diagnostics := schematest.Plan(pkg, java.Plan, plan.Options{})
		checkSaid(t, diagnostics, "error: "+want)
	}
}

func TestLongNamesStayApartAndFitAFile(t *testing.T) {
	long := strings.Repeat("x", 150)
	first := "p:index:A" + long + "1" + long
	second := "p:index:A" + long + "2" + long
	pkg := schematest.Load(t, `{"name": "p", "resources": {"`+first+`": {}, "`+second+`": {}}}`)
	sdk, _ := schematest.Plan(pkg, java.Plan, plan.Options{})
	shortened := map[string]bool{}
	for _, file := range sdk.Files {
		name := strings.TrimSuffix(path.Base(file.Path), ".java")
		if len(name+"$Builder.class") == 255 {
			shortened[name] = true
		}
	}
	if len(shortened) != 4 {
		t.Errorf("got %d names of the greatest length, want those of two resources and their arguments", len(shortened))
	}
}
