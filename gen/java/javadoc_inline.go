package java

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

func (w *htmlWriter) inlines(parent ast.Node) {
	for node := range children(parent) {
		w.inline(node)
	}
}

func (w *htmlWriter) inline(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		w.text(unescape(node.Value(w.source)))
		if node.HardLineBreak() {
			w.WriteString("<br>\n")
		} else if node.SoftLineBreak() {
			w.WriteString("\n")
		}
	case *ast.CodeSpan:
		w.codeSpan(node)
	case *ast.Emphasis:
		w.tag([]string{"em", "strong"}[node.Level-1], "", node)
	case *ast.Link:
		w.link(node.Destination, node)
	case *ast.Image:
		w.link(node.Destination, node)
	case *ast.AutoLink:
		node.AppendChild(node, ast.NewString(node.Label(w.source)))
		w.link(node.URL(w.source), node)
	case *ast.String:
		w.text(string(node.Value))
	case *ast.RawHTML:
		w.rawHTML(string(node.Segments.Value(w.source)))
	}
}

// rawHTML shows a tag as text, since most are placeholders, such as <name>.
func (w *htmlWriter) rawHTML(tag string) {
	switch {
	case strings.Trim(tag, "</ >") == "br":
		w.WriteString("<br>")
	case fitsCodeTag(tag):
		w.WriteString("{@literal " + tag + "}")
	default:
		w.text(tag)
	}
}

func (w *htmlWriter) text(text string) { _, _ = htmlEscapes.WriteString(w, text) } // a strings.Builder never fails

// unescape resolves Markdown's backslashes and entities.
func unescape(text []byte) string {
	if !bytes.ContainsAny(text, `\&`) {
		return string(text)
	}
	return markup.Visible(string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(text)))))
}

func (w *htmlWriter) codeSpan(span *ast.CodeSpan) {
	var text []byte
	for part := range children(span) {
		text = append(text, part.(*ast.Text).Value(w.source)...)
	}
	switch code := strings.ReplaceAll(string(text), "\n", " "); {
	case strings.TrimSpace(code) == "":
		w.WriteString(code)
	case fitsCodeTag(code):
		w.WriteString("{@code " + code + "}")
	default:
		w.WriteString("<code>" + htmlEscapes.Replace(code) + "</code>")
	}
}

// tag writes a node's content in a tag, unless it is in one of that name already.
func (w *htmlWriter) tag(name, attributes string, content ast.Node) {
	if slices.Contains(w.inside, name) || !content.HasChildren() {
		w.inlines(content)
		return
	}
	w.inside = append(w.inside, name)
	w.WriteString("<" + name + attributes + ">")
	w.inlines(content)
	w.WriteString("</" + name + ">")
	w.inside = w.inside[:len(w.inside)-1]
}

// webAddress matches only what javadoc takes for a URI. A relative link would lead nowhere from its pages.
var webAddress = regexp.MustCompile(`^https?://[\w.-]+(:\d+)?([/?]` + uriText + `)?(#` + uriText + `)?$`)

const uriText = `([\w.~!$&'()*+,;=:@/?-]|%[[:xdigit:]]{2})*`

func (w *htmlWriter) link(destination []byte, content ast.Node) {
	if address := util.URLEscape(destination, true); webAddress.Match(address) {
		w.tag("a", ` href="`+htmlEscapes.Replace(string(address))+`"`, content)
	} else {
		w.inlines(content)
	}
}
