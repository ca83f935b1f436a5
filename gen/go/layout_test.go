package golang_test

import (
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

func TestLayout(t *testing.T) {
	const named = "\nname: my-p\nversion: 2.1.0"
	checkSamples(t, map[string]sample{
		"by default": {
			schema: named,
			want: map[string][]string{
				"myp/provider.go": {"package myp", `"example.com/pulumi-my-p/sdk/v2/go/myp/internal"`},
				"myp/internal/pulumiVersion.go": {
					"pkgMajorVersion = 2",
				},
				"myp/internal/pulumiUtilities.go": {`pkgVersion = ""`},
			},
		},
		"with a root package name": {
			schema: named + `
language: {go: {importBasePath: example.org/a/b, rootPackageName: root, internalModuleName: tools}}`,
			want: map[string][]string{
				"provider.go": {
					"package root",
					`internal "example.org/a/b/tools"`,
				},
				"tools/pulumiUtilities.go": {"package tools"},
			},
		},
		"as a module of its own": {
			schema: named + "\nmeta: {supportPack: true}\nrepository: https://example.org/me/p",
			want: map[string][]string{
				"go.mod": {
					"module example.org/me/p/sdk/go/v2 ",
				},
				"myp/provider.go":        {`"example.org/me/p/sdk/go/v2/myp/internal"`},
				"myp/pulumi-plugin.json": {`"version": "2.1.0"`},
			},
		},
		"deep in its module": {
			schema: named + `
meta: {supportPack: true}
language: {go: {modulePath: example.org/sdk, importBasePath: example.org/sdk/go/p}}`,
			want: map[string][]string{
				"go.mod":           {"module example.org/sdk "},
				"go/p/provider.go": {`"example.org/sdk/go/p/internal"`},
			},
		},
		"local": {
			schema: named + "\nnamespace: acme", options: plan.Options{Local: true},
			want: map[string][]string{
				"go.mod": {
					"module github.com/acme/pulumi-my-p/sdk/go/v2 ",
				},
				"myp/internal/pulumiUtilities.go": {`pkgVersion = "2.1.0"`},
			},
		},
		"overlays are named and not written": {
			schema: `
language: {go: {internalDependencies: [example.org/dep], moduleToPackage: {helm.sh: Helm}}}
types: {p:helm.sh:Values: {type: object, isOverlay: true, properties: {x: {type: string}}}}
resources:
  p:index:Chart: {isOverlay: true}
  p:index:R: {inputProperties: {values: {$ref: "#/types/p:helm.sh:Values"}}}
functions: {p:index:getChart: {}}`,
			want: map[string][]string{
				"p/helm/pulumiTypes.go": {"package helm", "!Values"}, "p/r.go": {"helm.ValuesPtrInput"},
				"p/init.go": {`_ "example.org/dep"`, "!Chart"}, "p/getChart.go": {"func LookupChart("},
			},
		},
	})
}
