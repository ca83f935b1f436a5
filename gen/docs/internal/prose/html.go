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
	// only holds the attributes that have been spelled.
	only map[markup.Set]string
}

// NewHTML returns a writer for one page.
func NewHTML(p *printer.Printer, known markup.Languages, offered markup.Set) HTML {
	return HTML{p, known, offered, map[markup.Set]string{}}
}

// Put writes markup as it is.
func (h HTML) Put(pieces ...string) {
	for _, piece := range pieces {
		h.Raw(piece)
	}
}

// Text writes text between tags.
func (h HTML) Text(text string) {
	text = markup.Visible(text)
	for {
		at := strings.IndexAny(text, "<>&")
		if at < 0 {
			h.Raw(text)
			return
		}
		h.Put(text[:at], html.EscapeString(text[at:at+1]))
		text = text[at+1:]
	}
}

// Only returns the attribute that hides an element from those who chose another language.
func (h HTML) Only(in markup.Set) string {
	if in == h.offered || in == 0 {
		return ""
	}
	if h.only[in] == "" {
		h.only[in] = ` data-for="` + strings.Join(Keys(h.known, in), " ") + `"`
	}
	return h.only[in]
}

var tags = [...]string{Emphasis: "em", Strong: "strong", Quote: "blockquote", Item: "li"}

// Blocks writes blocks.
func (h HTML) Blocks(blocks []Node) {
	for _, n := range blocks {
		h.block(n, h.Only(n.In))
	}
}

func (h HTML) block(n Node, only string) {
	switch n.Kind {
	case Heading:
		h.Heading(n)
	case Code:
		h.code(n, only)
	case Choice, Examples:
		h.Blocks(n.Children)
	case Group:
		if len(n.Children) == 1 && n.Children[0].Kind == Code {
			h.code(n.Children[0], only)
		} else {
			h.container("div", only, n.Children)
		}
	case List:
		h.list(n, only)
	case Quote, Item:
		h.container(tags[n.Kind], only, n.Children)
	case Rule:
		h.Put("<hr", only, ">\n")
	case Table:
		h.table(n, only)
	case Hint:
		h.wrap("p", ` class="hint"`+only, n.Children)
		h.Raw("\n")
	default:
		h.wrap("p", only, n.Children)
		h.Raw("\n")
	}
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
		h.wrap(tag, h.Only(n.In), n.Children)
		return
	}
	h.Put("<", tag, ` id="`, n.Target, `"`, h.Only(n.In), ">")
	h.Inlines(n.Children...)
	h.Put(`<a class="anchor" href="#`, n.Target, `" aria-label="Link to this section"></a></`, tag, ">\n")
}

func (h HTML) list(n Node, only string) {
	switch {
	case n.Level < 0:
		h.container("ul", only, n.Children)
	case n.Level == 1:
		h.container("ol", only, n.Children)
	default:
		h.container("ol", ` start="`+strconv.Itoa(n.Level)+`"`+only, n.Children)
	}
}

func (h HTML) table(n Node, only string) {
	h.Put(`<div class="table"`, only, "><table>\n")
	tag := "th"
	for _, row := range n.Children {
		h.Raw("<tr>")
		for _, cell := range row.Children {
			if cell.Target == "" {
				h.wrap(tag, "", cell.Children)
			} else {
				h.wrap(tag, ` class="`+cell.Target+`"`, cell.Children)
			}
		}
		h.Raw("</tr>\n")
		tag = "td"
	}
	h.Raw("</table></div>\n")
}

func (h HTML) code(n Node, only string) {
	h.Put(`<div class="code"`, only, "><pre><code>")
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
	for _, n := range nodes {
		switch n.Kind {
		case Text:
			h.Text(n.Text)
		case CodeSpan:
			h.Raw("<code>")
			h.Text(n.Text)
			h.Raw("</code>")
		case Link:
			h.wrap("a", ` href="`+html.EscapeString(n.Target)+`"`, n.Children)
		case Image:
			h.Put(`<img src="`, html.EscapeString(n.Target), `" alt="`, html.EscapeString(n.Text), `">`)
		case Break:
			h.Raw("<br>")
		case Choice:
			for _, group := range n.Children {
				h.wrap("span", h.Only(group.In), group.Children)
			}
		case Group:
			h.Inlines(n.Children...)
		default:
			h.wrap(tags[n.Kind], "", n.Children)
		}
	}
}

func (h HTML) wrap(tag, attributes string, inlines []Node) {
	h.Put("<", tag, attributes, ">")
	h.Inlines(inlines...)
	h.Put("</", tag, ">")
}
