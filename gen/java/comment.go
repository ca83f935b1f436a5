package java

import (
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// javadocTags are the few tags that javadoc accepts anywhere, in every version.
var javadocTags = &doccomment.Dialect{
	Escapes:   htmlEscapes,
	Paragraph: printer.Around{Before: "<p>"},
	Quote:     doccomment.Tag("blockquote"),
	Emphasis:  doccomment.Tag("em"),
	Strong:    doccomment.Tag("strong"),
	Item:      doccomment.Tag("li"),
	// javadoc demands a caption, which Markdown has no way to give.
	Table:       printer.Around{Before: "<table>\n<caption style=\"display: none\">Table</caption>", After: "</table>"},
	Row:         doccomment.Tag("tr"),
	HeaderRow:   doccomment.Tag("tr"),
	Cell:        doccomment.Tag("td"),
	HeaderCell:  doccomment.Tag("th"),
	Rule:        "<hr>",
	Break:       "<br>",
	List:        listTag,
	Link:        linkTag,
	CodeSpan:    codeSpan,
	CodeBlock:   codeBlock,
	Placeholder: placeholder,
	Finish:      escapeComment,
}

// escapeComment keeps text from ending the comment, and from being read as a Unicode escape, which works there too.
func escapeComment(html string) string {
	html = strings.ReplaceAll(html, "*/", "*&#47;")
	return strings.ReplaceAll(html, `\u`, "&#92;u")
}

// htmlEscapes has "@" too, which would start a Javadoc tag.
var htmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "&#64;")

// addressEscapes has no numeric entity, since javadoc takes the entity's "#" for the start of a fragment.
var addressEscapes = strings.NewReplacer("&", "&amp;", "*/", "%2A/")

func linkTag(address string) printer.Around {
	return doccomment.TagWith("a", "href", addressEscapes.Replace(address))
}

func listTag(isOrdered bool, start int) printer.Around {
	switch {
	case !isOrdered:
		return doccomment.Tag("ul")
	case start == 1:
		return doccomment.Tag("ol")
	default:
		return doccomment.TagWith("ol", "start", strconv.Itoa(start))
	}
}

func codeSpan(code string) string {
	if fitsCodeTag(code) {
		return "{@code " + code + "}"
	}
	return "<code>" + htmlEscapes.Replace(code) + "</code>"
}

func placeholder(tag string) string {
	if fitsCodeTag(tag) {
		return "{@literal " + tag + "}"
	}
	return htmlEscapes.Replace(tag)
}

func codeBlock(code string) string {
	if fitsCodeTag(code) {
		return "<pre>{@code\n" + code + "\n}</pre>"
	}
	return "<pre>\n" + htmlEscapes.Replace(code) + "\n</pre>"
}

// fitsCodeTag reports whether code can stand in {@code}, which is easy to read in the source but has no escapes.
func fitsCodeTag(code string) bool {
	depth := 0
	for i := 0; i < len(code) && depth >= 0; i++ {
		switch code[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	return depth == 0 && !strings.Contains(code, "@") && !strings.Contains(code, "*/") && !strings.Contains(code, `\u`)
}
