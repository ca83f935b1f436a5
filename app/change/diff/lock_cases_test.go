package diff_test

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
)

// reset stands for a release that has the schema of the one before it, and no lock.
const reset = ""

const (
	boxOf    = "resources: {shop:index:Box: "
	optional = boxOf + "{properties: {size: {type: integer}}}}"
	required = boxOf + "{properties: {size: {type: integer}}, required: [size]}}"
	lid      = "types: {shop:index:Lid: {type: object, properties: {size: {type: integer}}}}\n"
	lidRef   = "{$ref: '#/types/shop:index:Lid'}"
	moved    = "resources: {shop:deep:Crate: {aliases: [{type: shop:index:Box}]}}"
	shelf    = ", shop:top:Shelf: {properties: {box: {$ref: '#/resources/"
	getZone  = "functions: {shop:index:getZone: {outputs: {properties: {ttl: {type: integer}}}}}\n"
	getLid   = "functions: {shop:index:getLid: {inputs: {properties: {lid: " + lidRef + "}}}}\n"
	oldNames = "language: {python: {compatibility: tfbridge20}}\n"

	lidResource = "resources: {shop:index:Lid: {}}"
)

func boxWith(inputs ...string) string {
	text := boxOf + "{inputProperties: {"
	for _, input := range inputs {
		text += input + ": {type: string}, "
	}
	return text + "}}}"
}

// Each case has some releases, and the breaking and risky changes of the last one.
var lockCases = map[string]struct{ releases, want []string }{
	"a resource arrives beside its function": {
		releases: []string{getZone, getZone + "resources: {shop:index:Zone: {}}"},
	},
	"a resource leaves its function": {
		[]string{getZone + "resources: {shop:index:Zone: {}}", getZone},
		[]string{"resource-removed Zone: all"},
	},
	"an input arrives after another has left": {releases: []string{boxWith("b", "c"), boxWith("c"), boxWith("a", "c")}},
	"an input comes back":                     {releases: []string{boxWith("b", "c"), boxWith("c"), boxWith("b", "c")}},
	"an input wants the name of a parameter": {
		releases: []string{boxWith("resourceName"), boxWith("resourceName", "resource_name_")},
	},
	"a resource takes the type of a function's argument, in a compatibility mode": {releases: []string{
		oldNames + lid + getLid + "resources: {shop:index:LidArgsDict: {}}",
		oldNames + lid + getLid + boxOf + "{inputProperties: {lid: " + lidRef + "}}, shop:index:LidArgsDict: {}}",
	}},
	"an input leaves": {
		[]string{boxWith("a", "b", "c"), boxWith("b", "c")},
		[]string{"property-removed Box a: all"},
	},
	"a reset closes a gap": {
		[]string{boxWith("a", "b"), boxWith("b"), reset},
		[]string{"parameters-shifted Box: python"},
	},
	"an output becomes required":      {releases: []string{optional, required}},
	"a kept output is optional again": {releases: []string{optional, required, optional}},
	"an output becomes optional":      {[]string{required, optional}, []string{"output-made-optional Box size: all"}},
	"a reset makes an output required": {
		[]string{optional, required, reset},
		[]string{"output-made-required Box size: go java dotnet"},
	},
	"a field that programs give becomes required": {
		[]string{
			lid + boxOf + "{inputProperties: {lid: " + lidRef + "}, properties: {lid: " + lidRef + "}}}",
			"types: {shop:index:Lid: {type: object, properties: {size: {type: integer}}, required: [size]}}\n" +
				boxOf + "{inputProperties: {lid: " + lidRef + "}, properties: {lid: " + lidRef + "}}}",
		},
		[]string{"input-made-required Lid size: nodejs python java dotnet", "required-input-unchecked Lid size: go"},
	},
	"an unused type gets a use": {releases: []string{lid, lid + boxOf + "{properties: {lid: " + lidRef + "}}}"}},
	"a resource takes the token of an unused type": {
		releases: []string{lid, lid + lidResource, lid + lidResource},
	},
	"a reset drops the plain class of a type that repeats a resource": {
		[]string{lid, lid + lidResource, reset},
		[]string{"name-changed Lid: go", "name-changed Lid: go", "form-removed Lid: java"},
	},
	"a reset drops a form": {
		[]string{lid, lid + boxOf + "{properties: {lid: " + lidRef + "}}}", reset},
		[]string{"form-removed Lid: nodejs go java dotnet"},
	},
	"a resource moves": {releases: []string{boxOf + "{}}", moved}},
	"a resource moves twice": {releases: []string{
		boxOf + "{}}",
		moved,
		"resources: {shop:far:Case: {aliases: [{type: shop:index:Box}, {type: shop:deep:Crate}]}}",
	}},
	"a resource moves back": {
		releases: []string{boxOf + "{}}", moved, boxOf + "{aliases: [{type: shop:deep:Crate}]}}"},
	},
	"a reset drops a forwarder": {[]string{boxOf + "{}}", moved, reset}, []string{"name-changed shop:deep:Crate: all"}},
	"a resource moves without an alias": {
		[]string{boxOf + "{}}", "resources: {shop:deep:Box: {}}"},
		[]string{"name-changed Box: all"},
	},
	"a released resource takes the alias of one that leaves": {
		[]string{boxOf + "{}, shop:deep:Crate: {}}", moved},
		[]string{"resource-removed Box: all"},
	},
	"a resource moves that is the type of a property": {
		[]string{
			boxOf + "{}" + shelf + "shop:index:Box'}}}}",
			"resources: {shop:deep:Crate: {aliases: [{type: shop:index:Box}]}" + shelf + "shop:deep:Crate'}}}}",
		},
		[]string{"name-changed Box: python java dotnet"},
	},
}

func TestWhatALockKeepsAndWhatStillBreaks(t *testing.T) {
	for name, c := range lockCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var before, after diff.Side
			var schemaText, lockText string
			for _, part := range c.releases {
				if part == reset {
					lockText = ""
				} else {
					schemaText = difftest.Schema(t, "shop", part)
				}
				before = after
				after = difftest.Locked(t, schemaText, lockText)
				lockText = lockWithoutChange(t, after, schemaText, lockText)
			}

			result := diff.Compare(before, after)
			result.Changes = harmful(result)
			if got := difftest.Summary(result); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
			for _, change := range result.Of(diff.Breaking) {
				if len(change.Witnesses()) != len(change.Languages) {
					t.Errorf("a language lacks a witness of: %s", change.Message)
				}
			}
		})
	}
}
