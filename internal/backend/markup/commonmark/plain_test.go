package commonmark_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/sdkgen/sdkgen/internal/backend/markup/commonmark"
)

var parsers = []parser.Parser{
	commonmark.NewParser(commonmark.Options{}),
	commonmark.NewParser(commonmark.Options{TagsAreText: true, BareLinks: true}),
}

// randomText joins a few of the given fragments.
func randomText(random *rand.Rand, fragments []string) string {
	var out strings.Builder
	for range random.IntN(8) {
		out.WriteString(fragments[random.IntN(len(fragments))])
	}
	return out.String()
}

// onlyBlock returns the block that a text consists of, or nil if there are more.
func onlyBlock(p parser.Parser, markdown string) ast.Node {
	root := p.Parse(text.NewReader([]byte(markdown)))
	if root.ChildCount() != 1 {
		return nil
	}
	return root.FirstChild()
}

// parsePieces is SplitPlain by a parser. It returns nil if the parser finds other markup.
func parsePieces(p parser.Parser, markdown string) []string {
	paragraph, isParagraph := onlyBlock(p, markdown).(*ast.Paragraph)
	if !isParagraph {
		return nil
	}
	pieces := []string{""}
	for node := paragraph.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			pieces[len(pieces)-1] += string(node.Value([]byte(markdown)))
		case *ast.CodeSpan:
			pieces = append(pieces, string(node.FirstChild().(*ast.Text).Value([]byte(markdown))), "")
		default:
			return nil
		}
	}
	return pieces
}

func TestSplitPlainAgreesWithTheParser(t *testing.T) {
	fragments := []string{
		"a", "b", "1", "é", "\u00a0", " ", " ", "`", "`", "`x`", "_", "*", "[", "](", ")", "<", ">", "!", "#", "|", "-",
		":", "/", ".", "~", "\n", "\t", `\`, "www", "www.a.com", "http", "://a.com", "a@b.com", "<b>",
	}
	random := rand.New(rand.NewPCG(1, 2))
	withCode := 0
	for range 100_000 {
		markdown := "a" + randomText(random, fragments)
		got := commonmark.SplitPlain(markdown)
		if got == nil {
			continue
		}
		if len(got) > 1 {
			withCode++
		}
		for _, p := range parsers {
			if want := parsePieces(p, markdown); !slices.Equal(got, want) {
				t.Fatalf("%q is split into %q, but the parser finds %q", markdown, got, want)
			}
		}
	}
	if withCode < 1000 {
		t.Errorf("only %d texts with code were split", withCode)
	}
}

func TestCutFenceAgreesWithTheParser(t *testing.T) {
	fragments := []string{"go", "\n", "\n", "\n", " ", "    ", "\t", "`", "```", "~~~", "# a", "|", `\`, "&lt;"}
	random := rand.New(rand.NewPCG(3, 4))
	fences := 0
	for range 50_000 {
		markdown := "```" + randomText(random, fragments) + "```"
		language, code, isFence := commonmark.CutFence(markdown)
		if !isFence {
			continue
		}
		fences++
		source := []byte(markdown)
		block, isBlock := onlyBlock(parsers[1], markdown).(*ast.FencedCodeBlock)
		if !isBlock || string(block.Language(source)) != language || string(block.Lines().Value(source)) != code {
			t.Fatalf("%q is cut into %q and %q, which the parser does not find", markdown, language, code)
		}
	}
	if fences < 1000 {
		t.Errorf("only %d fences were cut", fences)
	}
}
