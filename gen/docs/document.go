package docs

import (
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// document is the content of a page, with nothing left to decide but its format.
type document struct {
	page  *page
	title prose.Node
	// subtitle is a line under the title, such as the token.
	subtitle []prose.Node
	sections []section
}

// section has its parts in the order in which they are printed. Any can be missing.
type section struct {
	heading *prose.Node
	// names are what the SDKs call the subject of the section.
	names       []form
	deprecation []prose.Node
	body        []prose.Node
	entries     []entry
	// folded are entries that few readers need, under a summary that says what they are.
	foldSummary string
	folded      []entry
	links       []listedLink
}

// entry is a property, or a member of an enum.
type entry struct {
	anchor string
	// schema is for the languages that are in none of the SDKs' forms, of which there may be none.
	schema form
	forms  []form
	flags  []flag
	// facts are short statements, such as the default.
	facts       [][]prose.Node
	deprecation []prose.Node
	body        []prose.Node
}

// form is a name and a type as some languages spell them.
type form struct {
	in   markup.Set
	name string
	typ  []prose.Node
	// declared is an entry as an SDK would declare it, in its syntax.
	declared api.Phrase
	syntax   *api.Syntax
}

// flag shows at a glance. Its first word is its class in the style sheet.
type flag string

const (
	required   flag = "required"
	optional   flag = "may be unset"
	secret     flag = "secret"
	replaces   flag = "forces replacement"
	deprecated flag = "deprecated"
)

// listedLink leads to another page.
type listedLink struct {
	link       prose.Node
	summary    []prose.Node
	deprecated bool
}

func heading(level int, anchor string, title ...prose.Node) *prose.Node {
	return &prose.Node{Kind: prose.Heading, Level: level, Target: anchor, Children: title}
}

func paragraph(inlines ...prose.Node) prose.Node { return prose.New(prose.Paragraph, inlines...) }

func sentence(text string) prose.Node { return paragraph(prose.Plain(text)) }

func hint(in markup.Set, inlines ...prose.Node) prose.Node {
	return prose.Node{Kind: prose.Hint, In: in, Children: inlines}
}

func code(language, text string) prose.Node {
	return prose.Node{Kind: prose.Code, Target: language, Text: strings.TrimRight(text, "\n")}
}

// joined puts a separator between nodes.
func joined(nodes []prose.Node, separator string) []prose.Node {
	var out []prose.Node
	for i, n := range nodes {
		if i > 0 {
			out = append(out, prose.Plain(separator))
		}
		out = append(out, n)
	}
	return out
}

// codeBuilder keeps each run of text between other nodes in one node, which the highlighting needs.
type codeBuilder struct {
	nodes []prose.Node
	text  strings.Builder
}

func (b *codeBuilder) add(n prose.Node) { b.nodes = append(b.finish(), n) }

func (b *codeBuilder) finish() []prose.Node {
	if b.text.Len() > 0 {
		b.nodes = append(b.nodes, prose.Plain(b.text.String()))
		b.text.Reset()
	}
	return b.nodes
}
