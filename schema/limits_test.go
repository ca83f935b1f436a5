package schema

import (
	"fmt"
	"strings"
	"testing"
)

func wantError(t *testing.T, text, want string) {
	t.Helper()
	_, diagnostics := loadText(t, text, Options{})
	if len(diagnostics) != 1 || !strings.Contains(diagnostics[0].String(), want) {
		t.Errorf("got %v, want one error with %q", diagnostics, want)
	}
}

func TestNestingLimit(t *testing.T) {
	for _, form := range [][2]string{
		{`{"type": "array", "items": `, `}`},
		{`{"type": "object", "additionalProperties": `, `}`},
		{`{"oneOf": [{"type": "number"}, `, `]}`},
	} {
		nested := func(levels int) string {
			return `{"name": "deep", "config": {"variables": {"v": ` +
				strings.Repeat(form[0], levels) + `{"type": "string"}` + strings.Repeat(form[1], levels) + `}}}`
		}
		mustLoad(t, nested(64))
		wantError(t, nested(65), "past the limit of 64 levels")
		wantError(t, nested(50_000), "past the limit of 64 levels")
	}
	wantError(t, `{"name": "deep", "language": {"go": `+strings.Repeat("[", 50_000), "nested too deeply")
}

func TestAliasLimit(t *testing.T) {
	laughs := "name: laughs\nx-0: &a0 [ha, ha]\n"
	for i := range 60 {
		laughs += fmt.Sprintf("x-%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	wantError(t, laughs, "schema:19:19: error: YAML aliases expand past the limit")

	long := "name: long\nx-text: &t " + strings.Repeat("a", 100_000) +
		"\nkeywords: [" + strings.Repeat("*t, ", 1000) + "]"
	wantError(t, long, "YAML aliases expand past the limit")
}

func TestErrorsAreBounded(t *testing.T) {
	_, diagnostics := loadText(t, `{"name": "a", "keywords": [`+strings.Repeat("1,", 20_000)+`1]}`, Options{})
	last := diagnostics[len(diagnostics)-1]
	if len(diagnostics) != 10_001 || last.Message != "stopped after 10000 errors" {
		t.Errorf("%d diagnostics, of which the last is %s", len(diagnostics), last)
	}
}

// lattice returns a schema with 2^levels routes from its resource to its last type.
// The arguments first and last are extra properties for the first and the last type.
func lattice(levels int, first, last string) string {
	var text strings.Builder
	text.WriteString("name: l\nresources: {l:index:R: {properties: {top: {$ref: '#/types/l:index:T0'}}}}\ntypes:\n")
	for i := range levels {
		fmt.Fprintf(&text, "  l:index:T%d: {type: object, required: [a, b], properties: {%s "+
			"a: &r%[1]d {$ref: '#/types/l:index:T%[3]d'}, b: *r%[1]d}}\n", i, first, i+1)
		first = ""
	}
	fmt.Fprintf(&text, "  l:index:T%d: {type: object, properties: {%s}}\n", levels, last)
	return text.String()
}

// TestLattice would not end if any step followed every route.
func TestLattice(t *testing.T) {
	const mark = "id: {type: string, replaceOnChanges: true},"
	pkg := mustLoad(t, lattice(80, mark, ""))
	if paths := pkg.Resources[0].ReplacePaths; len(paths) != 1 || paths[0] != "top.id" {
		t.Errorf("paths %v", paths)
	}
	if !pkg.Objects[0].Properties[0].Required {
		t.Error("a required property became optional")
	}
	wantError(t, lattice(20, "", mark), "more than 200000 steps")

	// The limit is for the whole package. Each of these three resources is within it by itself.
	oneResource := lattice(15, "", mark)
	mustLoad(t, oneResource)
	const body = "{properties: {top: {$ref: '#/types/l:index:T0'}}}"
	threeResources := strings.Replace(oneResource, body, "&one "+body+", l:index:S: *one, l:index:U: *one", 1)
	wantError(t, threeResources, "with resource l:index:U")
}
