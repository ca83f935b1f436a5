package java

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	for source != "" {
		length, add := max(1, comments.WordLength(source)), out.Token
		switch {
		case strings.ContainsRune(" \t\f\r\n", rune(source[0])):
			add = out.Space
		case strings.HasPrefix(source, "//"):
			length, add = len(comments.UpTo(source, "\r\n")), out.Comment
		case strings.HasPrefix(source, "/*"):
			end := strings.Index(source[2:], "*/")
			if end < 0 {
				return false
			}
			length, add = end+len("/**/"), out.Comment
		case comments.IsQuote(source[0]):
			length = literalLength(source)
		}
		if length == 0 || hidesSyntax(source[:length]) {
			return false
		}
		add(source[:length])
		source = source[length:]
	}
	return true
}

// syntaxEscapes are the Unicode escapes of what can start or end a comment or a literal: the compiler
// reads them before anything else.
var syntaxEscapes = regexp.MustCompile(`(?i)\\u+00(0a|0d|22|27|2a|2f|5c)`)

func hidesSyntax(token string) bool {
	return token == `\` || strings.Contains(token, `\u`) && syntaxEscapes.MatchString(token)
}

// literalLength is that of the string, text block or character that starts text, or 0 if it is not closed.
func literalLength(text string) int {
	quote := text[:1]
	if strings.HasPrefix(text, `"""`) {
		quote = `"""`
	}
	for at := len(quote); at < len(text) && (text[at] != '\n' || len(quote) > 1); at++ {
		if text[at] == '\\' {
			at += comments.EscapeLength(text[at:]) - 1
		} else if strings.HasPrefix(text[at:], quote) {
			return at + len(quote)
		}
	}
	return 0
}
