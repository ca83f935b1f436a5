package doccomment

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	gtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/sdkgen/sdkgen/internal/backend/markup/commonmark"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var markdownParser = commonmark.NewParser(commonmark.Options{})

// writer turns one Markdown text into the tags of a dialect. This file has its blocks, and inline.go their contents.
type writer struct {
	strings.Builder
	dialect *Dialect
	source  []byte
	// pendingEndTags has the end tag of each inline element that is open, since no element may be nested in itself.
	pendingEndTags []string
}

func (d *Dialect) render(markdown string) string {
	w := writer{dialect: d}
	w.Grow(len(markdown) + len(markdown)/8)
	if pieces := commonmark.SplitPlain(markdown); pieces != nil {
		w.plainLine(pieces)
	} else {
		w.source = []byte(markdown)
		w.blocks(markdownParser.Parse(gtext.NewReader(w.source)))
	}
	text := strings.TrimSpace(w.String())
	return d.Finish(text)
}

// within writes a node's content between tags.
func (w *writer) within(tags printer.Around, content func(ast.Node), node ast.Node) {
	w.WriteString(tags.Before)
	content(node)
	w.WriteString(tags.After)
}

func (w *writer) blocks(parent ast.Node) {
	isFirst := true
	for node := range children(parent) {
		if w.isEmpty(node) {
			continue
		}
		// A TextBlock is the text of an item in a list that has no blank lines.
		if _, isTight := node.PreviousSibling().(*ast.TextBlock); isTight {
			w.WriteString("\n")
		} else if !isFirst {
			w.WriteString("\n\n")
		}
		w.block(node, isFirst)
		isFirst = false
	}
}

func children(parent ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
			if !yield(node) {
				return
			}
		}
	}
}

// isEmpty reports whether a node has nothing to show but white space.
func (w *writer) isEmpty(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ThematicBreak, *ast.AutoLink, *ast.String, *ast.RawHTML:
		return false
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		return node.Lines().Len() == 0
	case *ast.Text:
		text := node.Value(w.source)
		if node.IsRaw() {
			return util.IsBlank(text)
		}
		return strings.TrimSpace(unescape(text)) == ""
	}
	for child := range children(node) {
		if !w.isEmpty(child) {
			return false
		}
	}
	return true
}

func (w *writer) block(node ast.Node, isFirst bool) {
	switch node := node.(type) {
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		w.codeBlock(node.Lines())
	case *ast.List:
		w.within(w.dialect.List(node.IsOrdered(), node.Start), w.items, node)
	case *ast.Blockquote:
		w.within(w.dialect.Quote, w.blocks, node)
	case *ast.ThematicBreak:
		w.WriteString(w.dialect.Rule)
	case *east.Table:
		w.within(w.dialect.Table, w.rows, node)
	default:
		// The comment, list item or quote that holds a first paragraph already starts one.
		if isFirst {
			w.paragraph(node)
		} else {
			w.within(w.dialect.Paragraph, w.paragraph, node)
		}
	}
}

func (w *writer) paragraph(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		// Javadoc is strict about the levels of headings, and C#'s comments have none.
		w.tag(w.dialect.Strong, node)
	case *ast.HTMLBlock:
		text := node.Lines().Value(w.source)
		if node.HasClosure() {
			text = append(text, node.ClosureLine.Value(w.source)...)
		}
		w.text(strings.TrimSpace(string(text)))
	default:
		w.inlines(node)
	}
}

func (w *writer) items(list ast.Node) {
	w.WriteString("\n")
	for item := range children(list) {
		if !w.isEmpty(item) {
			w.within(w.dialect.Item, w.blocks, item)
			w.WriteString("\n")
		}
	}
}

func (w *writer) rows(table ast.Node) {
	w.WriteString("\n")
	for row := range children(table) {
		rowTags := w.dialect.Row
		cellTags := w.dialect.Cell
		if row.Kind() == east.KindTableHeader {
			rowTags = w.dialect.HeaderRow
			cellTags = w.dialect.HeaderCell
		}
		w.WriteString(rowTags.Before)
		for cell := range children(row) {
			w.within(cellTags, w.inlines, cell)
		}
		w.WriteString(rowTags.After + "\n")
	}
}

// codeBlock needs at least one line. [writer.blocks] skips a block that has none.
func (w *writer) codeBlock(lines *gtext.Segments) {
	var text strings.Builder
	text.Grow(lines.At(lines.Len()-1).Stop - lines.At(0).Start + 1)
	for _, line := range lines.Sliced(0, lines.Len()) {
		text.Write(line.Value(w.source))
	}
	code := strings.TrimRight(text.String(), "\n")
	w.WriteString(w.dialect.CodeBlock(code))
}
