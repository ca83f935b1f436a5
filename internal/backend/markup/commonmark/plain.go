package commonmark

import "strings"

// SplitPlain spares the parser the commonest descriptions, which have no markup but code spans. It returns the text
// before, in and after each span, so that the code is at the odd indexes. It returns nil unless it is sure that
// a parser, whatever its options, would find one paragraph of one line with just that text and those spans.
func SplitPlain(text string) []string {
	if text == "" || !isLetter(text[0]) || text[len(text)-1] == ' ' {
		return nil
	}
	isInCode := false
	for i := range len(text) {
		switch c := text[i]; {
		case isLetter(c):
		case c == '`' && isDelimiter(text, i, isInCode):
			isInCode = !isInCode
		case c == '`' || c < ' ' || c == '\\' || c == '@' || !isInCode && canStartMarkup(text, i):
			return nil
		}
	}
	if isInCode {
		return nil
	}
	return strings.Split(text, "`")
}

// isDelimiter reports whether the backtick at an offset stands alone, and has no space on the side of the code.
func isDelimiter(text string, at int, closes bool) bool {
	after := text[at+1:]
	if closes {
		return text[at-1] != ' ' && !strings.HasPrefix(after, "`")
	}
	return after != "" && after[0] != ' ' && after[0] != '`'
}

// canStartMarkup reports whether the character at an offset, which is not the first, may be more than text.
func canStartMarkup(text string, at int) bool {
	before := text[at-1]
	after := text[at+1:]
	switch text[at] {
	case '*', '[', ']', '<', '&':
		return true
	case '_':
		return !isAlphanumeric(before) || after == "" || !isAlphanumeric(after[0])
	case ':':
		return strings.HasPrefix(after, "//")
	case '.':
		return strings.HasSuffix(text[:at], "www")
	default:
		return false
	}
}

// CutFence spares the parser a text that is one block of code. It returns the word after the opening fence, and the
// code with its last line break. It reports false unless it is sure that a parser would find just that.
func CutFence(text string) (language, code string, isFence bool) {
	const fence = "```"
	inside, opens := strings.CutPrefix(text, fence)
	inside, closes := strings.CutSuffix(inside, fence)
	language, code, _ = strings.Cut(inside, "\n")
	isWord := strings.TrimLeft(language, "abcdefghijklmnopqrstuvwxyz") == ""
	isClosedOnce := closes && strings.HasSuffix(code, "\n") && !strings.Contains(code, fence)
	return language, code, opens && isWord && isClosedOnce
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isAlphanumeric(c byte) bool { return isLetter(c) || '0' <= c && c <= '9' }
