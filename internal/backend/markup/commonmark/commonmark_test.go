package commonmark_test

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/sdkgen/sdkgen/internal/backend/markup/commonmark"
)

// survey counts the nodes of each kind, and returns the depth of the deepest.
func survey(markdown string) (counts map[string]int, depth int) {
	counts = map[string]int{}
	var visit func(ast.Node, int)
	visit = func(node ast.Node, level int) {
		counts[node.Kind().String()]++
		depth = max(depth, level)
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child, level+1)
		}
	}
	parser := commonmark.NewParser(commonmark.Options{BareLinks: true})
	visit(parser.Parse(text.NewReader([]byte(markdown))), 0)
	return counts, depth
}

// The code span at the end is found only if the parser is still looking for markup by then.
func TestParsingStopsLookingForMarkupThatIsNeverClosed(t *testing.T) {
	for _, opener := range []string{"[a](", "![a](", "[a](<", "[a][", "<a ", "<!--", "a* ", "*a_ ", "(a"} {
		for times, want := range map[int]int{20: 1, 30000: 0} {
			counts, _ := survey("x " + strings.Repeat(opener, times) + "\n\n`code`")
			if counts["CodeSpan"] != want {
				t.Errorf("after %d times %q: %d code spans, want %d", times, opener, counts["CodeSpan"], want)
			}
		}
	}
}

func TestNestingIsBounded(t *testing.T) {
	for _, opener := range []string{"> ", "- ", "1. ", "> - "} {
		_, depth := survey(strings.Repeat(opener, 30000) + "a")
		if depth < 30 || depth > 40 {
			t.Errorf("%q nests %d deep", opener, depth)
		}
	}
}

func TestATableIsNotFilledWithoutEnd(t *testing.T) {
	counts, _ := survey(strings.Repeat("|a", 3000) + "\n" + strings.Repeat("|-", 3000) + strings.Repeat("\nb", 3000))
	if counts["TableCell"] != 0 {
		t.Errorf("there are %d cells", counts["TableCell"])
	}
}

func TestLongTextKeepsItsMarkup(t *testing.T) {
	paragraph := strings.Repeat("`a`, **b**, [c](https://example.com) and snake_case, ", 500)
	table := "|a|b|\n|-|-|\n" + strings.Repeat("|`a`|b [1] < 2|\n", 3000)
	counts, _ := survey(paragraph + "\n\n" + table)
	for kind, want := range map[string]int{"CodeSpan": 3500, "Emphasis": 500, "Link": 500, "TableRow": 3000} {
		if counts[kind] != want {
			t.Errorf("%d of %s, want %d", counts[kind], kind, want)
		}
	}
}
