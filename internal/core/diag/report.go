package diag

import (
	"fmt"
	"slices"
)

// Report collects the diagnostics of one step. It is not safe for concurrent use.
type Report struct {
	locator  Locator
	language string
	items    []Diagnostic
}

// NewReport returns an empty report. A language, if one is given, starts each message.
func NewReport(locator Locator, language string) *Report {
	return &Report{locator: locator, language: language}
}

// Discard returns a report that nobody reads. It is for the problems of other packages.
func Discard() *Report { return NewReport(nowhere{}, "") }

type nowhere struct{}

func (nowhere) Locate(string) Position { return Position{} }

// Errorf records a problem that stops the job.
func (r *Report) Errorf(code, pointer, format string, args ...any) {
	r.add(Error, code, pointer, fmt.Sprintf(format, args...))
}

// Warnf records a problem that the job can work around.
func (r *Report) Warnf(code, pointer, format string, args ...any) {
	r.add(Warning, code, pointer, fmt.Sprintf(format, args...))
}

func (r *Report) add(severity Severity, code, pointer, message string) {
	r.Add(Diagnostic{Severity: severity, Code: code, Position: r.Locate(pointer), Pointer: pointer, Message: message})
}

// Add records a problem whose position is known already.
func (r *Report) Add(d Diagnostic) {
	if r.language != "" {
		d.Language = r.language
		d.Message = r.language + ": " + d.Message
	}
	if quoter, ok := r.locator.(Quoter); ok && d.Severity == Error {
		d.Excerpt = quoter.Quote(d.Position)
	}
	r.items = append(r.items, d)
}

// Locate gives the position of a JSON pointer, for messages that name a second place.
func (r *Report) Locate(pointer string) Position { return r.locator.Locate(pointer) }

// Diagnostics returns what was recorded, in order.
func (r *Report) Diagnostics() []Diagnostic { return r.items }

// Err returns a [Failure] if any of the diagnostics is an error.
func Err(diagnostics []Diagnostic) error {
	if slices.ContainsFunc(diagnostics, func(d Diagnostic) bool { return d.Severity == Error }) {
		return Failure(diagnostics)
	}
	return nil
}
