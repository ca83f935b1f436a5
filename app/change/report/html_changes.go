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
	// Folds have only a rule, a message and languages.
	Folds []htmlChange
}

// htmlGroup is the changes of one declaration.
type htmlGroup struct {
	Kind, Languages string
	Token           template.HTML
	Changes         []htmlChange
}

type htmlChange struct {
	Rule                         *diff.Rule
	Message                      template.HTML
	Languages                    string
	Titles                       []string
	Position, Accepted, Severity string
	// Names has the SDKs' names for what changed, so that the filter finds them.
	Names     string
	Witnesses []htmlWitness
	Links     []htmlLink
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

// newHTMLSections lists the changes. It does not fold changed comments, since their section starts closed.
func newHTMLSections(r *Report, options Options, files filesByPath) []htmlSection {
	var views []htmlSection
	room := pageChanges
	v := newReview(r.Files)
	foldMessages := options.foldMessages()
	delete(foldMessages, diff.DescriptionChanged)
	for i, s := range r.sections(foldMessages) {
		view := htmlSection{
			Name:      s.name,
			Title:     naming.Title(s.name),
			Meaning:   meaningOfSection[s.name],
			Languages: strings.Join(languagesOfChanges(s.changes), " "),
			Count:     s.count,
			LeftOut:   max(0, len(s.changes)-room),
			Open:      i == 0 || s.severity != diff.Docs,
		}
		s.changes = s.changes[:len(s.changes)-view.LeftOut]
		room -= len(s.changes)
		for _, changes := range s.groups() {
			view.Groups = append(view.Groups, newHTMLGroup(changes, s.detailed(), files, v))
		}
		for _, f := range s.folds {
			view.Folds = append(view.Folds, newHTMLMessage(f.rule, f.message, f.languages))
			view.Languages += " " + strings.Join(f.languages, " ")
		}
		views = append(views, view)
	}
	return views
}

func newHTMLGroup(changes []diff.Change, detailed bool, files filesByPath, v *review) htmlGroup {
	group := htmlGroup{
		Kind:      changes[0].Kind,
		Token:     breakable(changes[0].Token),
		Languages: strings.Join(languagesOfChanges(changes), " "),
	}
	for i := range changes {
		view := newHTMLChange(&changes[i], detailed)
		view.Links = files.link(v.shareOf(changes[i]))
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
