package dotnet

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	return comments.CStyle{Special: specialLength, Obscures: hasLineBreak}.Scan(source, out)
}

// hasLineBreak finds the characters that end a line for the compiler, but not for the scanner.
func hasLineBreak(text string) bool { return strings.ContainsAny(text, "\u0085\u2028\u2029") }

// specialLength measures a directive, a character, or a plain or verbatim string at the start of the text. It gives up
// on a raw string, and on an interpolated string, which can hold any code.
func specialLength(text string) (length int, isSpecial bool) {
	switch {
	case comments.HasAnyPrefix(text, []string{`"""`, "$", "@$"}):
		return 0, true
	case text[0] == '#':
		return strings.IndexByte(text, '\n') + 1, true
	case strings.HasPrefix(text, `@"`):
		return len(verbatimString.FindString(text)), true
	case comments.IsQuote(text[0]):
		return comments.LiteralLength(text, text[:1]), true
	default:
		return 0, false
	}
}

var verbatimString = regexp.MustCompile(`^@("[^"]*")+`)
