package report

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// title names the package and its versions, such as "depot 1.0.0 → 1.1.0".
func (r *Report) title() string {
	from := r.From.label()
	to := r.To.label()
	switch {
	case r.Package == "" && (from == "" || to == ""):
		from = filepath.Base(r.From.Source)
		to = filepath.Base(r.To.Source)
	case from == to:
		return diff.Printable(strings.TrimSpace(r.Package + " " + to))
	}
	versions := cmp.Or(from, "earlier") + " → " + cmp.Or(to, "unreleased")
	return diff.Printable(strings.TrimSpace(r.Package + " " + versions))
}

var versionInName = regexp.MustCompile(`\d+\.\d+\.\d+`)

// label is a side's version, or else its revision, or else the version in the name of its file. It may be "".
func (v Version) label() string {
	return cmp.Or(v.Number, v.Revision, versionInName.FindString(filepath.Base(v.Source)))
}

// verdict says in one sentence what breaks, for whom, and which bump that takes.
// The sentences in this file hold no text from a schema except valid versions, so they need no escaping.
func (r *Report) verdict() string {
	if r.API == nil {
		return "Only files were compared, so there is no verdict on the API."
	}
	bump := ": needs a " + r.API.Bump().String() + " bump."
	// Only Least is wanted, as the version to suggest for a side that has none yet.
	next := diff.CheckVersions(r.From.Number, r.From.Number, r.API.Bump())
	if next != nil && r.To.Number == "" {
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
	var names []string
	for _, name := range r.API.Languages {
		if r.API.Count(severity, name) > 0 {
			names = append(names, name)
		}
	}
	return listLanguages(names)
}

func listLanguages(names []string) string { return english.List(languages.Titles(names)) }

// worst is the severity of the verdict, or None if there is no verdict.
func (r *Report) worst() diff.Severity {
	if r.API == nil {
		return diff.None
	}
	return r.API.Worst()
}

// notCompared has a sentence for each thing that the verdict does not cover.
func (r *Report) notCompared() []string {
	if r.API == nil {
		return nil
	}
	return r.API.NotCompared
}

// tally counts the changes, such as "2 breaking, 5 docs, 1 accepted". It is "" if there are none.
func (r *Report) tally() string {
	if r.API == nil {
		return ""
	}
	var counts []string
	for _, s := range r.sections(nil) {
		counts = append(counts, strconv.Itoa(s.count)+" "+s.name)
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
	if check == nil || !check.TooSmall {
		return ""
	}
	advice := ": release this as " + check.Least + " or later."
	if r.From.Number == r.To.Number {
		return "The version is still " + r.To.Number + ", which is too small a bump" + advice
	}
	return "The bump from " + r.From.Number + " to " + r.To.Number + " is too small" + advice
}
