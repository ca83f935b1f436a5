package golang_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

var splitting = plan.Options{Switches: map[string]bool{"splitGo": true}}

// manyResources returns a schema in which each resource uses a type of its own, and a type that all resources share.
func manyResources(count int) string {
	const resource = `
  p:index:Thing%d:
    inputProperties: {part: {$ref: '#/types/p:index:Part%[1]d'}, tag: {$ref: '#/types/p:index:Tag'}}`
	var types, resources strings.Builder
	types.WriteString("\ntypes:\n  p:index:Tag: {type: object, properties: {text: {type: string}}}")
	for i := range count {
		fmt.Fprintf(&types, "\n  p:index:Part%d: {type: object, properties: {size: {type: integer}}}", i)
		fmt.Fprintf(&resources, resource, i)
	}
	return types.String() + "\nresources:" + resources.String()
}

func pathsInPieces(files golden.Tree) []string {
	paths := slices.Sorted(maps.Keys(files))
	return slices.DeleteFunc(paths, func(path string) bool {
		return !strings.Contains(path, "/internal/part") && !strings.Contains(path, "/internal/shared")
	})
}

func TestASmallPackageIsNotSplit(t *testing.T) {
	whole := generate(t, manyResources(3), plan.Options{})
	split := generate(t, manyResources(3), splitting)
	if diff := cmp.Diff(whole, split); diff != "" {
		t.Errorf("(-whole +split):\n%s", diff)
	}
}

func TestANewResourceChangesOnePiece(t *testing.T) {
	before := generate(t, manyResources(40), splitting)
	after := generate(t, manyResources(41), splitting)
	if count := len(pathsInPieces(before)); count < 40 {
		t.Fatalf("only %d files are in pieces", count)
	}
	changed := slices.DeleteFunc(pathsInPieces(after), func(path string) bool { return before[path] == after[path] })
	if len(changed) != 2 {
		t.Errorf("want only the resource's file and its piece's types to change, got %q", changed)
	}
}

func TestAPackageWithAnOverlayStaysWhole(t *testing.T) {
	options := splitting
	options.Overlays = []string{"p/extra.go"}
	_, diagnostics := planned(t, manyResources(40), options)
	if len(diagnostics) != 1 || diagnostics[0].Code != "unsplit-module" {
		t.Errorf("got %v, want one warning", diagnostics)
	}
	files := generate(t, manyResources(40), options)
	if paths := pathsInPieces(files); len(paths) > 0 {
		t.Errorf("the SDK has the pieces %q", paths)
	}
}

func TestPiecesAndFacadesAreMarked(t *testing.T) {
	sdk, _ := planned(t, manyResources(40), splitting)
	declaredName := regexp.MustCompile(`(Thing|Part)\d+`)
	var checked int
	for _, file := range sdk.Files {
		marked := file.Marked()
		for i, line := range slices.Collect(strings.Lines(marked.Text)) {
			name := declaredName.FindString(line)
			if name == "" {
				continue
			}
			checked++
			mark := marked.Marks[i]
			want := model.DeclOf(mark.Of)
			if property, isProperty := mark.Member.(*model.Property); isProperty && name != want.Name {
				want = property.Type.Decl()
			}
			if want == nil || want.Name != name {
				t.Errorf("%s:%d is marked with %s: %s", file.Path, i+1, mark.Subject().Label(), line)
			}
		}
	}
	if checked == 0 {
		t.Error("no line names a resource or a type")
	}
}
