package report

import (
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/languages"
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
	// Shown are in view at once, and Folded on request.
	Shown, Folded []htmlSignature
	// LeftOut counts the other signatures.
	LeftOut int
}

var meaningOfSection = map[string]string{
	"breaking":   "A program that worked no longer builds or runs.",
	"risky":      "Programs still run, but may behave differently.",
	"accepted":   "The config file accepts these, so they count as compatible.",
	"compatible": "Additions and deprecations.",
	"docs":       "Only comments change.",
}

func newHTMLSections(r *Report) []htmlSection {
	var views []htmlSection
	room := pageChanges
	for i, s := range r.sections() {
		view := htmlSection{
			Name: s.name, Title: capitalized(s.name), Meaning: meaningOfSection[s.name], Languages: languagesOfChanges(s.changes),
			Count: len(s.changes), LeftOut: max(0, len(s.changes)-room), Open: i == 0 || s.severity != diff.Docs,
		}
		s.changes = s.changes[:view.Count-view.LeftOut]
		room -= len(s.changes)
		for _, changes := range s.groups() {
			group := htmlGroup{Kind: changes[0].Kind, Token: breakable(changes[0].Token), Languages: languagesOfChanges(changes)}
			for j := range changes {
				group.Changes = append(group.Changes, newHTMLChange(&changes[j], s.detailed()))
			}
			view.Groups = append(view.Groups, group)
		}
		views = append(views, view)
	}
	return views
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func languagesOfChanges(changes []diff.Change) string {
	var names []string
	for i := range changes {
		for _, name := range changes[i].Languages {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return strings.Join(names, " ")
}

func newHTMLChange(c *diff.Change, detailed bool) htmlChange {
	view := htmlChange{
		Rule: c.Rule, Message: withCodeSpans(c.Message), Languages: strings.Join(c.Languages, " "), Titles: languages.Titles(c.Languages),
		Position: shortPosition(c), Accepted: diff.Printable(c.Accepted), Severity: c.Severity().String(),
	}
	counts := map[string]int{}
	for _, s := range c.Signatures {
		switch counts[s.Language]++; {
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

// breakable lets a token wrap between its parts.
func breakable(token string) template.HTML {
	var m markup
	for token = diff.Printable(token); token != ""; {
		end := strings.IndexAny(token, ":/") + 1
		if end == 0 {
			end = len(token)
		}
		m.text(token[:end])
		m.tags("<wbr>")
		token = token[end:]
	}
	return template.HTML(m.String())
}

// withCodeSpans sets what a message has between backticks as code.
func withCodeSpans(message string) template.HTML {
	var m markup
	for i, part := range strings.Split(message, "`") {
		if i%2 == 0 {
			m.text(part)
			continue
		}
		m.tags("<code>")
		m.text(part)
		m.tags("</code>")
	}
	return template.HTML(m.String())
}
