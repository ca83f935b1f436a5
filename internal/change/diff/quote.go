package diff

import (
	"strconv"
	"strings"
	"unicode"
)

// maxQuoted is the most characters of schema text that a message shows in one piece.
const maxQuoted = 120

// quote puts schema text into a message.
func quote(text string) string {
	count := 0
	for at := range text {
		if count++; count > maxQuoted {
			text = text[:at] + "…"
			break
		}
	}
	if strings.TrimSpace(text) == "" {
		text = strconv.Quote(text)
	}
	return "`" + strings.ReplaceAll(Printable(text), "`", "'") + "`"
}

// Printable spells out the characters that would break a line, steer a terminal or not be seen.
func Printable(text string) string {
	if !strings.ContainsFunc(text, isHidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isHidden(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isHidden(r rune) bool { return !unicode.IsPrint(r) }
