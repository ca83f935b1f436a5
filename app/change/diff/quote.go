package diff

import (
	"strconv"
	"strings"
	"unicode"
)

const (
	// maxQuoted is the most characters of a name or a value that a message shows.
	maxQuoted = 120
	// maxAdvice is the most characters of a deprecation message, which tells users what to do.
	maxAdvice = 1000
)

// Quote puts text from a schema into a message: between backticks, on one line, and not too long.
func Quote(text string) string { return quoteUpTo(text, maxQuoted) }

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
