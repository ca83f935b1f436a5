// Package validate finds all that is wrong with a schema, and all that would hurt its SDKs' users.
package validate

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// Result is the verdict on a schema.
type Result struct {
	Source string
	// Strict makes a warning fail the schema.
	Strict      bool
	Diagnostics []diag.Diagnostic
}

// Schema checks the schema at source, for the chosen languages. The schema's faults are in the result.
// It returns an error only if the source gave nothing to check.
func Schema(
	ctx context.Context,
	source string,
	options schema.Options,
	chosen []*plan.Language,
	planning plan.Options,
) (*Result, error) {
	options.Metaschema = true
	loaded, err := schema.Load(ctx, source, options)
	if failure, ok := errors.AsType[schema.Failure](err); ok {
		return &Result{Source: source, Diagnostics: failure}, nil
	}
	if err != nil {
		return nil, err
	}
	pkg := model.Open(loaded)
	report := diag.NewReport(pkg.Source, "")
	checkMarkup(pkg, report)
	checkReach(pkg, report)
	_, planned := languages.Plan(pkg, chosen, languages.Alike(planning))
	diagnostics := slices.Concat(loaded.Warnings(), report.Diagnostics(), mergeLanguages(planned))
	diag.Sort(diagnostics)
	return &Result{Source: source, Diagnostics: diagnostics}, nil
}

const languageSeparator = ", "

// mergeLanguages merges the diagnostics that differ only in their language.
func mergeLanguages(planned []diag.Diagnostic) []diag.Diagnostic {
	var merged []diag.Diagnostic
	index := map[diag.Diagnostic]int{}
	for _, d := range planned {
		bare := d
		bare.Language = ""
		bare.Message = strings.TrimPrefix(d.Message, d.Language+": ")
		at, seen := index[bare]
		if !seen {
			index[bare] = len(merged)
			merged = append(merged, d)
			continue
		}
		first := &merged[at]
		if !strings.HasSuffix(first.Language, d.Language) {
			first.Language += languageSeparator + d.Language
			first.Message = first.Language + ": " + bare.Message
		}
	}
	return merged
}

// Count returns how many problems of a severity there are.
func (r *Result) Count(severity diag.Severity) int {
	count := 0
	for _, d := range r.Diagnostics {
		if d.Severity == severity {
			count++
		}
	}
	return count
}

// Valid reports whether the schema passes.
func (r *Result) Valid() bool {
	return r.Count(diag.Error) == 0 && (!r.Strict || r.Count(diag.Warning) == 0)
}

// Unchecked reports whether the schema could not be judged, because it or a package that it
// needs could not be read.
func (r *Result) Unchecked() bool {
	return slices.ContainsFunc(r.Diagnostics, diag.Diagnostic.IsUnreadable)
}
