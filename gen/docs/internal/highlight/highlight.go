// Package highlight cuts code into the few kinds of token that a page colours.
//
// It knows comments, strings, numbers and words, and no grammar. That is enough for examples, and
// takes one pass: a provider has megabytes of them, on which lexers built from regexps take seconds.
package highlight

import (
	"iter"
	"strings"
)

// Class is the kind of a token, and its class in the style sheet.
type Class string

// The kinds of token.
const (
	Plain   Class = ""
	Comment Class = "c"
	String  Class = "s"
	Number  Class = "n"
	Keyword Class = "k"
	// Name is a function that is called, or a key.
	Name Class = "f"
	// Prompt starts a shell command, and is no part of it.
	Prompt Class = "p"
)

// Tokens yields pieces that add up to the code. The language is the first word of a fence.
func Tokens(language, code string) iter.Seq2[Class, string] {
	return func(yield func(Class, string) bool) {
		s, plainFrom := syntaxes[language], 0
		for at := 0; s != nil && at < len(code); {
			class, end := s.next(code, at)
			if class != Plain {
				if plainFrom < at && !yield(Plain, code[plainFrom:at]) || !yield(class, code[at:end]) {
					return
				}
				plainFrom = end
			}
			at = end
		}
		if plainFrom < len(code) {
			yield(Plain, code[plainFrom:])
		}
	}
}

// next reads the token that starts at an offset, and returns where it ends.
func (s *syntax) next(code string, at int) (Class, int) {
	rest, before := code[at:], byte('\n')
	if at > 0 {
		before = code[at-1]
	}
	switch c := rest[0]; {
	case isWordPart(c):
		return s.word(code, at)
	case c == '#' && s.hashComments && isSpace(before), s.slashComments && strings.HasPrefix(rest, "//"):
		return Comment, at + lineLength(rest)
	case s.slashComments && strings.HasPrefix(rest, "/*"):
		return Comment, at + through(rest, 2, "*/")
	case c == '$' && s.prompts && before == '\n' && strings.HasPrefix(rest, "$ "):
		return Prompt, at + 2
	case (c == '"' || c == '\'' || c == '`') && (!s.bareText || !isWordPart(before)):
		return String, at + s.stringLength(rest)
	default:
		return Plain, at + 1
	}
}

func (s *syntax) word(code string, at int) (Class, int) {
	end := at
	for end < len(code) && (isWordPart(code[end]) || s.bareText && (code[end] == '-' || code[end] == '.')) {
		end++
	}
	word, rest := code[at:end], code[end:]
	switch {
	case s.keys && (rest == ":" || strings.HasPrefix(rest, ": ") || strings.HasPrefix(rest, ":\n")):
		return Name, end
	case s.keywords[word] && (at == 0 || code[at-1] != '.'):
		return Keyword, end
	case word[0] >= '0' && word[0] <= '9' && (!s.bareText || strings.Trim(word, "0123456789.") == ""):
		return Number, end
	case !s.bareText && strings.HasPrefix(rest, "("):
		return Name, end
	default:
		return Plain, end
	}
}

// stringLength ends an unclosed string with its line, so that one stray quote colours little.
func (s *syntax) stringLength(text string) int {
	if s.longQuote != "" && strings.HasPrefix(text, s.longQuote) {
		return through(text, len(s.longQuote), s.longQuote)
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return i
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

func through(text string, from int, closer string) int {
	if at := strings.Index(text[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return len(text)
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func isWordPart(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c >= 0x80
}
