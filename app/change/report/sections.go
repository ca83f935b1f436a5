package report

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// section is the changes of one severity, or those that are accepted.
type section struct {
	name     string
	severity diff.Severity
	// count includes the changes that are folded.
	count   int
	changes []diff.Change
	folds   []fold
}

// fold is one entry that stands for all the changes under a rule. Its message is written like [diff.Change.Message].
type fold struct {
	rule      *diff.Rule
	languages []string
	message   string
	changes   []diff.Change
}

// foldMessages has a function that words a fold, for each rule whose changes say little one by one.
type foldMessages map[*diff.Rule]func([]diff.Change) string

// foldMessages returns nil if every change is to be listed.
func (o Options) foldMessages() foldMessages {
	if o.All {
		return nil
	}
	return foldMessages{diff.ParametersShifted: describeShifts, diff.DescriptionChanged: countComments}
}

// mostNamed keeps a fold within what a comment can hold.
const mostNamed = 200

func describeShifts(changes []diff.Change) string {
	return "Parameters have shifted, so an argument that is given by position may go to the wrong one, in " +
		listOwners(changes) + "."
}

func listOwners(changes []diff.Change) string {
	var names []string
	for i := range changes[:min(len(changes), mostNamed)] {
		names = append(names, diff.Quote(changes[i].Note().Owner))
	}
	if len(changes) > mostNamed {
		names = append(names, strconv.Itoa(len(changes)-mostNamed)+" more")
	}
	return english.List(names)
}

func countComments(changes []diff.Change) string {
	return english.Plural(len(changes), "comment") + " changed. `--all` lists them."
}

func newSection(name string, severity diff.Severity, changes []diff.Change, foldMessages foldMessages) section {
	s := section{name: name, severity: severity, count: len(changes), changes: changes}
	for _, rule := range diff.Rules {
		if foldMessages[rule] == nil {
			continue
		}
		folded, rest := partition(s.changes, isUnder(rule))
		if len(folded) > 1 {
			s.changes = rest
			s.folds = append(s.folds, fold{
				rule:      rule,
				languages: languagesOfChanges(folded),
				message:   foldMessages[rule](folded),
				changes:   folded,
			})
		}
	}
	return s
}

func partition(changes []diff.Change, matches func(*diff.Change) bool) (matching, others []diff.Change) {
	for i := range changes {
		if matches(&changes[i]) {
			matching = append(matching, changes[i])
		} else {
			others = append(others, changes[i])
		}
	}
	return matching, others
}

// languagesOfChanges returns the languages that any of the changes affects, in the order of [languages.All].
func languagesOfChanges(changes []diff.Change) []string {
	return slices.DeleteFunc(languages.Names(languages.All), func(name string) bool {
		return !slices.ContainsFunc(changes, func(c diff.Change) bool { return slices.Contains(c.Languages, name) })
	})
}

// sections returns the sections that are not empty, worst first. The accepted changes have no severity as a whole.
// They come before the harmless changes, since they are worse than those.
func (r *Report) sections(foldMessages foldMessages) []section {
	if r.API == nil {
		return nil
	}
	var sections []section
	for _, severity := range diff.Severities {
		if severity == diff.Compatible {
			sections = append(sections, newSection("accepted", diff.None, r.API.Accepted(), foldMessages))
		}
		sections = append(sections, newSection(severity.String(), severity, r.API.Of(severity), foldMessages))
	}
	return slices.DeleteFunc(sections, func(s section) bool { return s.count == 0 })
}

// groups cuts a section into runs of changes that have one token.
func (s section) groups() [][]diff.Change {
	var groups [][]diff.Change
	start := 0
	for i, c := range s.changes {
		if i+1 == len(s.changes) || s.changes[i+1].Token != c.Token || s.changes[i+1].Kind != c.Kind {
			groups = append(groups, s.changes[start:i+1])
			start = i + 1
		}
	}
	return groups
}

// detailed reports whether the section's changes are worth showing with their signatures.
func (s section) detailed() bool { return s.severity >= diff.Risky || s.severity == diff.None }
