package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/languages"
)

// title names the package and its versions, such as "depot 1.0.0 → 1.1.0".
func (r *Report) title() string {
	from, to := r.From.Number, r.To.Number
	if from == "" || to == "" || from == to {
		from, to = r.From.Source, r.To.Source
	}
	return diff.Printable(strings.TrimSpace(r.Package + " " + from + " → " + to))
}

// verdict says in one sentence what breaks, for whom, and which bump that takes.
// Neither it nor the other sentences here hold any text from a schema but a valid version.
func (r *Report) verdict() string {
	if r.API == nil {
		return "Only files were compared, so there is no verdict on the API."
	}
	bump := ": needs a " + r.API.Bump().String() + " bump."
	if next := diff.CheckVersions(r.From.Number, r.From.Number, r.API.Bump()); next != nil && r.To.Number == "" {
		bump = strings.TrimSuffix(bump, ".") + ", to " + next.Least + "."
	}
	switch worst := r.API.Worst(); worst {
	case diff.Breaking:
		return "Breaks programs in " + r.affected(worst) + bump
	case diff.Risky:
		return "Programs in " + r.affected(worst) + " may behave differently" + bump
	case diff.Compatible:
		if len(r.API.Accepted()) > 0 {
			return "Compatible, but for what is accepted" + bump
		}
		return "Compatible" + bump
	case diff.Docs:
		return "Only docs changed" + bump
	default:
		return "Nothing changed for programs or their docs."
	}
}

func (r *Report) affected(severity diff.Severity) string {
	names := slices.DeleteFunc(slices.Clone(r.API.Languages), func(name string) bool { return r.API.Count(severity, name) == 0 })
	return english.List(languages.Titles(names))
}

// tally counts the changes, such as "2 breaking, 5 docs, 1 accepted". It is "" if there are none.
func (r *Report) tally() string {
	if r.API == nil {
		return ""
	}
	var counts []string
	for _, s := range r.sections() {
		counts = append(counts, strconv.Itoa(len(s.changes))+" "+s.name)
	}
	return strings.Join(counts, ", ")
}

// versionCheck is nil unless there is a verdict and both sides have a version.
func (r *Report) versionCheck() *diff.VersionCheck {
	if r.API == nil {
		return nil
	}
	return diff.CheckVersions(r.From.Number, r.To.Number, r.API.Bump())
}

// BumpIsTooSmall reports whether both sides have a version, and the changes need a later one.
func (r *Report) BumpIsTooSmall() bool {
	check := r.versionCheck()
	return check != nil && check.TooSmall
}

// versionWarning is "" unless the bump that was made is too small.
func (r *Report) versionWarning() string {
	check := r.versionCheck()
	switch {
	case check == nil || !check.TooSmall:
		return ""
	case r.From.Number == r.To.Number:
		return "The version is still " + r.To.Number + ", which is too small a bump: release this as " + check.Least + " or later."
	default:
		return "The bump from " + r.From.Number + " to " + r.To.Number + " is too small: release this as " + check.Least + " or later."
	}
}

// section is the changes of one severity, or those that are accepted.
type section struct {
	name     string
	severity diff.Severity
	changes  []diff.Change
}

// sections returns those that are not empty, worst first. The accepted changes come before the
// harmless ones, since they are worse, and have no severity as a whole.
func (r *Report) sections() []section {
	if r.API == nil {
		return nil
	}
	var sections []section
	for _, severity := range diff.Severities {
		if severity == diff.Compatible {
			sections = append(sections, section{"accepted", diff.None, r.API.Accepted()})
		}
		sections = append(sections, section{severity.String(), severity, r.API.Of(severity)})
	}
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.changes) == 0 })
}

// groups cuts a section into runs of changes that have one token.
func (s section) groups() [][]diff.Change {
	var groups [][]diff.Change
	start := 0
	for i, c := range s.changes {
		if i+1 == len(s.changes) || s.changes[i+1].Token != c.Token || s.changes[i+1].Kind != c.Kind {
			groups, start = append(groups, s.changes[start:i+1]), i+1
		}
	}
	return groups
}

// detailed reports whether the section's changes are worth showing with their signatures.
func (s section) detailed() bool { return s.severity >= diff.Risky || s.severity == diff.None }
