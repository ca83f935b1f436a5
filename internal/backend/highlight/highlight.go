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

// These are the kinds of token.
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

// Tokens yields pieces that add up to the code. Without a lexicon, all of it is plain.
func (l *Lexicon) Tokens(code string) iter.Seq2[Class, string] {
	return func(yield func(Class, string) bool) {
		plainFrom := 0
		for at := 0; l != nil && at < len(code); {
			if code[at] == ' ' {
				at++ // Much of an example is indentation, and no token starts with that.
				continue
			}
			class, end := l.next(code, at)
			if class != Plain {
				if plainFrom < at && !yield(Plain, code[plainFrom:at]) {
					return
				}
				if !yield(class, code[at:end]) {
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
func (l *Lexicon) next(code string, at int) (Class, int) {
	rest := code[at:]
	before := byte('\n')
	if at > 0 {
		before = code[at-1]
	}
	switch c := rest[0]; {
	case isWordPart(c):
		return l.word(code, at)
	case c == '#' && l.HashComments && isSpace(before), l.SlashComments && strings.HasPrefix(rest, "//"):
		return Comment, at + lineLength(rest)
	case l.SlashComments && strings.HasPrefix(rest, "/*"):
		return Comment, at + through(rest, 2, "*/")
	case c == '$' && l.Prompts && before == '\n' && strings.HasPrefix(rest, "$ "):
		return Prompt, at + 2
	case (c == '"' || c == '\'' || c == '`') && (!l.BareText || !isWordPart(before)):
		return String, at + l.stringLength(rest)
	default:
		return Plain, at + 1
	}
}

func (l *Lexicon) word(code string, at int) (Class, int) {
	end := at
	for end < len(code) && (isWordPart(code[end]) || l.BareText && (code[end] == '-' || code[end] == '.')) {
		end++
	}
	word := code[at:end]
	rest := code[end:]
	switch {
	case l.Keys && (rest == ":" || strings.HasPrefix(rest, ": ") || strings.HasPrefix(rest, ":\n")):
		return Name, end
	case l.Keywords[word] && (at == 0 || code[at-1] != '.'):
		return Keyword, end
	case word[0] >= '0' && word[0] <= '9' && (!l.BareText || strings.Trim(word, "0123456789.") == ""):
		return Number, end
	case !l.BareText && strings.HasPrefix(rest, "("):
		return Name, end
	default:
		return Plain, end
	}
}

// stringLength ends an unclosed string with its line, so that one stray quote colours little.
func (l *Lexicon) stringLength(text string) int {
	if l.LongQuote != "" && strings.HasPrefix(text, l.LongQuote) {
		return through(text, len(l.LongQuote), l.LongQuote)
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

// through returns the length of the text up to and including a closer, or its whole length if there is none.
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
