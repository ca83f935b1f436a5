package main

import (
	"errors"
	"strings"
	"unicode"
)

// splitWords splits text at white space as a shell does: quotes hold a word together, and a backslash
// outside single quotes escapes what follows. Nothing is expanded.
func splitWords(text string) ([]string, error) {
	var words []string
	var word strings.Builder
	var quote rune
	inWord, escaped := false, false
	for _, r := range text {
		switch {
		case escaped:
			word.WriteRune(r)
			escaped = false
		case r == '\\' && quote != '\'':
			inWord, escaped = true, true
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			inWord, quote = true, r
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 || escaped {
		return nil, errors.New("it ends inside quotes, or with a backslash")
	}
	if inWord {
		words = append(words, word.String())
	}
	return words, nil
}
