package java

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	return comments.CStyle{Special: specialLength, Obscures: hidesSyntax}.Scan(source, out)
}

// syntaxEscapes are the Unicode escapes of the characters that can start or end a comment or a literal.
// The compiler resolves escapes before it reads anything else.
var syntaxEscapes = regexp.MustCompile(`(?i)\\u+00(0a|0d|22|27|2a|2f|5c)`)

func hidesSyntax(token string) bool {
	return token == `\` || strings.Contains(token, `\u`) && syntaxEscapes.MatchString(token)
}

// specialLength measures a string, a text block or a character at the start of the text.
func specialLength(text string) (length int, isSpecial bool) {
	switch {
	case strings.HasPrefix(text, `"""`):
		return comments.LiteralLength(text, `"""`), true
	case comments.IsQuote(text[0]):
		return comments.LiteralLength(text, text[:1]), true
	default:
		return 0, false
	}
}
