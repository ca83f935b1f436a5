package diff

import (
	"strconv"
	"strings"
	"unicode"
)

// The most characters of schema text that a message shows in one piece, and of what tells users what to do.
const (
	maxQuoted = 120
	maxAdvice = 1000
)

// quote puts schema text into a message.
func quote(text string) string { return quoteUpTo(text, maxQuoted) }

// Quote returns a name as a message has it.
func Quote(name string) string { return quote(name) }

func quoteUpTo(text string, most int) string {
	count := 0
	for at := range text {
		count++
		if count > most {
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
