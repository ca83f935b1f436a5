package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Acceptance is an entry of a project file's "accept". An empty Member, or the Token "*", stands for any.
type Acceptance struct {
	Rule, Token, Member, Reason string
	Position                    diag.Position
}

// Accept marks the changes that the entries accept, and warns of each entry that accepts none:
// left in the file, it would let a later change through unseen.
func (r *Result) Accept(entries []Acceptance) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, a := range entries {
		used := false
		for i := range r.Changes {
			if c := &r.Changes[i]; a.covers(c) {
				used = true
				if c.Accepted == "" {
					c.Accepted = a.Reason
				}
			}
		}
		if !used {
			warnings = append(warnings, diag.Diagnostic{
				Severity: diag.Warning, Code: "unused-acceptance", Position: a.Position,
				Message: "no " + a.Rule + " change of " + quote(a.Token) + " matches this entry; remove it if it has been released",
			})
		}
	}
	slices.SortStableFunc(r.Changes, func(a, b Change) int { return min(len(a.Accepted), 1) - min(len(b.Accepted), 1) })
	return warnings
}

func (a Acceptance) covers(c *Change) bool {
	return a.Rule == c.Rule.ID && (a.Token == "*" || a.Token == c.Token) && (a.Member == "" || a.Member == c.Member)
}
