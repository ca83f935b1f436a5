package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

var (
	// directives start the text of comments that compilers, bundlers and linters act on.
	directives = []string{
		"<reference", "<amd-", "@ts-", "@jsx", "@flow", "# source", "@ source", "#__", "@__", "@vite-ignore",
		"webpackChunkName", "webpackIgnore", "webpackMode", "eslint-", "eslint ", "tslint:",
	}
	// beforeExpression are the words after which a slash starts a regular expression.
	beforeExpression = []string{
		"await", "case", "default", "delete", "do", "else", "in", "instanceof", "new", "of", "return", "throw",
		"typeof", "void", "yield",
	}
	// beforeCondition are the words after which parentheses hold no value, so that a slash after them does not divide.
	beforeCondition = []string{"await", "for", "if", "while", "with"}
	// continuesLine are the tokens after which a new line ends no statement. "" is the start of the file.
	continuesLine = []string{"", "{", "(", "[", ",", ";"}
)

const lineEnds = "\r\n\u2028\u2029"

// scanner scans TypeScript and JavaScript.
type scanner struct {
	rest string
	out  *comments.Parts
	// last is the most recent token.
	last string
	// afterValue says that a slash here would divide.
	afterValue bool
	// newLine says that a line has ended since the last token, which can end a statement.
	newLine bool
	open    []opening
}

// opening says what an open bracket has started.
type opening byte

const (
	bracket opening = iota
	condition
	substitution
)

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	s := scanner{rest: source, out: out}
	if strings.HasPrefix(source, "#!") {
		shebang := comments.UpTo(source, "\r\n")
		out.Directive(s.take(len(shebang)))
	}
	for s.rest != "" {
		if !s.step() {
			return false
		}
	}
	return len(s.open) == 0
}

func (s *scanner) take(n int) (text string) {
	text = s.rest[:n]
	s.rest = s.rest[n:]
	return text
}

// step scans one token, comment or space. It returns false if the source is not valid.
func (s *scanner) step() bool {
	switch c := s.rest[0]; {
	case c == ' ' || c == '\t' || c == '\n' || c == '\r':
		s.out.Space(s.take(1))
		s.newLine = s.newLine || c == '\n' || c == '\r'
	case strings.HasPrefix(s.rest, "//"):
		line := comments.UpTo(s.rest, lineEnds)
		s.comment(len(line))
	case strings.HasPrefix(s.rest, "/*"):
		end := strings.Index(s.rest[2:], "*/")
		if end < 0 {
			return false
		}
		s.comment(end + 4)
	case comments.IsWord(c):
		n := comments.WordLength(s.rest)
		return s.token(n, s.last == "." || !slices.Contains(beforeExpression, s.rest[:n]))
	case comments.IsQuote(c):
		return s.token(literalLength(s.rest), true)
	case c == '/' && !s.afterValue:
		// After "<" this is a closing tag of JSX.
		return s.last != "<" && s.token(literalLength(s.rest), true)
	case c == '`':
		return s.template()
	default:
		return s.punctuation(c)
	}
	return true
}

func (s *scanner) comment(n int) {
	text := s.take(n)
	s.newLine = s.newLine || strings.ContainsAny(text, lineEnds)
	if comments.HasAnyPrefix(strings.TrimLeft(text, "/* \t\r\n"), directives) {
		s.out.Directive(text)
		return
	}
	// With stripInternal, the tag takes a declaration out of the published types.
	if strings.Contains(text, "@internal") {
		s.out.Directive("@internal")
	}
	s.out.Comment(text)
}

// token takes n bytes as code. It returns false if n is 0, which is the length of a literal that does not end.
func (s *scanner) token(n int, isValue bool) bool {
	if n == 0 {
		return false
	}
	closesBracket := strings.ContainsAny(s.rest[:1], "})]")
	if s.newLine && !closesBracket && !slices.Contains(continuesLine, s.last) {
		s.out.Layout("")
	}
	s.last = s.take(n)
	s.afterValue = isValue
	s.newLine = false
	s.out.Token(s.last)
	return true
}

func (s *scanner) punctuation(c byte) bool {
	switch {
	case c == '(' && slices.Contains(beforeCondition, s.last):
		s.open = append(s.open, condition)
	case c == '(' || c == '{' || c == '[':
		s.open = append(s.open, bracket)
	case c == ')' || c == '}' || c == ']':
		if len(s.open) == 0 {
			return false
		}
		closed := s.open[len(s.open)-1]
		s.open = s.open[:len(s.open)-1]
		if closed == substitution {
			return s.template()
		}
		return s.token(1, c != '}' && closed != condition)
	case strings.HasPrefix(s.rest, "++") || strings.HasPrefix(s.rest, "--"):
		return s.token(2, s.afterValue)
	case c == '!':
		// After a value, this is TypeScript's assertion that it is not null.
		return s.token(1, s.afterValue && !s.newLine)
	}
	return s.token(1, false)
}

// template takes the text of a template literal, up to its end or its next substitution.
func (s *scanner) template() bool {
	for i := 1; i < len(s.rest); i++ {
		switch {
		case s.rest[i] == '\\':
			i++
		case s.rest[i] == '`':
			return s.token(i+1, true)
		case strings.HasPrefix(s.rest[i:], "${"):
			s.open = append(s.open, substitution)
			return s.token(i+2, false)
		}
	}
	return false
}

// literalLength returns the length of the string or regular expression that starts text, or 0 if it does not end.
func literalLength(text string) int {
	inClass := false
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch c := text[i]; {
		case c == '\\':
			i += comments.EscapeLength(text[i:]) - 1
		case text[0] == '/' && (c == '[' || c == ']'):
			inClass = c == '['
		case c == text[0] && !inClass:
			return i + 1
		}
	}
	return 0
}
