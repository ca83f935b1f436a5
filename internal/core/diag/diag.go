// Package diag describes problems in a schema, and where they are.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Severity says whether a problem stops the job.
type Severity string

// A severity is printed as its value.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Position is a place in a source. Lines and columns count from 1; 0 means unknown.
type Position struct {
	File   string
	Line   int
	Column int
}

// String returns file:line:col, or the file alone when the line is unknown.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Compare orders positions by file, line and column.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(p.File, other.File), cmp.Compare(p.Line, other.Line), cmp.Compare(p.Column, other.Column))
}

// A Locator finds where a part of a schema was written. It is safe for concurrent use.
type Locator interface {
	// Locate takes a JSON pointer. If nothing is there, it gives the nearest parent.
	Locate(pointer string) Position
}

// Excerpt is a source line, or the nearby part of a long one, cut in two at a position.
type Excerpt struct{ Before, After string }

// A Quoter can show the source at a position. A [Locator] that still holds the source implements it.
type Quoter interface {
	Quote(Position) Excerpt
}

// Diagnostic is one problem.
type Diagnostic struct {
	Severity Severity
	// Code names the kind of problem, such as "renamed". Programs rely on it, so it never changes.
	Code     string
	Position Position
	// Pointer is the JSON pointer of the part of the schema at fault, if it has one.
	Pointer string
	// Message says what is wrong, and how to mend it.
	Message string
	// Language names the SDK that has the problem. It is "" if the problem is in the schema itself.
	Language string
	// Missing is NAME@VERSION of a referenced package, if the problem is that its schema was not found.
	Missing string
	// Excerpt is the source line of an error.
	Excerpt Excerpt
}

// String returns the line that a user sees. Text from the schema cannot break it or steer a terminal.
func (d Diagnostic) String() string {
	return Printable(fmt.Sprintf("%s: %s: %s", d.Position, d.Severity, d.Message))
}

// Printable returns text with escapes in place of line breaks and other invisible characters.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Sort puts diagnostics in the order of their sources.
func Sort(diagnostics []Diagnostic) {
	slices.SortFunc(diagnostics, func(a, b Diagnostic) int {
		byText := cmp.Or(cmp.Compare(a.Message, b.Message), cmp.Compare(a.Pointer, b.Pointer))
		return cmp.Or(a.Position.Compare(b.Position), byText)
	})
}

// Failure is the error of a job that diagnostics stopped. It holds the warnings too.
type Failure []Diagnostic

func (f Failure) Error() string {
	lines := make([]string, len(f))
	for i, d := range f {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer extends a JSON pointer (RFC 6901) by keys. The whole document is "".
func Pointer(base string, keys ...string) string {
	for _, key := range keys {
		base += "/" + pointerEscapes.Replace(key)
	}
	return base
}
