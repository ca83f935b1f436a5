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

// List joins words as prose does: "a", "a and b", "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Plural spells a number of things, such as "1 change" or "2 changes".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
