// Package diff works out what a new version of a schema does to programs that use its SDKs.
//
// A comparison has four steps:
//
//  1. Pair the elements of the two schemas (match.go).
//  2. In each language, pair the symbols of the two SDKs through their elements (symbols.go). A symbol is an
//     [api.Decl]; this package keeps the word "declaration" for a schema's resources, functions and types.
//  3. In each language, judge every edit, and then every difference in symbols that no edit explains (judge*.go).
//  4. Merge the findings that have one cause into one change (findings.go).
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
	// NotCompared has a sentence for each thing that the verdict does not cover, written like [Change.Message].
	NotCompared []string

	// judges has the judge of each of Languages.
	judges []*judge
}

// Change is one cause, and what it does in some languages.
type Change struct {
	// ID names the change in a report. It is the same in every run that finds the change.
	ID   string
	Rule *Rule
	// Languages are those in which the change has its rule's severity.
	Languages []string
	// Token is the token of a resource, function or type. The config has NAME:config, and the package its name.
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
	// Accepted is the reason for which the project file accepts the change, or "".
	Accepted string

	// Deprecation is the old deprecation message of what was removed or renamed, or the message of a new deprecation.
	Deprecation string
	// Successor is the token of what takes the place of a removed resource or function, or "".
	Successor string
	// LikelySuccessor is a guess at what replaces something removed that has no Successor, or "". It is a token, or
	// the name of a property of the same declaration. Whatever shows it must say that it is a guess.
	LikelySuccessor string
	// Cause is the same for the changes that one edit makes under different rules, in different languages.
	Cause int

	findings []*finding
	// witnesses is nil unless the change is breaking.
	witnesses func() []Witness
}

// Signature is a symbol before and after a change. A side on which it does not exist is empty.
type Signature struct {
	Language string
	// Symbol is the qualified name in the old SDK, or else in the new.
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
		affectsLanguage := language == "" || slices.Contains(c.Languages, language)
		if c.Severity() == severity && c.Accepted == "" && affectsLanguage {
			count++
		}
	}
	return count
}

// Accepted returns the changes that the project file accepts.
func (r *Result) Accepted() []Change {
	return filter(r.Changes, func(c Change) bool { return c.Accepted != "" })
}

// Of returns the changes of a severity that are not accepted.
func (r *Result) Of(severity Severity) []Change {
	return filter(r.Changes, func(c Change) bool { return c.Severity() == severity && c.Accepted == "" })
}
