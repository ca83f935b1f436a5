package doccomment

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (w *writer) inlines(parent ast.Node) {
	for node := range children(parent) {
		w.inline(node)
	}
}

func (w *writer) inline(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		w.text(unescape(node.Value(w.source)))
		if node.HardLineBreak() {
			w.WriteString(w.dialect.Break + "\n")
		} else if node.SoftLineBreak() {
			w.WriteString("\n")
		}
	case *ast.CodeSpan:
		w.codeSpan(node)
	case *ast.Emphasis:
		if node.Level == 1 {
			w.tag(w.dialect.Emphasis, node)
		} else {
			w.tag(w.dialect.Strong, node)
		}
	case *ast.Link:
		w.link(node.Destination, node)
	case *ast.Image:
		w.link(node.Destination, node)
	case *ast.AutoLink:
		label := ast.NewString(node.Label(w.source))
		node.AppendChild(node, label)
		w.link(node.URL(w.source), node)
	case *ast.String:
		w.text(string(node.Value))
	case *ast.RawHTML:
		// What parses as HTML in a description is most often a placeholder, such as <name>.
		raw := string(node.Segments.Value(w.source))
		if strings.Trim(raw, "</ >") == "br" {
			w.WriteString(w.dialect.Break)
		} else {
			w.WriteString(w.dialect.Placeholder(raw))
		}
	}
}

func (w *writer) text(text string) {
	_, _ = w.dialect.Escapes.WriteString(w, text) // A strings.Builder never fails.
}

// unescape resolves Markdown's backslashes and entities.
func unescape(text []byte) string {
	if !bytes.ContainsAny(text, `\&`) {
		return string(text)
	}
	text = util.UnescapePunctuations(text)
	text = util.ResolveNumericReferences(text)
	text = util.ResolveEntityNames(text)
	return markup.Visible(string(text))
}

func (w *writer) codeSpan(span *ast.CodeSpan) {
	var text []byte
	for part := range children(span) {
		text = append(text, part.(*ast.Text).Value(w.source)...)
	}
	w.code(strings.ReplaceAll(string(text), "\n", " "))
}

// plainLine writes pieces of text and of code, which take turns.
func (w *writer) plainLine(pieces []string) {
	for i, piece := range pieces {
		if i%2 == 0 {
			w.text(piece)
		} else {
			w.code(piece)
		}
	}
}

func (w *writer) code(code string) {
	if strings.TrimSpace(code) == "" {
		w.WriteString(code)
	} else {
		w.WriteString(w.dialect.CodeSpan(code))
	}
}

// tag writes a node's content in an element, unless the content is empty or is in such an element already.
func (w *writer) tag(tags printer.Around, content ast.Node) {
	if slices.Contains(w.pendingEndTags, tags.After) || w.isEmpty(content) {
		w.inlines(content)
		return
	}
	w.pendingEndTags = append(w.pendingEndTags, tags.After)
	w.within(tags, w.inlines, content)
	w.pendingEndTags = w.pendingEndTags[:len(w.pendingEndTags)-1]
}

// webAddress matches only what every tool takes for a URI. A relative link would lead nowhere from a comment.
var webAddress = regexp.MustCompile(`^https?://[\w.-]+(:\d+)?([/?]` + uriText + `)?(#` + uriText + `)?$`)

const uriText = `([\w.~!$&'()*+,;=:@/?-]|%[[:xdigit:]]{2})*`

func (w *writer) link(destination []byte, content ast.Node) {
	if address := util.URLEscape(destination, true); webAddress.Match(address) {
		w.tag(w.dialect.Link(string(address)), content)
	} else {
		w.inlines(content)
	}
}
