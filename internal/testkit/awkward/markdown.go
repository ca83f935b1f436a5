package awkward

import (
	"math/rand/v2"
	"strings"
)

var markdownPieces = []string{
	"a", " ", "\n", "\n\n", "<", ">", "&", `"`, "'", "*", "**", "`", "```", "# ", "- ", "1. ", "> ", "|", "| - |",
	"[", "]", "]]>", "<!--", "(https://example.com/", "[a](https://example.com/", ")", "#b)", "<br>", "</para>",
	"&#0;", "&#1;", "&#xFFFE;", "&nbsp;", "\uffff", `\`, "@", "@param", "{@link", "{", "}", "*/", `\u`, "%", "?",
	"---", "\t", "    ", "| a |\n| - |\n", "![a](https://example.com/", "<https://example.com/",
}

// Markdown returns a short random description, made of pieces that are special in Markdown or in a doc comment.
func Markdown(random *rand.Rand) string {
	var text strings.Builder
	for range 1 + random.IntN(16) {
		text.WriteString(markdownPieces[random.IntN(len(markdownPieces))])
	}
	return text.String()
}
