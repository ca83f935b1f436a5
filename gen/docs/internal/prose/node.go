// Package prose holds formatted text as a tree. It reads the tree from descriptions, and writes it as HTML or as
// Markdown. The tree has no node for raw markup, so any markup in a schema comes out as text.
package prose

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// Kind says what a node is, and so what its fields mean.
type Kind uint8

// The kinds before Paragraph are inline, and the others are blocks.
const (
	Text Kind = iota
	CodeSpan
	Emphasis
	Strong
	// Link leads to Target, which is a URL that is safe to follow.
	Link
	// Image shows Target, which is a file of the site, and has Text as its alternative text.
	Image
	Break
	// Choice holds a Group for each language's version of some text, inline or as blocks. Markdown shows the first.
	Choice
	// Group only holds its children.
	Group

	Paragraph
	// Heading has a Level, and its anchor as Target if it has one.
	Heading
	// Code has its language as Target. Code that has links has children in place of its Text.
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
	// Examples is like a Choice of blocks, but Markdown shows every group.
	Examples
	// Hint is a paragraph about the language chooser. Markdown has no chooser, and so omits hints.
	Hint
)

// Node is a piece of formatted text.
type Node struct {
	Kind Kind
	// In holds the languages for which a top-level block, or a group in a choice, is shown. Zero means all languages.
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

// Styled returns a node that holds only text.
func Styled(kind Kind, text string) Node { return New(kind, Plain(text)) }

// HintFor returns a hint for the readers who chose one of some languages.
func HintFor(languages markup.Set, text string) Node {
	return Node{Kind: Hint, In: languages, Children: []Node{Plain(text)}}
}

// LinkTo returns a link.
func LinkTo(target string, children ...Node) Node {
	return Node{Kind: Link, Target: target, Children: children}
}

// For returns a group that is shown for some languages.
func For(languages markup.Set, children ...Node) Node {
	return Node{Kind: Group, In: languages, Children: children}
}

// Words returns the unformatted text of nodes in a language. If a choice lacks that language, its first group counts.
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

// Keys returns the values that some languages have in the language chooser.
func Keys(known markup.Languages, set markup.Set) []string {
	return known.List(set, func(language *markup.Language) string { return language.Key })
}

// Titles lists languages in words, such as "TypeScript, Python and Go".
func Titles(known markup.Languages, set markup.Set) string {
	titles := known.List(set, func(language *markup.Language) string { return language.Title })
	return english.List(titles)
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
