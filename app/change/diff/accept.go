package diff

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Acceptance is an entry of a project file's "accept". An empty Member, or the Token "*", matches any change.
type Acceptance struct {
	Rule, Token, Member, Reason string
	Position                    diag.Position
}

// Accept marks the changes that the entries accept, and moves them to the end. It warns of each entry that accepts
// nothing, since an entry that stays in the file would let a later change through unseen.
func (r *Result) Accept(entries []Acceptance) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, entry := range entries {
		isUsed := false
		for i := range r.Changes {
			change := &r.Changes[i]
			if entry.covers(change) {
				isUsed = true
				change.Accepted = cmp.Or(change.Accepted, entry.Reason)
			}
		}
		if !isUsed {
			warnings = append(warnings, diag.Diagnostic{
				Severity: diag.Warning,
				Code:     "unused-acceptance",
				Position: entry.Position,
				Message: "no " + entry.Rule + " change of " + Quote(entry.Token) +
					" matches this entry; remove it if it has been released",
			})
		}
	}
	open := filter(r.Changes, func(c Change) bool { return c.Accepted == "" })
	r.Changes = slices.Concat(open, r.Accepted())
	return warnings
}

func (a Acceptance) covers(c *Change) bool {
	return a.Rule == c.Rule.ID && (a.Token == "*" || a.Token == c.Token) && (a.Member == "" || a.Member == c.Member)
}
