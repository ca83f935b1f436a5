// Package prose holds formatted text as a tree, reads it from descriptions, and writes it as HTML
// or Markdown. The tree has no node for raw markup, so whatever a schema says comes out as text.
package prose

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Kind is the sort of a node.
type Kind uint8

// The kinds of node. Those before Paragraph are inline.
const (
	Text Kind = iota
	CodeSpan
	Emphasis
	Strong
	// Link leads to Target, which is a URL that is safe to follow.
	Link
	// Image shows Target, which is a file of the site, and has Text in place of it.
	Image
	Break
	// Choice holds a Group for each way to read something, inline or as blocks. Markdown has the first.
	Choice
	// Group is its children.
	Group

	Paragraph
	// Heading has a Level, and its anchor as Target if it has one.
	Heading
	// Code has its language as Target. If it has children, they are its Text again, with links.
	Code
	Quote
	// List is numbered from Level, or has bullets if that is negative.
	List
	Item
	Rule
	// Table holds rows, of which the first is the head.
	Table
	Row
	// Cell has its alignment as Target.
	Cell
	// Examples is a Choice of blocks, all of which Markdown has.
	Examples
	// Hint is a paragraph about the language chooser, which Markdown lacks.
	Hint
)

// Node is a piece of formatted text.
type Node struct {
	Kind Kind
	// In is the languages for which an outermost block, or a group in a choice, is shown. Zero means all.
	In       markup.Set
	Level    int
	Text     string
	Target   string
	Children []Node
}

// Plain returns text as a node.
func Plain(text string) Node { return Node{Kind: Text, Text: text} }

// Literal returns inline code.
func Literal(text string) Node { return Node{Kind: CodeSpan, Text: text} }

// New returns a node that holds others.
func New(kind Kind, children ...Node) Node { return Node{Kind: kind, Children: children} }

// LinkTo returns a link.
func LinkTo(target string, children ...Node) Node {
	return Node{Kind: Link, Target: target, Children: children}
}

// For returns one way to read something.
func For(languages markup.Set, children ...Node) Node {
	return Node{Kind: Group, In: languages, Children: children}
}

// Words returns the text of nodes without its format, as the given language reads it.
// A language that a choice lacks gets the first.
func Words(language markup.Set, nodes ...Node) string {
	var out strings.Builder
	writeWords(&out, language, nodes)
	return out.String()
}

func writeWords(out *strings.Builder, language markup.Set, nodes []Node) {
	for _, n := range nodes {
		switch n.Kind {
		case Break:
			out.WriteByte(' ')
		case Choice:
			writeWords(out, language, chosen(language, n).Children)
		case Text, CodeSpan, Code:
			out.WriteString(n.Text)
		default:
			writeWords(out, language, n.Children)
		}
	}
}

func chosen(language markup.Set, choice Node) Node {
	for _, group := range choice.Children {
		if group.In&language != 0 {
			return group
		}
	}
	return choice.Children[0]
}

// Slug returns text as an anchor: lower-case ASCII letters, digits and "_", with single hyphens between words.
func Slug(text string) string {
	slug := make([]byte, 0, len(text))
	for _, c := range []byte(text) {
		switch {
		case c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c == '_':
			slug = append(slug, c)
		case c >= 'A' && c <= 'Z':
			slug = append(slug, c-'A'+'a')
		case len(slug) > 0 && slug[len(slug)-1] != '-':
			slug = append(slug, '-')
		}
	}
	return strings.TrimSuffix(string(slug), "-")
}
