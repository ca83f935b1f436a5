package prose

import (
	"html"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// HTML writes nodes for a site that offers some languages.
type HTML struct {
	*printer.Printer
	known   markup.Languages
	offered markup.Set
	// attributes caches the results of OnlyFor.
	attributes map[markup.Set]string
}

// NewHTML returns a writer for one page.
func NewHTML(p *printer.Printer, known markup.Languages, offered markup.Set) HTML {
	return HTML{Printer: p, known: known, offered: offered, attributes: map[markup.Set]string{}}
}

// Put writes markup as it is.
func (h HTML) Put(pieces ...string) { h.Raw(pieces...) }

// Text writes text, escaped so that it can stand between tags.
func (h HTML) Text(text string) {
	text = markup.Visible(text)
	written := 0
	for i := range len(text) {
		if escape := escapes[text[i]]; escape != "" {
			h.Put(text[written:i], escape)
			written = i + 1
		}
	}
	h.Raw(text[written:])
}

var escapes = [256]string{'<': "&lt;", '>': "&gt;", '&': "&amp;"}

// OnlyFor returns the attribute that hides an element from readers who chose another language.
func (h HTML) OnlyFor(in markup.Set) string {
	if in == h.offered || in == 0 {
		return ""
	}
	attribute, isKnown := h.attributes[in]
	if !isKnown {
		attribute = ` data-for="` + strings.Join(Keys(h.known, in), " ") + `"`
		h.attributes[in] = attribute
	}
	return attribute
}

var tags = [...]string{Emphasis: "em", Strong: "strong", Quote: "blockquote", Item: "li"}

// Blocks writes block nodes.
func (h HTML) Blocks(blocks []Node) {
	for _, n := range blocks {
		h.block(n, h.OnlyFor(n.In))
	}
}

func (h HTML) block(n Node, onlyFor string) {
	switch n.Kind {
	case Heading:
		h.Heading(n)
	case Code:
		h.code(n, onlyFor)
	case Choice, Examples:
		h.Blocks(n.Children)
	case Group:
		if len(n.Children) == 1 && n.Children[0].Kind == Code {
			h.code(n.Children[0], onlyFor)
		} else {
			h.container("div", onlyFor, n.Children)
		}
	case List:
		h.list(n, onlyFor)
	case Quote, Item:
		h.container(tags[n.Kind], onlyFor, n.Children)
	case Rule:
		h.Put("<hr", onlyFor, ">\n")
	case Table:
		h.table(n, onlyFor)
	case Hint:
		h.Paragraph(` class="hint"`+onlyFor, n.Children)
	default:
		h.Paragraph(onlyFor, n.Children)
	}
}

// Paragraph writes a paragraph on a line of its own.
func (h HTML) Paragraph(attributes string, inlines []Node) {
	h.Element("p", attributes, inlines...)
	h.Line()
}

func (h HTML) container(tag, attributes string, blocks []Node) {
	h.Put("<", tag, attributes, ">")
	h.Blocks(blocks)
	h.Put("</", tag, ">\n")
}

// Heading writes a heading, with a link to itself if it has an anchor.
func (h HTML) Heading(n Node) {
	tag := "h" + strconv.Itoa(n.Level)
	if n.Target == "" {
		h.Element(tag, h.OnlyFor(n.In), n.Children...)
		return
	}
	h.Put("<", tag, ` id="`, n.Target, `"`, h.OnlyFor(n.In), ">")
	h.Inlines(n.Children...)
	h.Put(`<a class="anchor" href="#`, n.Target, `" aria-label="Link to this section"></a></`, tag, ">\n")
}

func (h HTML) list(n Node, onlyFor string) {
	switch {
	case n.Level < 0:
		h.container("ul", onlyFor, n.Children)
	case n.Level == 1:
		h.container("ol", onlyFor, n.Children)
	default:
		h.container("ol", ` start="`+strconv.Itoa(n.Level)+`"`+onlyFor, n.Children)
	}
}

func (h HTML) table(n Node, onlyFor string) {
	h.Put(`<div class="table"`, onlyFor, "><table>\n")
	tag := "th"
	for _, row := range n.Children {
		h.Raw("<tr>")
		for _, cell := range row.Children {
			if cell.Target == "" {
				h.Element(tag, "", cell.Children...)
			} else {
				h.Element(tag, ` class="`+cell.Target+`"`, cell.Children...)
			}
		}
		h.Raw("</tr>\n")
		tag = "td"
	}
	h.Raw("</table></div>\n")
}

func (h HTML) code(n Node, onlyFor string) {
	h.Put(`<div class="code"`, onlyFor, "><pre><code>")
	if len(n.Children) == 0 {
		h.highlight(n.Target, n.Text)
	}
	for _, piece := range n.Children {
		if piece.Kind == Text {
			h.highlight(n.Target, piece.Text)
		} else {
			h.Inlines(piece)
		}
	}
	h.Raw("</code></pre></div>\n")
}

func (h HTML) highlight(language, code string) {
	for class, token := range h.known.Lexicon(language).Tokens(code) {
		if class == highlight.Plain {
			h.Text(token)
			continue
		}
		h.Put(`<span class="`, string(class), `">`)
		h.Text(token)
		h.Raw("</span>")
	}
}

// Inlines writes inline nodes.
func (h HTML) Inlines(nodes ...Node) {
	for i := range nodes {
		switch n := &nodes[i]; n.Kind {
		case Text:
			h.Text(n.Text)
		case CodeSpan:
			h.Raw("<code>")
			h.Text(n.Text)
			h.Raw("</code>")
		case Link:
			h.Put(`<a href="`, html.EscapeString(n.Target), `">`)
			h.Inlines(n.Children...)
			h.Raw("</a>")
		case Image:
			h.Put(`<img src="`, html.EscapeString(n.Target), `" alt="`, html.EscapeString(n.Text), `">`)
		case Break:
			h.Raw("<br>")
		case Choice:
			for _, group := range n.Children {
				h.Element("span", h.OnlyFor(group.In), group.Children...)
			}
		case Group:
			h.Inlines(n.Children...)
		default:
			h.Element(tags[n.Kind], "", n.Children...)
		}
	}
}

// Element writes an element that holds inline nodes. Each of the attributes starts with a space.
func (h HTML) Element(tag, attributes string, inlines ...Node) {
	h.Put("<", tag, attributes, ">")
	h.Inlines(inlines...)
	h.Put("</", tag, ">")
}
