package check

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema/internal/document"
)

// Findings collects the problems of one document. It gives one message for each mistake, although the decoder,
// the checks, the metaschema and the binder may all find that mistake.
type Findings struct {
	*diag.Report
	doc document.Compressed
	// unread holds the pointers of the values that the decoder left empty. Nothing inside them is reported.
	unread map[string]bool
	// faulty holds the pointers of the values that have an error already.
	faulty map[string]bool
	// foreign holds the errors in the schemas of referenced packages.
	foreign []diag.Diagnostic
}

// NewFindings returns findings that add to the decoder's report.
func NewFindings(doc document.Compressed, decoded *diag.Report) *Findings {
	f := &Findings{Report: decoded, doc: doc, unread: map[string]bool{}, faulty: map[string]bool{}}
	for _, d := range decoded.Diagnostics() {
		if d.Severity == diag.Error {
			f.unread[d.Pointer] = true
		}
	}
	return f
}

// errorf is Errorf, except that it does nothing for a value that has an error already or lies inside an unread one.
func (f *Findings) errorf(code, pointer, format string, args ...any) {
	if !f.hasError(pointer) {
		f.faulty[pointer] = true
		f.Errorf(code, pointer, format, args...)
	}
}

func (f *Findings) hasError(pointer string) bool { return f.faulty[pointer] || f.isUnread(pointer) }

func (f *Findings) isUnread(pointer string) bool {
	for ; pointer != "" && len(f.unread) > 0; pointer = parent(pointer) {
		if f.unread[pointer] {
			return true
		}
	}
	return false
}

func parent(pointer string) string { return pointer[:max(0, strings.LastIndexByte(pointer, '/'))] }

// Failed reports whether there is any error.
func (f *Findings) Failed() bool { return diag.Err(f.Diagnostics()) != nil }

// Sorted returns the problems in the order of the source, so that the order of Go's maps does not show.
// It drops repeats, and puts the errors of referenced packages last.
func (f *Findings) Sorted() []diag.Diagnostic {
	diag.Sort(f.Diagnostics())
	diag.Sort(f.foreign)
	return slices.CompactFunc(slices.Concat(f.Diagnostics(), f.foreign), func(a, b diag.Diagnostic) bool {
		return a.Position == b.Position && a.Message == b.Message
	})
}
