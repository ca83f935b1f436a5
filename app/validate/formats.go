package validate

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// Summary is the verdict in one line.
func (r *Result) Summary() string {
	verdict := "is valid"
	switch {
	case r.Unchecked():
		verdict = "could not be checked"
	case r.Count(diag.Error) > 0:
		verdict = "is not valid"
	case !r.Valid():
		verdict = "fails under --strict"
	}
	errors := english.Plural(r.Count(diag.Error), "error")
	warnings := english.Plural(r.Count(diag.Warning), "warning")
	return diag.Printable(r.Source + " " + verdict + ": " + errors + ", " + warnings)
}

// formatVersion changes only if a field is removed or changes its meaning.
const formatVersion = 1

type jsonResult struct {
	FormatVersion int              `json:"formatVersion"`
	Source        string           `json:"source"`
	Valid         bool             `json:"valid"`
	Errors        int              `json:"errors"`
	Warnings      int              `json:"warnings"`
	Diagnostics   []jsonDiagnostic `json:"diagnostics"`
}

type jsonDiagnostic struct {
	Severity  diag.Severity `json:"severity"`
	Code      string        `json:"code"`
	File      string        `json:"file"`
	Line      int           `json:"line"`
	Column    int           `json:"column"`
	Pointer   string        `json:"pointer"`
	Languages []string      `json:"languages,omitempty"`
	Message   string        `json:"message"`
}

// WriteJSON lists every problem, with none folded.
func (r *Result) WriteJSON(out io.Writer) error {
	result := jsonResult{
		FormatVersion: formatVersion,
		Source:        r.Source,
		Valid:         r.Valid(),
		Errors:        r.Count(diag.Error),
		Warnings:      r.Count(diag.Warning),
		Diagnostics:   make([]jsonDiagnostic, len(r.Diagnostics)),
	}
	for i, d := range r.Diagnostics {
		result.Diagnostics[i] = jsonDiagnostic{
			Severity: d.Severity,
			Code:     d.Code,
			File:     d.Position.File,
			Line:     d.Position.Line,
			Column:   d.Position.Column,
			Pointer:  d.Pointer,
			Message:  d.Message,
		}
		if d.Language != "" {
			result.Diagnostics[i].Languages = strings.Split(d.Language, languageSeparator)
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// WriteAnnotations writes a workflow command for each diagnostic.
func WriteAnnotations(out io.Writer, diagnostics []diag.Diagnostic) error {
	var text strings.Builder
	for _, d := range diagnostics {
		mark := annotation.Annotation{
			Level:    annotation.Level(d.Severity),
			Position: d.Position,
			Title:    d.Code,
			Message:  diag.Printable(d.Message),
		}
		text.WriteString(mark.String() + "\n")
	}
	_, err := io.WriteString(out, text.String())
	return err
}
