package prose

import (
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/sdkgen/sdkgen/internal/markup"
)

// commonMark parses Markdown with tables and bare URLs, and without HTML, so that a tag is text.
var commonMark = parser.NewParser(
	parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
	parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
	parser.WithInlineParsers(util.Prioritized(extension.NewLinkifyParser(), 999)),
	parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}

// A reference passes through the parser as its index between two characters that descriptions lack.
const (
	referenceStart = "\x0e"
	referenceEnd   = "\x0f"
)

// converter makes nodes of the parts of one description.
type converter struct {
	references []Node
	// definitions are the link definitions of all parts.
	definitions  map[string]parser.Reference
	hasFragments bool

	source   []byte
	language markup.Set
}

// sharedDefinitions lets a part use a link that another part defines.
type sharedDefinitions struct {
	parser.Context
	definitions map[string]parser.Reference
}

func (s sharedDefinitions) Reference(label string) (parser.Reference, bool) {
	if definition, found := s.definitions[label]; found {
		return definition, true
	}
	return s.Context.Reference(label)
}

func (c *converter) collectDefinitions(parts []markup.Part) {
	c.definitions = map[string]parser.Reference{}
	for _, part := range slices.Backward(parts) {
		if source := part.Variants[0].Text; strings.Contains(source, "]:") {
			context := parser.NewContext()
			commonMark.Parse(text.NewReader([]byte(source)), parser.WithContext(context))
			for _, definition := range context.References() {
				c.definitions[util.ToLinkReference(definition.Label())] = definition
			}
		}
	}
}

// convertPart returns a group for each variant.
func (c *converter) convertPart(part markup.Part) []Node {
	groups := make([]Node, len(part.Variants))
	for i, variant := range part.Variants {
		c.source, c.language = []byte(variant.Text), variant.In.First()
		context := sharedDefinitions{parser.NewContext(), c.definitions}
		groups[i] = For(variant.In, c.blocks(commonMark.Parse(text.NewReader(c.source), parser.WithContext(context)))...)
	}
	return groups
}

func (c *converter) blocks(parent ast.Node) []Node {
	blocks := make([]Node, 0, parent.ChildCount())
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		// What is left of a link definition is empty.
		if block := c.block(child); block.Kind != Paragraph || len(block.Children) > 0 {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func (c *converter) block(n ast.Node) Node {
	switch n := n.(type) {
	case *ast.Heading:
		return Node{Kind: Heading, Level: max(n.Level, 2), Children: c.inlines(n)}
	case *ast.FencedCodeBlock:
		return c.code(n, strings.ToLower(string(n.Language(c.source))))
	case *ast.CodeBlock:
		return c.code(n, "")
	case *ast.Blockquote:
		return New(Quote, c.blocks(n)...)
	case *ast.List:
		if n.IsOrdered() {
			return Node{Kind: List, Level: n.Start, Children: c.blocks(n)}
		}
		return Node{Kind: List, Level: -1, Children: c.blocks(n)}
	case *ast.ListItem:
		return New(Item, c.blocks(n)...)
	case *ast.ThematicBreak:
		return New(Rule)
	case *tables.Table:
		return New(Table, c.blocks(n)...)
	case *tables.TableHeader, *tables.TableRow:
		return New(Row, c.blocks(n)...)
	case *tables.TableCell:
		return Node{Kind: Cell, Target: alignments[n.Alignment], Children: c.inlines(n)}
	default:
		return New(Paragraph, c.inlines(n)...)
	}
}

var alignments = map[tables.Alignment]string{tables.AlignRight: "right", tables.AlignCenter: "center"}

func (c *converter) code(n ast.Node, language string) Node {
	code := strings.TrimRight(string(n.Lines().Value(c.source)), " \n")
	return Node{Kind: Code, Target: language, Text: c.withNames(code)}
}

// inlines joins the runs of text that the parser cut at each character that might have been markup.
func (c *converter) inlines(parent ast.Node) []Node {
	var nodes []Node
	var run []byte
	flush := func() { nodes, run = c.appendText(nodes, unescape(run)), run[:0] }
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		t, isText := child.(*ast.Text)
		if !isText {
			flush()
			nodes = append(nodes, c.inline(child))
			continue
		}
		run = append(run, t.Value(c.source)...)
		if t.HardLineBreak() {
			flush()
			nodes = append(nodes, New(Break))
		} else if t.SoftLineBreak() {
			run = append(run, ' ')
		}
	}
	flush()
	return nodes
}

func (c *converter) inline(n ast.Node) Node {
	switch n := n.(type) {
	case *ast.CodeSpan:
		return c.codeSpan(n)
	case *ast.Emphasis:
		if n.Level > 1 {
			return New(Strong, c.inlines(n)...)
		}
		return New(Emphasis, c.inlines(n)...)
	case *ast.Link:
		return c.link(unescape(n.Destination), c.inlines(n))
	case *ast.Image:
		// A page fetches nothing from elsewhere.
		return c.link(unescape(n.Destination), c.inlines(n))
	case *ast.AutoLink:
		return c.autoLink(n)
	default:
		return New(Group, c.inlines(n)...)
	}
}

func (c *converter) codeSpan(n ast.Node) Node {
	var code []byte
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if t, isText := child.(*ast.Text); isText {
			code = append(code, t.Value(c.source)...)
		}
	}
	// A reference is a link in code already.
	if pieces := c.appendText(nil, string(code)); len(pieces) == 1 && pieces[0].Kind != Text {
		return pieces[0]
	}
	return Literal(c.withNames(strings.ReplaceAll(string(code), "\n", " ")))
}

func (c *converter) autoLink(n *ast.AutoLink) Node {
	label := c.withNames(string(n.Label(c.source)))
	if n.AutoLinkType == ast.AutoLinkEmail {
		return Plain(label) // nearly always a made-up address, or git@host
	}
	if target := safeURL(string(n.URL(c.source))); target != "" {
		return LinkTo(target, Plain(label))
	}
	if strings.HasPrefix(label, "ftp://") || strings.HasPrefix(label, "http") || strings.HasPrefix(label, "www.") {
		return Plain(label)
	}
	return Plain("<" + label + ">") // such as <owner:name>
}

func (c *converter) link(destination string, label []Node) Node {
	if len(label) == 0 {
		label = []Node{Plain(c.withNames(destination))}
	}
	if strings.HasPrefix(destination, "#") {
		c.hasFragments = true
		return LinkTo(destination, Unlinked(label)...)
	}
	if target := safeURL(destination); target != "" {
		return LinkTo(target, Unlinked(label)...)
	}
	return New(Group, label...)
}

// Unlinked returns the nodes with only the text of their links.
func Unlinked(nodes []Node) []Node {
	nodes = slices.Clone(nodes)
	for i := range nodes {
		if nodes[i].Kind == Link {
			nodes[i].Kind = Group
		}
		nodes[i].Children = Unlinked(nodes[i].Children)
	}
	return nodes
}

// URL returns a link to an address from a schema, or only its label if the address is not safe.
func URL(address, label string) Node {
	if target := safeURL(address); target != "" {
		return LinkTo(target, Plain(label))
	}
	return Plain(label)
}

// safeURL returns "" unless the address is one on the web or for mail. Descriptions are written
// for Pulumi's site, which is where their paths from the root lead.
func safeURL(address string) string {
	if strings.HasPrefix(address, "/docs/") || strings.HasPrefix(address, "/registry/") {
		address = "https://www.pulumi.com" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "mailto" && (parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "") {
		return ""
	}
	return string(util.URLEscape([]byte(address), false))
}

func (c *converter) appendText(nodes []Node, text string) []Node {
	for text != "" {
		before, rest, _ := strings.Cut(text, referenceStart)
		if before != "" {
			nodes = append(nodes, Plain(before))
		}
		var digits string
		digits, text, _ = strings.Cut(rest, referenceEnd)
		if index, err := strconv.Atoi(digits); err == nil && index >= 0 && index < len(c.references) {
			nodes = append(nodes, c.references[index])
		}
	}
	return nodes
}

// withNames spells the references in code, which cannot hold a link.
func (c *converter) withNames(code string) string {
	if !strings.Contains(code, referenceStart) {
		return code
	}
	return Words(c.language, c.appendText(nil, code)...)
}

// unescape resolves backslashes and character references.
func unescape(source []byte) string {
	text := string(source)
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && util.IsPunct(text[i+1]) {
			i++
		} else if value, length := entity(text[i:]); length > 0 {
			out.WriteString(value)
			i += length - 1
			continue
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// entity reads a reference such as &amp; at the start of text. One to a control character stays as written.
func entity(text string) (value string, length int) {
	const longest = 32
	if text[0] != '&' {
		return "", 0
	}
	length = strings.IndexAny(text[1:min(len(text), longest)], "; &") + 2
	value = html.UnescapeString(text[:length])
	if text[length-1] != ';' || value[0] < ' ' || len(value) > 1 && strings.HasSuffix(value, ";") {
		return "", 0
	}
	return value, length
}
