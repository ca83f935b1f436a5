package report

import (
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

const (
	// pageChanges is the most changes that a page lists. The mildest are left out.
	pageChanges = 10_000
	// pageSignatures is the most signatures, in each language, that a page has for one change.
	pageSignatures = 12
)

type htmlSection struct {
	Name, Title, Meaning, Languages string
	Count, LeftOut                  int
	Open                            bool
	Groups                          []htmlGroup
	Folds                           []htmlFold
}

// htmlFold is one entry for many changes, which are folded under it.
type htmlFold struct {
	htmlChange
	Count  int
	Groups []htmlGroup
}

// htmlGroup is the changes of one declaration.
type htmlGroup struct {
	Kind, Languages string
	Token           template.HTML
	Changes         []htmlChange
}

type htmlChange struct {
	ID                           string
	Rule                         *diff.Rule
	Message                      template.HTML
	Languages                    string
	Titles                       []string
	Position, Accepted, Severity string
	// Names has the SDKs' names for what changed, so that the filter finds them.
	Names     string
	Witnesses []htmlWitness
	Share     *htmlShare
	// The signatures in Shown are in view at once, and those in Folded on request.
	Shown, Folded []htmlSignature
	// LeftOut counts the other signatures.
	LeftOut int
}

type htmlWitness struct {
	diff.Witness
	Title string
}

var meaningOfSection = map[string]string{
	"breaking":   "A program that worked no longer builds or runs.",
	"risky":      "Programs still run, but may behave differently.",
	"accepted":   "The project file accepts these, so they count as compatible.",
	"compatible": "Additions and deprecations.",
	"docs":       "Only comments change.",
}

// pageSections does not fold changed comments, since their section starts closed.
func pageSections(r *Report, options Options) []section {
	foldMessages := options.foldMessages()
	delete(foldMessages, diff.DescriptionChanged)
	return r.sections(foldMessages)
}

// newHTMLSections lists the changes. The review is nil unless files were traced.
func newHTMLSections(r *Report, options Options, v *htmlReview) []htmlSection {
	var views []htmlSection
	room := pageChanges
	for i, s := range pageSections(r, options) {
		view := htmlSection{
			Name:      s.name,
			Title:     naming.Title(s.name),
			Meaning:   meaningOfSection[s.name],
			Languages: strings.Join(languagesOfChanges(s.changes), " "),
			Count:     s.count,
			LeftOut:   max(0, s.count-room),
			Open:      i == 0 || s.severity != diff.Docs,
		}
		list := func(changes []diff.Change, illustrated bool) (groups []htmlGroup) {
			listed := section{changes: changes[:min(len(changes), room)]}
			room -= len(listed.changes)
			for _, group := range listed.groups() {
				groups = append(groups, newHTMLGroup(group, s.detailed(), illustrated, v))
			}
			return groups
		}
		view.Groups = list(s.changes, true)
		for _, f := range s.folds {
			folded := htmlFold{htmlChange: newHTMLMessage(f.rule, f.message, f.languages), Count: len(f.changes)}
			folded.ID = s.name + "-" + f.rule.ID
			folded.Share = v.foldView(f)
			folded.Groups = list(f.changes, false)
			view.Folds = append(view.Folds, folded)
			view.Languages += " " + folded.Languages
		}
		views = append(views, view)
	}
	return views
}

// newHTMLGroup shows signatures at once if detailed is set, and typical hunks if illustrated is.
func newHTMLGroup(changes []diff.Change, detailed, illustrated bool, v *htmlReview) htmlGroup {
	group := htmlGroup{
		Kind:      changes[0].Kind,
		Token:     breakable(changes[0].Token),
		Languages: strings.Join(languagesOfChanges(changes), " "),
	}
	for i := range changes {
		view := newHTMLChange(&changes[i], detailed)
		view.Share = v.changeView(&changes[i], illustrated)
		view.Names = namesIn(changes[i].Places())
		group.Changes = append(group.Changes, view)
	}
	return group
}

func namesIn(places []diff.Place) string {
	var names []string
	for _, place := range places[:min(len(places), pageSignatures*len(languages.All))] {
		names = append(names, place.Name, place.NewName)
	}
	slices.Sort(names)
	joined := strings.Join(slices.Compact(names), " ")
	return diff.Printable(strings.TrimSpace(joined))
}

func newHTMLMessage(rule *diff.Rule, message string, names []string) htmlChange {
	return htmlChange{
		Rule:      rule,
		Message:   withCodeSpans(message),
		Languages: strings.Join(names, " "),
		Titles:    languages.Titles(names),
	}
}

func newHTMLChange(c *diff.Change, detailed bool) htmlChange {
	view := newHTMLMessage(c.Rule, c.Message, c.Languages)
	view.ID = c.ID
	view.Position = shortPosition(c)
	view.Accepted = diff.Printable(c.Accepted)
	view.Severity = c.Severity().String()
	for _, w := range c.Witnesses() {
		w.Line = visible(w.Line)
		view.Witnesses = append(view.Witnesses, htmlWitness{Witness: w, Title: languages.Named(w.Language).Title})
	}
	counts := map[string]int{}
	for _, s := range c.Signatures {
		counts[s.Language]++
		switch {
		case detailed && counts[s.Language] == 1:
			view.Shown = append(view.Shown, newHTMLSignature(s))
		case counts[s.Language] <= pageSignatures:
			view.Folded = append(view.Folded, newHTMLSignature(s))
		default:
			view.LeftOut++
		}
	}
	return view
}

// shortPosition leaves out the schema's folder, which is the same for every change.
func shortPosition(c *diff.Change) string {
	position := c.Position
	position.File = filepath.Base(position.File)
	if c.Removed {
		return diff.Printable(position.String()) + " (old)"
	}
	return diff.Printable(position.String())
}
