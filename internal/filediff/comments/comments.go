// Package comments tells whether two versions of a source file differ only in comments.
//
// Where a scanner is unsure, the answer is no: a change that is wrongly folded away goes unread.
package comments

import (
	"bytes"
	"path"
	"strconv"
	"strings"
)

// A scanner sorts a file into code and comments. It returns false if it cannot make sense of the file.
type scanner func(source string, out *parts) bool

// JSX is left out: its text can look like a comment.
var scanners = map[string]scanner{
	".go": scanGo,
	".py": scanPython, ".pyi": scanPython,
	".ts": scanScript, ".mts": scanScript, ".cts": scanScript,
	".js": scanScript, ".mjs": scanScript, ".cjs": scanScript,
}

// OnlyDifference reports whether two versions of the named file have the same code and different
// comments. Python's docstrings are comments. Directives, which tools act on, are code.
func OnlyDifference(name, before, after string) bool {
	scan := scanners[path.Ext(name)]
	var a, b parts
	return scan != nil &&
		scan(strings.TrimPrefix(before, byteOrderMark), &a) && scan(strings.TrimPrefix(after, byteOrderMark), &b) &&
		bytes.Equal(a.code, b.code) && !bytes.Equal(a.comments, b.comments)
}

const byteOrderMark = "\uFEFF"

// parts is a file's code and its comments, each without the spacing that has no meaning.
type parts struct {
	code, comments []byte
	// apart says that space or a comment has come since the last token.
	apart bool
}

// token adds code. Space before it is kept only where the tokens would otherwise run together.
func (p *parts) token(text string) {
	if p.apart && len(p.code) > 0 {
		last, next := p.code[len(p.code)-1], text[0]
		if isWord(last) && (isWord(next) || isQuote(next)) || isOperator(last) && isOperator(next) {
			p.code = append(p.code, ' ')
		}
	}
	p.code = append(p.code, text...)
	p.apart = false
}

// comment adds a comment with its place in the code, so that moving one is a change too.
func (p *parts) comment(text string) {
	p.comments = strconv.AppendInt(append(p.comments, 0), int64(len(p.code)), 10)
	p.comments = append(p.comments, strings.ReplaceAll(text, "\r", "")...)
	p.apart = true
}

// directive adds a comment that counts as code.
func (p *parts) directive(text string) {
	p.code = append(append(append(p.code, 0), strings.ReplaceAll(text, "\r", "")...), 0)
}

func isWord(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func isQuote(c byte) bool { return c == '"' || c == '\'' }

func isOperator(c byte) bool { return strings.IndexByte("+-*/%&|^<>=!?.:~", c) >= 0 }

func wordLength(text string) int {
	n := 0
	for n < len(text) && isWord(text[n]) {
		n++
	}
	return n
}

// upTo returns text as far as the first of some characters, or all of it.
func upTo(text, characters string) string {
	if end := strings.IndexAny(text, characters); end >= 0 {
		return text[:end]
	}
	return text
}

// escapeLength is the length of the backslash that starts text and of what it escapes.
func escapeLength(text string) int {
	if strings.HasPrefix(text, "\\\r\n") {
		return 3
	}
	return min(2, len(text))
}

func hasAnyPrefix(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
