package dotnet

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// xmlDocTags are the tags that editors show. A table is a list whose items have a description for each cell.
var xmlDocTags = &doccomment.Dialect{
	Escapes:     xmlEscapes,
	Paragraph:   doccomment.Tag("para"),
	Quote:       doccomment.Tag("para"),
	Emphasis:    doccomment.Tag("i"),
	Strong:      doccomment.Tag("b"),
	Item:        printer.Around{Before: "<item><description>", After: "</description></item>"},
	Table:       doccomment.TagWith("list", "type", "table"),
	Row:         doccomment.Tag("item"),
	HeaderRow:   doccomment.Tag("listheader"),
	Cell:        doccomment.Tag("description"),
	HeaderCell:  doccomment.Tag("term"),
	Rule:        "<para>---</para>",
	Break:       "<br/>",
	List:        listTag,
	Link:        linkTag,
	CodeSpan:    func(code string) string { return "<c>" + xmlEscapes.Replace(code) + "</c>" },
	CodeBlock:   func(code string) string { return "<code>\n" + xmlEscapes.Replace(code) + "\n</code>" },
	Placeholder: xmlEscapes.Replace,
	Finish:      validXML,
}

func linkTag(address string) printer.Around {
	return doccomment.TagWith("see", "href", xmlEscapes.Replace(address))
}

func listTag(isOrdered bool, _ int) printer.Around {
	if isOrdered {
		return doccomment.TagWith("list", "type", "number")
	}
	return doccomment.TagWith("list", "type", "bullet")
}
