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
	// brackets is the number of open brackets.
	brackets int
	// pending holds the statement's tokens for as long as they are all plain strings.
	pending []string
	// isCode is set once the statement has a token that is not a plain string.
	isCode bool
	indent string
}

// scanComments implements [comments.Scanner]. Docstrings are comments.
func scanComments(source string, out *comments.Parts) bool {
	// Python reads every kind of line ending as a newline, in strings too.
	source = strings.ReplaceAll(source, "\r\n", "\n")
	source = strings.ReplaceAll(source, "\r", "\n")
	s := scanner{source: source, out: out}
	s.startLine()
	for s.at < len(s.source) {
		if !s.step() {
			return false
		}
	}
	return s.brackets == 0 && !s.isCode && len(s.pending) == 0
}

func (s *scanner) startLine() {
	rest := s.source[s.at:]
	s.indent = rest[:len(rest)-len(strings.TrimLeft(rest, " \t\f"))]
	s.pending = s.pending[:0]
	s.isCode = false
}

// step scans one token, comment or space. It returns false if the source is not valid.
func (s *scanner) step() bool {
	switch rest := s.source[s.at:]; {
	case rest[0] == '\n' && s.brackets == 0:
		s.at++
		s.endLine()
	case rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\f' || rest[0] == '\n':
		s.at++
		s.out.Space(rest[:1])
	case strings.HasPrefix(rest, "\\\n"):
		s.at += 2
		s.out.Space(rest[:2])
	case rest[0] == '#':
		s.comment(comments.UpTo(rest, "\n"))
	case startsString(rest):
		n := stringLength(rest, 0)
		if n == 0 {
			return false
		}
		s.stringLiteral(rest[:n])
	default:
		switch rest[0] {
		case '(', '[', '{':
			s.brackets++
		case ')', ']', '}':
			s.brackets--
		}
		s.code(rest[:max(1, comments.WordLength(rest))])
	}
	return s.brackets >= 0
}

// endLine ends a statement. A statement of only strings does nothing when it runs, so it is a comment:
// the docstring of a module, class or function, or of the attribute above it.
func (s *scanner) endLine() {
	if s.isCode {
		s.out.Layout("")
	}
	for _, text := range s.pending {
		s.out.Comment(text)
	}
	s.out.Space("\n")
	s.startLine()
}

func (s *scanner) stringLiteral(literal string) {
	if s.isCode || isFormatted(literal) {
		s.code(literal)
		return
	}
	s.pending = append(s.pending, literal)
	s.at += len(literal)
}

func (s *scanner) code(text string) {
	if !s.isCode {
		s.out.Layout(s.indent)
		for _, literal := range s.pending {
			s.out.Token(literal)
		}
		s.pending = s.pending[:0]
		s.isCode = true
	}
	s.out.Token(text)
	s.at += len(text)
}

func (s *scanner) comment(text string) {
	namesEncoding := strings.Contains(text, "coding:") || strings.Contains(text, "coding=")
	isShebang := s.at == 0 && strings.HasPrefix(text, "#!")
	isDirective := isShebang || namesEncoding && s.inFirstTwoLines()
	// A directive may follow another comment on its line.
	for part := range strings.SplitSeq(text, "#") {
		isDirective = isDirective || comments.HasAnyPrefix(strings.TrimSpace(part), directives)
	}
	if isDirective {
		s.out.Directive(text)
	} else {
		s.out.Comment(text)
	}
	s.at += len(text)
}

func (s *scanner) inFirstTwoLines() bool {
	_, second, _ := strings.Cut(s.source[:s.at], "\n")
	return !strings.Contains(second, "\n")
}

func startsString(text string) bool {
	n := comments.WordLength(text)
	if n > 2 || n == len(text) || !comments.IsQuote(text[n]) {
		return false
	}
	return slices.Contains(stringPrefixes, strings.ToLower(text[:n]))
}

func isFormatted(literal string) bool {
	return strings.ContainsAny(literal[:comments.WordLength(literal)], "fFtT")
}

// stringLength returns the length of the string literal that starts text, or 0 if it does not end.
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

// fieldLength returns the length of a {field} in a formatted string, which may hold strings with the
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
