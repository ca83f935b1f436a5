// Package diag describes problems in a schema, and where they are.
package diag

import (
	"fmt"
	"strings"
)

// Severity says whether a problem stops the job.
type Severity string

// The severities, as they are printed.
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

// A Locator finds where a part of a schema was written. It is safe for concurrent use.
type Locator interface {
	// Locate takes a JSON pointer. If nothing is there, it gives the nearest parent.
	Locate(pointer string) Position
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
}

// String returns the line that a user sees.
func (d Diagnostic) String() string {
	return fmt.Sprintf("%s: %s: %s", d.Position, d.Severity, d.Message)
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
