// Package doccomment turns descriptions into the tagged text of doc comments, such as Javadoc's HTML.
// Whatever the text, every tag in the result is closed, and no element is empty.
package doccomment

import (
	"strings"
	"sync"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// Dialect has the tags of one format.
type Dialect struct {
	// Escapes replaces the characters that would be read as a tag.
	Escapes *strings.Replacer
	// Paragraph goes around each paragraph but the first of a description, a list item or a quote.
	Paragraph                               printer.Around
	Quote, Emphasis, Strong, Item           printer.Around
	Table, Row, HeaderRow, Cell, HeaderCell printer.Around
	Rule, Break                             string
	List                                    func(isOrdered bool, start int) printer.Around
	// Link is given an absolute address, percent-encoded.
	Link                func(address string) printer.Around
	CodeSpan, CodeBlock func(code string) string
	// Placeholder shows an HTML tag in the description, such as <name>, as text.
	Placeholder func(tag string) string
	// Finish removes from the whole result whatever a comment must not contain.
	Finish func(string) string
}

// Tag returns the start tag and the end tag of an element.
func Tag(name string) printer.Around {
	return printer.Around{Before: "<" + name + ">", After: "</" + name + ">"}
}

// TagWith is [Tag] for an element with an attribute, whose value is escaped already.
func TagWith(name, attribute, value string) printer.Around {
	return printer.Around{Before: "<" + name + " " + attribute + `="` + value + `">`, After: "</" + name + ">"}
}

// Renderer renders descriptions in one dialect. It is safe for concurrent use.
type Renderer struct {
	Dialect *Dialect
	Markup  markup.Resolver
	// rendered has the result for each short description that is not plain text. Most recur many times.
	rendered sync.Map
}

// maxRemembered is in bytes. It leaves out the descriptions with examples, which are large and used once.
const maxRemembered = 2048

// Whole renders all of a description.
func (r *Renderer) Whole(description string) string { return r.render(r.Markup.Text(description)) }

// Summary renders the first paragraph of a description. It is "" if the description starts with a heading or code.
func (r *Renderer) Summary(description string) string {
	first, _, _ := strings.Cut(r.Markup.Text(description), "\n\n")
	if comments.HasAnyPrefix(first, []string{"#", "```", "~~~"}) {
		return ""
	}
	first, _, _ = strings.Cut(first, "\n#")
	first, _, _ = strings.Cut(first, "\n```")
	return r.render(first)
}

func (r *Renderer) render(markdown string) string {
	if isPlainText(markdown) {
		return r.Dialect.Finish(markdown)
	}
	if len(markdown) > maxRemembered {
		return r.Dialect.render(markdown)
	}
	text, known := r.rendered.Load(markdown)
	if !known {
		text = r.Dialect.render(markdown)
		r.rendered.Store(markdown, text)
	}
	return text.(string)
}

// isPlainText reports whether a text is a single line that needs no escape and has no Markdown syntax.
func isPlainText(text string) bool {
	for i := range len(text) {
		switch text[i] {
		case '\n', '`', '*', '_', '[', '<', '>', '&', '@', '\\':
			return false
		}
	}
	return text == "" || unicode.IsLetter(rune(text[0]))
}
