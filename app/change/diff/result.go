// Package diff works out what a new version of a schema does to programs that use its SDKs.
//
// A comparison has four steps. The elements of the two models are paired (match.go). The symbols
// of each language are paired through them (symbols.go). Each edit is judged, one language at a
// time (judge_*.go), and then so is each difference in symbols that no edit explains. Last, the
// findings that have one cause are merged into one change (findings.go).
package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Severity says what a change does to a program that worked.
type Severity uint8

// The severities, from the mildest to the worst.
const (
	None Severity = iota
	Docs
	Compatible
	Risky
	Breaking
)

// Severities lists those that a change can have, worst first.
var Severities = []Severity{Breaking, Risky, Compatible, Docs}

func (s Severity) String() string {
	return [...]string{"none", "docs", "compatible", "risky", "breaking"}[s]
}

// Bump returns the least bump that a release with a change of this severity needs.
func (s Severity) Bump() Bump { return [...]Bump{NoBump, Patch, Minor, Minor, Major}[s] }

// Result is the outcome of a comparison.
type Result struct {
	// Languages are those that were compared.
	Languages []string
	// Changes has the worst first, and those that are accepted last.
	Changes []Change
	// NotCompared has a sentence for each thing that the verdict does not cover. They are written as messages are.
	NotCompared []string
}

// Change is one cause, and what it does in some languages.
type Change struct {
	Rule *Rule
	// Languages are those in which the change has its rule's severity.
	Languages []string
	// Token is that of a resource, function or type, NAME:config, or the name of the package.
	Token string
	// Kind is the sort of thing that has the token, such as "resource".
	Kind string
	// Member is the name of the property, or of the enum member, that changed. It may be "".
	Member string
	// Message has all text from the schema between backticks, with no backtick or control character in it.
	Message string

	// Path is the JSON pointer of what changed. Like Position, it is in the old schema if Removed is set.
	Path     string
	Position diag.Position
	Removed  bool
	// Nearest is always in the new schema: for what was removed, it is the nearest parent that is left.
	Nearest diag.Position

	Signatures []Signature
	// Accepted is the reason for which the config file accepts the change, or "".
	Accepted string

	// Deprecation is the message that something had before it was removed or renamed, or has now that it is deprecated.
	Deprecation string
	// Successor is the token of what takes the place of a removed resource or function, or "".
	Successor string
	// Cause is the same for the changes that one edit makes under different rules, in different languages.
	Cause int

	findings []*finding
	// witnesses is nil unless the change is breaking.
	witnesses func() []Witness
}

// Signature is a symbol before and after a change. A side on which it does not exist is empty.
type Signature struct {
	Language string
	// Symbol is the qualified name: the old one, if there is one.
	Symbol        string
	Before, After api.Spelled
}

// Severity returns the severity of the change's rule.
func (c *Change) Severity() Severity { return c.Rule.Severity }

// Weight is the severity that counts towards the verdict: an accepted change counts as compatible.
func (c *Change) Weight() Severity {
	if c.Accepted != "" {
		return min(c.Severity(), Compatible)
	}
	return c.Severity()
}

// Worst returns the greatest weight of any change.
func (r *Result) Worst() Severity {
	worst := None
	for i := range r.Changes {
		worst = max(worst, r.Changes[i].Weight())
	}
	return worst
}

// Bump returns the least bump that the new version needs.
func (r *Result) Bump() Bump { return r.Worst().Bump() }

// Count returns the number of changes of a severity that are not accepted and that affect a
// language, or any language if it is "".
func (r *Result) Count(severity Severity, language string) int {
	count := 0
	for i := range r.Changes {
		c := &r.Changes[i]
		if c.Severity() == severity && c.Accepted == "" && (language == "" || slices.Contains(c.Languages, language)) {
			count++
		}
	}
	return count
}

// Accepted returns the changes that the config file accepts.
func (r *Result) Accepted() []Change {
	first := slices.IndexFunc(r.Changes, func(c Change) bool { return c.Accepted != "" })
	if first < 0 {
		return nil
	}
	return r.Changes[first:]
}

// Of returns the changes of a severity that are not accepted.
func (r *Result) Of(severity Severity) []Change {
	var changes []Change
	for _, c := range r.Changes {
		if c.Severity() == severity && c.Accepted == "" {
			changes = append(changes, c)
		}
	}
	return changes
}
