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

// writer renders one text. It writes a heading as strong text, since no format accepts heading tags everywhere.
type writer struct {
	*Dialect
	strings.Builder
	source []byte
	// openTags has the end tag of each inline element that is open, since no element may be nested in itself.
	openTags []string
}

func (d *Dialect) render(markdown string) string {
	w := writer{Dialect: d, source: []byte(markdown)}
	w.Grow(len(markdown) + len(markdown)/8)
	document := markdownParser.Parse(gtext.NewReader(w.source))
	w.blocks(document)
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
		w.within(w.List(node.IsOrdered(), node.Start), w.items, node)
	case *ast.Blockquote:
		w.within(w.Quote, w.blocks, node)
	case *ast.ThematicBreak:
		w.WriteString(w.Rule)
	case *east.Table:
		w.within(w.Table, w.rows, node)
	default:
		if isFirst {
			w.paragraph(node)
		} else {
			w.within(w.Paragraph, w.paragraph, node)
		}
	}
}

func (w *writer) paragraph(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		w.tag(w.Strong, node)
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
			w.within(w.Item, w.blocks, item)
			w.WriteString("\n")
		}
	}
}

func (w *writer) rows(table ast.Node) {
	w.WriteString("\n")
	for row := range children(table) {
		rowTags := w.Row
		cellTags := w.Cell
		if row.Kind() == east.KindTableHeader {
			rowTags = w.HeaderRow
			cellTags = w.HeaderCell
		}
		w.WriteString(rowTags.Before)
		for cell := range children(row) {
			w.within(cellTags, w.inlines, cell)
		}
		w.WriteString(rowTags.After + "\n")
	}
}

func (w *writer) codeBlock(lines *gtext.Segments) {
	var text strings.Builder
	text.Grow(lines.At(lines.Len()-1).Stop - lines.At(0).Start + 1)
	for _, line := range lines.Sliced(0, lines.Len()) {
		text.Write(line.Value(w.source))
	}
	code := strings.TrimRight(text.String(), "\n")
	w.WriteString(w.CodeBlock(code))
}
