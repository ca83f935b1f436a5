package report

import (
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

// markup builds HTML. Text from a schema or a file must go through the text method, which escapes it.
type markup struct{ strings.Builder }

func (m *markup) tags(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

func (m *markup) text(text string) { m.WriteString(html.EscapeString(visible(text))) }

var wordStart = regexp.MustCompile(`\p{Ll}\p{Lu}`)

// words writes a name that may wrap before each capital.
func (m *markup) words(name string) {
	for at := wordStart.FindStringIndex(name); at != nil; at = wordStart.FindStringIndex(name) {
		_, size := utf8.DecodeRuneInString(name[at[0]:])
		m.text(name[:at[0]+size])
		m.tags("<wbr>")
		name = name[at[0]+size:]
	}
	m.text(name)
}

// breakable lets a token wrap between its parts, and between their words.
func breakable(token string) template.HTML {
	var m markup
	for token = diff.Printable(token); token != ""; {
		end := strings.IndexAny(token, ":/") + 1
		if end == 0 {
			end = len(token)
		}
		m.words(token[:end])
		m.tags("<wbr>")
		token = token[end:]
	}
	return template.HTML(m.String())
}

// withCodeSpans sets what a message has between backticks as code.
func withCodeSpans(message string) template.HTML {
	var m markup
	for i, part := range strings.Split(message, "`") {
		if i%2 == 0 {
			m.text(part)
			continue
		}
		m.tags("<code>")
		m.text(part)
		m.tags("</code>")
	}
	return template.HTML(m.String())
}
