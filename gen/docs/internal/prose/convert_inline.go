package prose

import (
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// inlines converts a node's inline children. It rejoins text, which the parser cuts wherever there could be markup.
func (c *converter) inlines(parent ast.Node) []Node {
	var nodes []Node
	var run []byte
	flush := func() {
		nodes = c.appendText(nodes, unescape(run))
		run = run[:0]
	}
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
		return c.linkOrImage(unescape(n.Destination), c.inlines(n), false)
	case *ast.Image:
		return c.linkOrImage(unescape(n.Destination), c.inlines(n), true)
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
	// A span that holds only a reference becomes that reference, which is formatted as code already.
	if pieces := c.appendText(nil, string(code)); len(pieces) == 1 && pieces[0].Kind != Text {
		return pieces[0]
	}
	oneLine := strings.ReplaceAll(string(code), "\n", " ")
	return Literal(c.withNames(oneLine))
}

// appendText appends text to nodes, with each reference's placeholder replaced by the reference.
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

// withNames replaces each reference's placeholder with a plain name, because code cannot hold a link.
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

// entity reads a character reference such as &amp; at the start of text. The length is 0 if there is none,
// and also if it stands for a control character, so that such a reference stays as it was written.
func entity(text string) (value string, length int) {
	const maxLength = 32
	if text[0] != '&' {
		return "", 0
	}
	length = strings.IndexAny(text[1:min(len(text), maxLength)], "; &") + 2
	value = html.UnescapeString(text[:length])
	if text[length-1] != ';' || value[0] < ' ' || len(value) > 1 && strings.HasSuffix(value, ";") {
		return "", 0
	}
	return value, length
}
