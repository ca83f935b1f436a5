package python

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

var (
	// directives start the text of comments that type checkers and linters act on.
	directives     = []string{"type:", "mypy:", "pyright:", "pylint:", "ruff:", "flake8:", "noqa", "pragma:", "cython:"}
	stringPrefixes = []string{"", "r", "u", "b", "br", "rb", "f", "fr", "rf", "t", "tr", "rt"}
)

// maxNesting is how deep Python lets formatted strings nest.
const maxNesting = 150

// scanner scans one statement at a time, because only its end shows whether it is a docstring.
type scanner struct {
	source string
	at     int
	out    *comments.Parts
	// brackets counts those that are open.
	brackets int
	// pending holds the statement's tokens for as long as they are all plain strings.
	pending []string
	isCode  bool
	indent  string
}

// scanComments implements [comments.Scanner]. Docstrings are comments.
func scanComments(source string, out *comments.Parts) bool {
	// Python reads every kind of line ending as a newline, in strings too.
	source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\r", "\n")
	p := scanner{source: source, out: out}
	p.startLine()
	for p.at < len(p.source) {
		if !p.step() {
			return false
		}
	}
	return p.brackets == 0 && !p.isCode && len(p.pending) == 0
}

func (p *scanner) startLine() {
	rest := p.source[p.at:]
	p.indent = rest[:len(rest)-len(strings.TrimLeft(rest, " \t\f"))]
	p.pending = p.pending[:0]
	p.isCode = false
}

func (p *scanner) step() bool {
	switch rest := p.source[p.at:]; {
	case rest[0] == '\n' && p.brackets == 0:
		p.at++
		p.endLine()
	case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\f' || rest[0] == '\n':
		p.at++
		p.out.Space(rest[:1])
	case strings.HasPrefix(rest, "\\\n"):
		p.at += 2
		p.out.Space(rest[:2])
	case rest[0] == '#':
		p.comment(comments.UpTo(rest, "\n"))
	case startsString(rest):
		n := stringLength(rest, 0)
		if n == 0 {
			return false
		}
		p.text(rest[:n])
	default:
		switch rest[0] {
		case '(', '[', '{':
			p.brackets++
		case ')', ']', '}':
			p.brackets--
		}
		p.code(rest[:max(1, comments.WordLength(rest))])
	}
	return p.brackets >= 0
}

// endLine ends a statement. One that is only strings does nothing when run, so it is a comment:
// the docstring of a module, class or function, or of the attribute above it.
func (p *scanner) endLine() {
	if p.isCode {
		p.out.Layout("")
	}
	for _, text := range p.pending {
		p.out.Comment(text)
	}
	p.out.Space("\n")
	p.startLine()
}

func (p *scanner) text(literal string) {
	if p.isCode || isFormatted(literal) {
		p.code(literal)
		return
	}
	p.pending = append(p.pending, literal)
	p.at += len(literal)
}

func (p *scanner) code(text string) {
	if !p.isCode {
		p.out.Layout(p.indent)
		for _, literal := range p.pending {
			p.out.Token(literal)
		}
		p.pending = p.pending[:0]
		p.isCode = true
	}
	p.out.Token(text)
	p.at += len(text)
}

func (p *scanner) comment(text string) {
	namesEncoding := strings.Contains(text, "coding:") || strings.Contains(text, "coding=")
	isDirective := p.at == 0 && strings.HasPrefix(text, "#!") || namesEncoding && p.inFirstTwoLines()
	// A directive may follow another comment on its line.
	for part := range strings.SplitSeq(text, "#") {
		isDirective = isDirective || comments.HasAnyPrefix(strings.TrimSpace(part), directives)
	}
	if isDirective {
		p.out.Directive(text)
	} else {
		p.out.Comment(text)
	}
	p.at += len(text)
}

func (p *scanner) inFirstTwoLines() bool {
	_, second, _ := strings.Cut(p.source[:p.at], "\n")
	return !strings.Contains(second, "\n")
}

func startsString(text string) bool {
	n := comments.WordLength(text)
	return n <= 2 && n < len(text) && comments.IsQuote(text[n]) && slices.Contains(stringPrefixes, strings.ToLower(text[:n]))
}

func isFormatted(literal string) bool {
	return strings.ContainsAny(literal[:comments.WordLength(literal)], "fFtT")
}

// stringLength is the length of the string literal that starts text, or 0 if it does not end.
func stringLength(text string, nesting int) int {
	start := comments.WordLength(text)
	formatted := isFormatted(text)
	quote := text[start : start+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[start:], triple) {
		quote = triple
	}
	for i := start + len(quote); i < len(text); {
		n := 1
		switch rest := text[i:]; {
		case rest[0] == quote[0] && strings.HasPrefix(rest, quote):
			return i + len(quote)
		case rest[0] == '\n' && len(quote) == 1:
			return 0
		case formatted && strings.HasPrefix(rest, "{{"):
			n = 2
		case formatted && rest[0] == '{':
			n = fieldLength(rest, nesting+1)
		case rest[0] == '\\' && !strings.HasPrefix(rest, `\{`):
			n = comments.EscapeLength(rest)
		}
		if n == 0 {
			return 0
		}
		i += n
	}
	return 0
}

// fieldLength is the length of a {field} in a formatted string, which may hold strings with the
// same quotes, or 0 if it does not end.
func fieldLength(text string, nesting int) int {
	braces := 0
	for i := 0; i < len(text) && nesting <= maxNesting; {
		n := max(1, comments.WordLength(text[i:]))
		switch {
		case startsString(text[i:]):
			n = stringLength(text[i:], nesting)
			if n == 0 {
				return 0
			}
		case text[i] == '{':
			braces++
		case text[i] == '}':
			braces--
			if braces == 0 {
				return i + 1
			}
		}
		i += n
	}
	return 0
}
