// Package comments tells whether two versions of a source file differ only in comments.
//
// Where a scanner is unsure, the answer is no: a change that is wrongly folded away goes unread.
package comments

import (
	"bytes"
	"strconv"
	"strings"
)

// A Scanner sorts a file, which ends with a newline, into code and comments. It returns false if it
// cannot make sense of the file.
type Scanner func(source string, out *Parts) bool

// Versions is two versions of a file, sorted into code and comments.
// Directives, which tools act on, are code.
type Versions struct{ before, after Parts }

// Scan sorts both versions of a file. It returns nil if there is no scanner, or if the scanner fails on a version.
func Scan(scan Scanner, before, after string) *Versions {
	var v Versions
	if scan == nil || !v.before.fill(scan, before) || !v.after.fill(scan, after) {
		return nil
	}
	return &v
}

// OnlyCommentsDiffer reports whether the code is the same and the comments are not.
func (v *Versions) OnlyCommentsDiffer() bool {
	return bytes.Equal(v.before.code, v.after.code) && !bytes.Equal(v.before.comments, v.after.comments)
}

// Place is the start of a line in each version, counting from 0. It may be past the end.
type Place struct{ Old, New int }

// SameCode reports whether the two versions have the same code between two places.
func (v *Versions) SameCode(from, to Place) bool {
	return bytes.Equal(v.before.codeOf(from.Old, to.Old), v.after.codeOf(from.New, to.New))
}

// Parts is a file's code and its comments, each without the spacing that has no meaning.
type Parts struct {
	code, comments []byte
	// lineEnds holds the length of the code at each newline of the file.
	lineEnds []int
	// apart is set if space or a comment has come since the last token.
	apart bool
}

func (p *Parts) fill(scan Scanner, source string) bool {
	source = strings.TrimSuffix(strings.TrimPrefix(source, "\uFEFF"), "\n") + "\n"
	// The counts differ if the language takes something else for a line's end, such as a lone carriage return.
	return scan(source, p) && len(p.lineEnds) == strings.Count(source, "\n")
}

func (p *Parts) codeOf(from, to int) []byte {
	startOf := func(line int) int {
		switch {
		case line == 0:
			return 0
		case line >= len(p.lineEnds):
			return len(p.code)
		}
		return p.lineEnds[line-1]
	}
	return p.code[startOf(from):startOf(to)]
}

// Token adds code. Space before it is kept only where the tokens would otherwise run together.
func (p *Parts) Token(text string) {
	if p.apart && len(p.code) > 0 {
		last := p.code[len(p.code)-1]
		next := text[0]
		if IsWord(last) && (IsWord(next) || IsQuote(next)) || isOperator(last) && isOperator(next) {
			p.code = append(p.code, ' ')
		}
	}
	for line := range strings.Lines(text) {
		p.code = append(p.code, line...)
		p.Space(line[len(line)-1:])
	}
	p.apart = false
}

// Layout adds a line break that has a meaning, and the indentation after it.
func (p *Parts) Layout(indent string) {
	p.code = append(p.code, '\n')
	p.code = append(p.code, indent...)
}

// Lines returns the number of newlines that have been passed.
func (p *Parts) Lines() int { return len(p.lineEnds) }

// Space passes over text that is not code.
func (p *Parts) Space(text string) {
	for range strings.Count(text, "\n") {
		p.lineEnds = append(p.lineEnds, len(p.code))
	}
	p.apart = true
}

// Comment adds a comment with its place in the code, so that moving one is a change too.
func (p *Parts) Comment(text string) {
	p.comments = append(p.comments, 0)
	p.comments = strconv.AppendInt(p.comments, int64(len(p.code)), 10)
	p.comments = append(p.comments, strings.ReplaceAll(text, "\r", "")...)
	p.Space(text)
}

// Directive adds a comment that counts as code.
func (p *Parts) Directive(text string) { p.Token("\x00" + strings.ReplaceAll(text, "\r", "") + "\x00") }

// IsWord reports whether a byte can be part of a name or a number.
func IsWord(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// IsQuote reports whether a byte is a single or a double quote.
func IsQuote(c byte) bool { return c == '"' || c == '\'' }

func isOperator(c byte) bool { return strings.IndexByte("+-*/%&|^<>=!?.:~", c) >= 0 }

// WordLength is the length of the name or number that starts text.
func WordLength(text string) int {
	n := 0
	for n < len(text) && IsWord(text[n]) {
		n++
	}
	return n
}

// UpTo returns text as far as the first of some characters, or all of it.
func UpTo(text, characters string) string {
	if end := strings.IndexAny(text, characters); end >= 0 {
		return text[:end]
	}
	return text
}

// EscapeLength is the length of the backslash that starts text and of what it escapes.
func EscapeLength(text string) int {
	if strings.HasPrefix(text, "\\\r\n") {
		return 3
	}
	return min(2, len(text))
}

// HasAnyPrefix reports whether text starts with one of the prefixes.
func HasAnyPrefix(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
