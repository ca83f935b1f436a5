// Package commonmark parses Markdown with tables, in time that grows with the length of the text.
//
// The parser that it wraps takes quadratic time over markup that is never closed, or that nests without end. Past the
// limits here such markup is read as plain text. What people write stays far below them.
package commonmark

import (
	"slices"

	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// Options say what is markup, besides tables and what CommonMark has.
type Options struct {
	// TagsAreText reads HTML as plain text.
	TagsAreText bool
	// BareLinks makes a link of a web address that stands in the text.
	BareLinks bool
}

// NewParser returns a parser, which is safe for concurrent use.
func NewParser(options Options) parser.Parser {
	blocks := parser.DefaultBlockParsers()
	inlines := parser.DefaultInlineParsers()
	if options.TagsAreText {
		blocks = without(blocks, parser.NewHTMLBlockParser())
		inlines = without(inlines, parser.NewRawHTMLParser())
	}
	if options.BareLinks {
		inlines = append(inlines, util.Prioritized(extension.NewLinkifyParser(), 999))
	}
	for i, block := range blocks {
		if block.Value == parser.NewBlockquoteParser() || block.Value == parser.NewListParser() {
			blocks[i].Value = shallow{block.Value.(parser.BlockParser)}
		}
	}
	for i, inline := range inlines {
		inlines[i].Value = metered{inline.Value.(parser.InlineParser)}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(
			util.Prioritized(bounded{parser.LinkReferenceParagraphTransformer, definitionsCost}, 100),
			util.Prioritized(bounded{extension.NewTableParagraphTransformer(), tableCost}, 200),
		),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}
