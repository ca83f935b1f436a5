package diff_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
)

// A comparison that doubles its work at each level would make this test time out.
func TestDeeplyNestedUnions(t *testing.T) {
	nested := func(level, leaf string) string {
		for range 30 {
			leaf = fmt.Sprintf(level, leaf)
		}
		return "resources: {'shop:index:Box': {inputProperties: {a: " + leaf + "}, properties: {b: " + leaf + "}}}"
	}
	const (
		inOrder  = "{oneOf: [{type: array, items: %s}, {type: boolean}]}"
		reversed = "{oneOf: [{type: boolean}, {type: array, items: %s}]}"
	)
	old := nested(inOrder, "{type: string}")
	for name, want := range map[string]struct {
		schema string
		breaks int
	}{
		"reordered":             {nested(reversed, "{type: string}"), 0},
		"retyped":               {nested(inOrder, "{type: integer}"), 2},
		"retyped and reordered": {nested(reversed, "{type: integer}"), 2},
	} {
		result := difftest.Case{Old: old, New: want.schema}.Compare(t)
		breaks := result.Count(diff.Breaking, "nodejs")
		if breaks != want.breaks {
			t.Errorf("%s: %d breaks in Node.js, want %d\n%s", name, breaks, want.breaks, describe(result))
		}
	}
}

func TestWorkDoesNotGrowWithTheSquareOfAUnion(t *testing.T) {
	allocations := func(size int) float64 {
		var types, members []string
		for i := range size {
			token := fmt.Sprint("shop:index:Lid", i)
			types = append(types, token+": {type: object, properties: {size: {type: string}}}")
			members = append(members, "{$ref: '#/types/"+token+"'}")
		}
		lid := "{lid: {oneOf: [" + strings.Join(members, ", ") + "]}}"
		schema := "types: {" + strings.Join(types, ", ") + "}\n" +
			"resources: {shop:index:Box: {inputProperties: " + lid + ", properties: " + lid + "}}"
		return testing.AllocsPerRun(1, func() { difftest.Case{Old: schema, New: schema}.Compare(t) })
	}
	if growth := allocations(400) / allocations(40); growth > 12 {
		t.Errorf("ten times the members take %.0f times the allocations", growth)
	}
}

func TestWitnessesDoNotGrowWithTheSquareOfTheInputs(t *testing.T) {
	schema := func(stem string) string {
		var names []string
		for i := range 300 {
			names = append(names, fmt.Sprint(stem, i))
		}
		inputs := strings.Join(names, ": {type: string}, ") + ": {type: string}"
		return "resources:\n  shop:index:Box: {inputProperties: {" + inputs + "}, requiredInputs: [" +
			strings.Join(names, ", ") + "]}\n  shop:index:Crate: {inputProperties: {" + stem + ": {type: string}}}"
	}
	result := difftest.Case{Old: schema("old"), New: schema("new")}.Compare(t)
	size := 0
	for i := range result.Changes {
		for _, w := range result.Changes[i].Witnesses() {
			size += len(w.Code)
		}
	}
	if size > 400<<10 {
		t.Errorf("the witnesses take %d bytes", size)
	}
	for _, token := range []string{"shop:index:Box", "shop:index:Crate"} {
		first := slices.IndexFunc(result.Changes, func(c diff.Change) bool { return c.Token == token })
		if got := len(result.Changes[first].Witnesses()); got != len(result.Languages) {
			t.Errorf("the first change of %s has %d witnesses", token, got)
		}
	}
}
