package printer

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Quote returns a double-quoted literal that means the same in TypeScript, Python, Go, JSON and TOML.
func Quote(text string) string { return string(appendQuoted(make([]byte, 0, 128), text)) }

func appendQuoted(out []byte, text string) []byte {
	out = append(out, '"')
	if isLiteral(text) {
		out = append(out, text...)
		return append(out, '"')
	}
	for _, r := range text {
		switch {
		case !needsEscape(r):
			out = utf8.AppendRune(out, r)
		case shortEscapes[r] != "":
			out = append(out, shortEscapes[r]...)
		default:
			out = append(out, fmt.Sprintf(`\u%04x`, r)...)
		}
	}
	return append(out, '"')
}

// isLiteral reports whether a text can stand between quotes as it is.
func isLiteral(text string) bool {
	for _, r := range text {
		isOrdinary := r > '"' && r <= 'z' && r != '\\'
		if !isOrdinary && needsEscape(r) {
			return false
		}
	}
	return true
}

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// needsEscape leaves out characters above U+FFFF: the languages share no escape for them, and
// none of them can end a literal.
func needsEscape(r rune) bool {
	if r < unicode.MaxASCII {
		return r < ' ' || r == '"' || r == '\\'
	}
	return r == unicode.ReplacementChar || r <= 0xFFFF && !unicode.IsPrint(r)
}

// QuoteAll returns the texts as literals, with commas between them.
func QuoteAll(texts []string) string { return QuoteEach("", texts, "") }

// QuoteEach is [QuoteAll] with some code around each literal.
func QuoteEach(before string, texts []string, after string) string {
	list := make([]byte, 0, 256)
	for i, text := range texts {
		if i > 0 {
			list = append(list, ", "...)
		}
		list = append(list, before...)
		list = appendQuoted(list, text)
		list = append(list, after...)
	}
	return string(list)
}

// Quoted prints what [QuoteAll] returns, as [Printer.Raw] would.
func (p *Printer) Quoted(texts ...string) {
	p.startLine()
	for i, text := range texts {
		if i > 0 {
			p.buf = append(p.buf, ", "...)
		}
		p.buf = appendQuoted(p.buf, text)
	}
}

// Literal spells a string, bool, int64 or float64. Booleans are in lower case.
func Literal(value model.Value) string {
	switch value := value.(type) {
	case string:
		return Quote(value)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

// Double spells an int64 or a float64 so that no language takes it for an integer.
func Double(value any) string {
	spelled := Literal(value)
	if !strings.ContainsAny(spelled, ".e") {
		return spelled + ".0"
	}
	return spelled
}

// Around is code that goes before and after an expression. The zero value leaves it as it is.
type Around struct{ Before, After string }

// Wrap returns the expression with the code around it.
func (a Around) Wrap(expression string) string { return a.Before + expression + a.After }

// Bracket spells items between brackets, one to a line, each with a comma. With no items it is a single line.
func Bracket(open string, items []string, closer string) string {
	if len(items) == 0 {
		return open + closer
	}
	lines := "\n" + strings.Join(items, ",\n")
	return open + strings.ReplaceAll(lines, "\n", "\n    ") + ",\n" + closer
}
