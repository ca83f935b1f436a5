package prose

import (
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

const lineBreak = "<br>"

// MarkdownLine returns inline nodes as one line. It escapes a start that would begin any block but a paragraph.
func MarkdownLine(nodes ...Node) string {
	w := inlineWriter{}
	w.write(nodes)
	line := strings.TrimSpace(w.out.String())
	afterDigits := strings.TrimLeft(line, "0123456789")
	switch {
	case line == "":
		return ""
	case strings.ContainsAny(line[:1], "+-"):
		return `\` + line
	case afterDigits != line && startsItem(afterDigits):
		return line[:len(line)-len(afterDigits)] + `\` + afterDigits
	case strings.HasPrefix(line, "!["): // This is an image, because a bracket in text would be escaped.
		return line
	case strings.ContainsAny(line[:1], "=:!?"): // These start definition lists, admonitions and tabs in MkDocs.
		return characterReference(line[0]) + line[1:]
	default:
		return line
	}
}

func startsItem(afterDigits string) bool {
	marker, _, _ := strings.Cut(afterDigits, " ")
	return marker == "." || marker == ")"
}

// MarkdownCell returns inline nodes as the content of a table's cell.
func MarkdownCell(nodes ...Node) string {
	w := inlineWriter{inTable: true}
	w.write(nodes)
	return strings.TrimSpace(w.out.String())
}

type inlineWriter struct {
	out     strings.Builder
	inTable bool
}

var destinationEscapes = strings.NewReplacer("(", "%28", ")", "%29", "'", "%27", "|", "%7C", "{", "%7B", "&", "&amp;")

func (w *inlineWriter) write(nodes []Node) {
	for _, n := range nodes {
		switch n.Kind {
		case Text:
			w.text(markup.Visible(n.Text))
		case CodeSpan:
			w.code(markup.Visible(n.Text))
		case Emphasis:
			w.wrap("*", n.Children, "*")
		case Strong:
			w.wrap("**", n.Children, "**")
		case Link:
			w.wrap("[", n.Children, "]("+destinationEscapes.Replace(n.Target)+")")
		case Image:
			w.wrap("![", []Node{Plain(n.Text)}, "]("+destinationEscapes.Replace(n.Target)+")")
		case Break:
			w.out.WriteString(lineBreak)
		case Choice:
			w.write(n.Children[:1])
		default:
			w.write(n.Children)
		}
	}
}

func (w *inlineWriter) wrap(before string, nodes []Node, after string) {
	w.out.WriteString(before)
	w.write(nodes)
	w.out.WriteString(after)
}

// text escapes with a backslash where both dialects of Markdown allow that, and with a character reference elsewhere.
func (w *inlineWriter) text(text string) {
	for i := range len(text) {
		switch c := text[i]; c {
		case '_':
			if i == 0 || i == len(text)-1 || !isAlphanumeric(text[i-1]) || !isAlphanumeric(text[i+1]) {
				w.out.WriteByte('\\')
			}
			w.out.WriteByte(c)
		case '!':
			if i == len(text)-1 { // A link could follow, and would become an image.
				w.out.WriteByte('\\')
			}
			w.out.WriteByte(c)
		case '\\', '`', '*', '[', ']', '#':
			w.out.WriteByte('\\')
			w.out.WriteByte(c)
		case '<', '>', '&', '{', '|', '~', '$', '\n', '\r':
			w.out.WriteString(characterReference(c))
		default:
			w.out.WriteByte(c)
		}
	}
}

// code writes a code span. It uses HTML for text that backticks cannot protect, and directly after another code span.
func (w *inlineWriter) code(code string) {
	if code == "" {
		return
	}
	if hasTemplateSyntax(code) || strings.ContainsAny(code, "\n\r") || w.inTable && strings.Contains(code, "|") ||
		strings.HasSuffix(w.out.String(), "`") {
		w.out.WriteString("<code>" + escapeInTag(code) + "</code>")
		return
	}
	ticks := backticksAround(code, 1)
	if len(ticks) > 1 {
		code = " " + code + " "
	}
	w.out.WriteString(ticks + code + ticks)
}

// backticksAround returns a run of at least some backticks, which is longer than any such run in the code.
func backticksAround(code string, least int) string {
	for run := 0; code != ""; code = code[1:] {
		run++
		if code[0] != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

func hasTemplateSyntax(code string) bool {
	return strings.Contains(code, "{{") || strings.Contains(code, "{%") || strings.Contains(code, "{#")
}

var preEscapes = strings.NewReplacer("<", "&lt;", ">", "&gt;", "&", "&amp;", "{", "&#123;")

// escapeInTag escapes code for an HTML element, so that it stays on one line and is not read as Markdown.
func escapeInTag(code string) string {
	var out strings.Builder
	for _, c := range []byte(code) {
		if strings.IndexByte("<>&{|~$\\`*_[]\n\r", c) >= 0 {
			out.WriteString(characterReference(c))
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

func characterReference(c byte) string {
	switch c {
	case '<':
		return "&lt;"
	case '>':
		return "&gt;"
	case '&':
		return "&amp;"
	default:
		return "&#" + strconv.Itoa(int(c)) + ";"
	}
}

func isAlphanumeric(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}
