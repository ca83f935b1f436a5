package docs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// document is the content of a page. Only its format is left to decide.
type document struct {
	page  *page
	title prose.Node
	// subtitle is a line under the title, such as the token.
	subtitle []prose.Node
	sections []section
}

// section lists its parts in the order in which they are printed. Any part can be missing.
type section struct {
	heading *prose.Node
	// sdkNames has a group for each SDK, which says what that SDK calls the subject of the section.
	sdkNames    []prose.Node
	deprecation []prose.Node
	body        []prose.Node
	entries     []entry
	// foldedEntries are entries that few readers need. They are hidden under foldSummary.
	foldSummary   string
	foldedEntries []entry
	links         []pageLink
}

// entry describes a property, or a member of an enum.
type entry struct {
	anchor string
	// inSchema is shown for the languages that have no spelling in inSDKs.
	inSchema spelling
	inSDKs   []spelling
	flags    []flag
	// facts are short statements, such as the default value.
	facts       []prose.Node
	deprecation []prose.Node
	body        []prose.Node
}

// spelling is the name and the type of an entry in some languages.
type spelling struct {
	languages markup.Set
	name      string
	typ       []prose.Node
	// typeText is typ without links, and syntax declares a name of that type. Only a property in an SDK has them.
	typeText string
	syntax   *api.Syntax
}

// flag is a badge beside an entry's name. Its first word is its class in the style sheet.
type flag string

const (
	requiredFlag   flag = "required"
	optionalFlag   flag = "may be unset"
	secretFlag     flag = "secret"
	replacesFlag   flag = "forces replacement"
	deprecatedFlag flag = "deprecated"
)

// pageLink is an item in a list of other pages.
type pageLink struct {
	link         prose.Node
	summary      []prose.Node
	isDeprecated bool
}

func heading(level int, anchor, title string) *prose.Node {
	return &prose.Node{Kind: prose.Heading, Level: level, Target: anchor, Children: []prose.Node{prose.Plain(title)}}
}

func paragraph(inlines ...prose.Node) prose.Node { return prose.New(prose.Paragraph, inlines...) }

func group(inlines ...prose.Node) prose.Node { return prose.New(prose.Group, inlines...) }

func sentence(text string) prose.Node { return paragraph(prose.Plain(text)) }

func textLink(url, text string) prose.Node { return prose.LinkTo(url, prose.Plain(text)) }

func codeBlock(language, text string) prose.Node {
	return prose.Node{Kind: prose.Code, Target: language, Text: strings.TrimRight(text, "\n")}
}

// addExample adds the blocks for one SDK to a node of the kind Examples.
func addExample(examples *prose.Node, sdk *sdkView, blocks ...prose.Node) {
	examples.In |= sdk.languageSet
	examples.Children = append(examples.Children, prose.For(sdk.languageSet, blocks...))
}

// joined puts a separator between nodes.
func joined(nodes []prose.Node, separator string) []prose.Node {
	if len(nodes) < 2 {
		return slices.Clip(nodes)
	}
	out := make([]prose.Node, 0, 2*len(nodes)+1)
	for i, n := range nodes {
		if i > 0 {
			out = append(out, prose.Plain(separator))
		}
		out = append(out, n)
	}
	return out
}

// codeBuilder builds code that has links in it. It keeps each run of text in one node, as the highlighter needs.
type codeBuilder struct {
	nodes []prose.Node
	// text is the run that follows the nodes.
	text string
}

// add adds some code. nodeFor returns the node for a name in the code, unless that name is plain text.
func (b *codeBuilder) add(code *spelledCode, nodeFor func(name spelledName, text string) (prose.Node, bool)) {
	b.nodes = slices.Grow(b.nodes, 2*len(code.names)+1)
	var added int32
	for _, name := range code.names {
		node, isSpecial := nodeFor(name, code.text[name.start:name.end])
		if isSpecial {
			b.text += code.text[added:name.start]
			b.nodes = append(b.finish(), node)
			added = name.end
		}
	}
	b.text += code.text[added:]
}

func (b *codeBuilder) finish() []prose.Node {
	if b.text != "" {
		b.nodes = append(b.nodes, prose.Plain(b.text))
		b.text = ""
	}
	return b.nodes
}
