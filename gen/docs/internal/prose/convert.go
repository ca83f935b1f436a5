package prose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/markup/commonmark"
)

var commonMark = commonmark.NewParser(commonmark.Options{TagsAreText: true, BareLinks: true})

// While a description is parsed, each reference is replaced by its index between these two control characters,
// which descriptions never contain.
const (
	referenceStart = "\x0e"
	referenceEnd   = "\x0f"
)

// converter turns the parts of one description from Markdown into nodes.
type converter struct {
	known      markup.Languages
	references []Node
	// definitions holds the link definitions of all parts.
	definitions      map[string]parser.Reference
	hasFragmentLinks bool
	// locate is [Reader.Locate]. It is set only for a [Page].
	locate func(destination string, isImage bool) (address string, isCopy bool)

	// source and language belong to the variant that is being converted.
	source   []byte
	language markup.Set
}

// sharedDefinitions lets a part use a link that another part defines.
type sharedDefinitions struct {
	parser.Context
	definitions map[string]parser.Reference
}

func (s sharedDefinitions) Reference(label string) (parser.Reference, bool) {
	if definition, isFound := s.definitions[label]; isFound {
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
		c.language = variant.In.First()
		groups[i] = For(variant.In, c.convertText(variant.Text)...)
	}
	return groups
}

func (c *converter) convertText(markdown string) []Node {
	if pieces := commonmark.SplitPlain(markdown); pieces != nil {
		return []Node{plainParagraph(pieces)}
	}
	if language, code, isFence := commonmark.CutFence(markdown); isFence {
		return splitImportCommands(c.code(language, code))
	}
	c.source = []byte(markdown)
	context := sharedDefinitions{Context: parser.NewContext(), definitions: c.definitions}
	root := commonMark.Parse(text.NewReader(c.source), parser.WithContext(context))
	return c.blocks(root)
}

// plainParagraph takes pieces of text and of code, which take turns.
func plainParagraph(pieces []string) Node {
	inlines := make([]Node, 0, len(pieces))
	for i, piece := range pieces {
		if i%2 == 1 {
			inlines = append(inlines, Literal(piece))
		} else if piece != "" {
			inlines = append(inlines, Plain(piece))
		}
	}
	return New(Paragraph, inlines...)
}

func (c *converter) blocks(parent ast.Node) []Node {
	blocks := make([]Node, 0, parent.ChildCount())
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		block := c.block(child)
		// A link definition leaves an empty paragraph behind.
		isEmpty := block.Kind == Paragraph && len(block.Children) == 0
		if block.Kind == Code {
			blocks = append(blocks, splitImportCommands(block)...)
		} else if !isEmpty {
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
		language := string(n.Language(c.source))
		return c.code(strings.ToLower(language), string(n.Lines().Value(c.source)))
	case *ast.CodeBlock:
		return c.code("", string(n.Lines().Value(c.source)))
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

func (c *converter) code(language, lines string) Node {
	code := strings.TrimRight(lines, " \n")
	return Node{Kind: Code, Target: language, Text: c.withNames(c.unescaped(language, code))}
}

var entities = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")

// unescaped mends a program that its author escaped for XML, as in List&lt;string&gt;.
// A string or a comment may be about such text, so it stays as it is.
func (c *converter) unescaped(fence, code string) string {
	language := c.known.OfFence(fence)
	if language == 0 || c.known.First(language).Data || !strings.Contains(code, "&") || entities.Replace(code) == code {
		return code
	}
	var out strings.Builder
	for class, token := range c.known.Lexicon(fence).Tokens(code) {
		if class == highlight.Plain {
			token = entities.Replace(token)
		}
		out.WriteString(token)
	}
	return out.String()
}

// importCommand matches the start of a "pulumi import" command, along with the comments above it.
var importCommand = regexp.MustCompile(`(?m)^(#.*\n+)*[ \t]*(\$ +)?pulumi import `)

// splitImportCommands gives each import command its own block, because a reader wants to copy just one of them.
func splitImportCommands(code Node) []Node {
	if !strings.Contains(code.Text, "pulumi import ") {
		return []Node{code}
	}
	starts := importCommand.FindAllStringIndex(code.Text, -1)
	if len(starts) == 0 || starts[0][0] > 0 {
		return []Node{code}
	}
	blocks := make([]Node, len(starts))
	for i, start := range slices.Backward(starts) {
		command := strings.TrimRight(code.Text[start[0]:], " \n")
		blocks[i] = Node{Kind: Code, Target: cmp.Or(code.Target, "sh"), Text: command}
		code.Text = code.Text[:start[0]]
	}
	return blocks
}
