package comments

import "strings"

// CStyle describes a language that has the comments of C, and in which spacing has no meaning.
type CStyle struct {
	// Special measures a token that is neither a word nor a symbol, such as a literal.
	// It returns a length of 0 if the token is malformed.
	Special func(text string) (length int, isSpecial bool)
	// Obscures reports whether a token or a comment may not end where it seems to.
	Obscures func(text string) bool
}

// Scan implements [Scanner].
func (c CStyle) Scan(source string, out *Parts) bool {
	for source != "" {
		length := max(1, WordLength(source))
		add := out.Token
		switch {
		case strings.ContainsRune(" \t\f\r\n", rune(source[0])):
			add = out.Space
		case strings.HasPrefix(source, "//"):
			length = len(UpTo(source, "\r\n"))
			add = out.Comment
		case strings.HasPrefix(source, "/*"):
			end := strings.Index(source[2:], "*/")
			if end < 0 {
				return false
			}
			length = end + len("/**/")
			add = out.Comment
		default:
			if special, isSpecial := c.Special(source); isSpecial {
				length = special
			}
		}
		if length == 0 || c.Obscures(source[:length]) {
			return false
		}
		add(source[:length])
		source = source[length:]
	}
	return true
}

// LiteralLength returns the length of the quoted literal that starts the text, or 0 if it is not closed. The literal
// has backslash escapes, and can span lines only if its quote has several characters.
func LiteralLength(text, quote string) int {
	for at := len(quote); at < len(text) && (text[at] != '\n' || len(quote) > 1); at++ {
		if text[at] == '\\' {
			at += EscapeLength(text[at:]) - 1
		} else if strings.HasPrefix(text[at:], quote) {
			return at + len(quote)
		}
	}
	return 0
}
