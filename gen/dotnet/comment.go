package dotnet

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// xmlDocTags are those that editors show. A table is a list whose items have a description for each cell.
var xmlDocTags = &doccomment.Dialect{
	Escapes: xmlEscapes, Placeholder: xmlEscapes.Replace, Finish: validXML, Rule: "<para>---</para>", Break: "<br/>",
	Paragraph: doccomment.Tag("para", ""), Quote: doccomment.Tag("para", ""),
	Emphasis: doccomment.Tag("i", ""), Strong: doccomment.Tag("b", ""),
	Table: doccomment.Tag("list", ` type="table"`), Row: doccomment.Tag("item", ""), HeaderRow: doccomment.Tag("listheader", ""),
	Cell: doccomment.Tag("description", ""), HeaderCell: doccomment.Tag("term", ""),
	List: listTag, Item: printer.Around{Before: "<item><description>", After: "</description></item>"}, Link: link,
	CodeSpan:  func(code string) string { return "<c>" + xmlEscapes.Replace(code) + "</c>" },
	CodeBlock: func(code string) string { return "<code>\n" + xmlEscapes.Replace(code) + "\n</code>" },
}

func link(address string) printer.Around {
	return doccomment.Tag("see", ` href="`+xmlEscapes.Replace(address)+`"`)
}

func listTag(isOrdered bool, _ int) printer.Around {
	if isOrdered {
		return doccomment.Tag("list", ` type="number"`)
	}
	return doccomment.Tag("list", ` type="bullet"`)
}
