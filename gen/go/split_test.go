package golang_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// manyResources returns a schema in which each resource has a type of its own, and one that all share.
func manyResources(count int) string {
	var types, resources strings.Builder
	for i := range count {
		fmt.Fprintf(&types, "  p:index:Part%d: {type: object, properties: {size: {type: integer}}}\n", i)
		fmt.Fprintf(&resources, "  p:index:Thing%d: {inputProperties: {part: {$ref: '#/types/p:index:Part%[1]d'}, tag: {$ref: '#/types/p:index:Tag'}}}\n", i)
	}
	return "\ntypes:\n  p:index:Tag: {type: object, properties: {text: {type: string}}}\n" + types.String() + "resources:\n" + resources.String()
}

func piecesOf(files golden.Tree) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(path string) bool {
		return !strings.Contains(path, "/internal/part") && !strings.Contains(path, "/internal/shared")
	})
}

func TestASmallPackageIsNotSplit(t *testing.T) {
	if diff := cmp.Diff(generate(t, manyResources(3), plan.Options{}), generate(t, manyResources(3), plan.Options{Switches: map[string]bool{"splitGo": true}})); diff != "" {
		t.Errorf("(-whole +split):\n%s", diff)
	}
}

func TestANewResourceChangesOnePiece(t *testing.T) {
	before := generate(t, manyResources(40), plan.Options{Switches: map[string]bool{"splitGo": true}})
	after := generate(t, manyResources(41), plan.Options{Switches: map[string]bool{"splitGo": true}})
	changed := slices.DeleteFunc(piecesOf(after), func(path string) bool { return before[path] == after[path] })
	if len(piecesOf(before)) < 40 || len(changed) != 2 {
		t.Errorf("of %d files in pieces, want the resource's and that of its piece's types to change, got %q", len(piecesOf(before)), changed)
	}
}

func TestAPackageWithAnOverlayStaysWhole(t *testing.T) {
	options := plan.Options{Switches: map[string]bool{"splitGo": true}, Overlays: []string{"p/extra.go"}}
	if _, said := planned(t, manyResources(40), options); len(said) != 1 || said[0].Code != "unsplit-module" {
		t.Errorf("got %v, want one warning", said)
	}
	if pieces := piecesOf(generate(t, manyResources(40), options)); len(pieces) > 0 {
		t.Errorf("it has %q", pieces)
	}
}
