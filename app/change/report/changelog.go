package report

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// chapter is a heading of the release notes, and the changes that go under it unless an earlier one takes them.
type chapter struct {
	title string
	takes func(*diff.Change) bool
}

func isUnder(rules ...*diff.Rule) func(*diff.Change) bool {
	return func(c *diff.Change) bool { return slices.Contains(rules, c.Rule) }
}

// chapters do not ask whether a change is accepted: it reaches users all the same.
var chapters = []chapter{
	{"Breaking changes", func(c *diff.Change) bool { return c.Severity() == diff.Breaking }},
	{"May replace, change or expose infrastructure", func(c *diff.Change) bool { return c.Rule.TouchesInfrastructure() }},
	{"Check your programs", func(c *diff.Change) bool { return c.Severity() == diff.Risky }},
	{"Deprecations", func(c *diff.Change) bool { return c.Rule == diff.DeprecationChanged && c.Deprecation != "" }},
	{"New resources", isUnder(diff.ResourceAdded)},
	{"New functions", isUnder(diff.FunctionAdded)},
	{"New properties", isUnder(diff.PropertyAdded, diff.EnumMemberAdded)},
	{"Other changes", func(c *diff.Change) bool { return c.Severity() == diff.Compatible }},
}

// releaseNotes writes Markdown for the users of a package.
type releaseNotes struct {
	*bufio.Writer
	// compared are the languages of the report.
	compared []string
	// byCause has the changes of each edit, worst first.
	byCause map[int][]*diff.Change
	// isOfProviderToo has the rule and the name of each change to a config variable that stands for two.
	isOfProviderToo map[[2]string]bool
}

func writeChangelog(out io.Writer, r *Report, _ Options) error {
	if r.API == nil {
		return errors.New("release notes need two schemas: published packages are compared file by file")
	}
	n := releaseNotes{bufio.NewWriter(out), r.API.Languages, map[int][]*diff.Change{}, map[[2]string]bool{}}
	n.heading(r)
	rest := n.oneForEachCause(r.API.Changes)
	for _, chapter := range chapters {
		var taken []diff.Change
		taken, rest = partition(rest, chapter.takes)
		n.chapter(chapter.title, taken)
	}
	n.ending(r, rest)
	return n.Flush()
}

func (n releaseNotes) paragraph(text string) { _, _ = n.WriteString("\n" + text + "\n") } // Flush has the error

func (n releaseNotes) heading(r *Report) {
	from := r.From.label()
	to := r.To.label()
	_, _ = n.WriteString("## " + asProse(cmp.Or(to, "Unreleased")) + "\n")
	if from != "" && from != to {
		n.paragraph("What has changed in " + codeSpan(r.Package) + " since " + asProse(from) + ".")
	}
}

func (n releaseNotes) oneForEachCause(changes []diff.Change) []diff.Change {
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b diff.Change) int { return cmp.Compare(b.Severity(), a.Severity()) })
	var firsts []diff.Change
	settings := map[[2]string]bool{}
	for i := range changes {
		c := &changes[i]
		// To users, a config variable and the provider's input of its name are one setting.
		setting := [2]string{c.Rule.ID, c.Member}
		isRepeat := c.Kind == "provider" && settings[setting]
		settings[setting] = settings[setting] || c.Kind == "config"
		if isRepeat {
			n.isOfProviderToo[setting] = true
		}
		n.byCause[c.Cause] = append(n.byCause[c.Cause], c)
		if len(n.byCause[c.Cause]) == 1 && !isRepeat {
			firsts = append(firsts, *c)
		}
	}
	return firsts
}

func (n releaseNotes) chapter(title string, changes []diff.Change) {
	if len(changes) == 0 {
		return
	}
	shifted, others := partition(changes, isUnder(diff.ParametersShifted))
	var lines []string
	for i := range others {
		lines = append(lines, "- "+n.line(&others[i]))
	}
	if len(shifted) > 0 {
		lines = append(lines, "- In "+english.List(languages.Titles(languagesOfChanges(shifted)))+
			", parameters have moved in "+listOwners(shifted)+". Check any arguments that you give by position.")
	}
	n.paragraph("### " + title)
	n.paragraph(strings.Join(lines, "\n"))
}

func (n releaseNotes) line(c *diff.Change) string {
	note := c.Note()
	if c.Kind == "config" && n.isOfProviderToo[[2]string{c.Rule.ID, c.Member}] {
		note.Noun += " and `Provider` input"
	}
	line := subjectOf(c, note)
	if isAddition := isUnder(diff.ResourceAdded, diff.FunctionAdded, diff.PropertyAdded, diff.EnumMemberAdded); !isAddition(c) {
		line += " " + note.Text + "." + n.reach(c)
	}
	if note.Successor != "" {
		line += " Use " + diff.Quote(note.Successor) + " instead."
	}
	if c.Deprecation != "" && c.Rule != diff.DeprecationChanged {
		line += " Its deprecation notice said:"
	}
	return strings.TrimSpace(line + " " + asProse(c.Deprecation))
}

func subjectOf(c *diff.Change, note diff.Note) string {
	switch {
	case note.Noun != "" && note.Owner != "":
		return diff.Quote(note.Owner) + ": " + note.Noun + " " + diff.Quote(c.Member) + spellings(c, c.Member)
	case note.Noun != "":
		return capitalized(note.Noun) + " " + diff.Quote(c.Member) + spellings(c, c.Member)
	case note.Owner == "":
		return "The " + c.Kind
	case c.Kind == "function", c.Kind == "method":
		return diff.Quote(note.Owner) + spellings(c, note.Owner[strings.LastIndexByte(note.Owner, '.')+1:])
	default:
		return diff.Quote(note.Owner)
	}
}

// spellings gives the name in each language that has another, such as " (`zone_id` in Python; `ZoneId` in Go and C#)".
func spellings(c *diff.Change, inSchema string) string {
	var names, seen []string
	languagesByName := map[string][]string{}
	for _, place := range c.Places() {
		if !slices.Contains(seen, place.Language) && place.Name != inSchema {
			names = append(names, place.Name)
			languagesByName[place.Name] = append(languagesByName[place.Name], place.Language)
		}
		seen = append(seen, place.Language)
	}
	var parts []string
	for i, name := range names {
		if slices.Index(names, name) == i {
			parts = append(parts, diff.Quote(name)+" in "+english.List(languages.Titles(languagesByName[name])))
		}
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, "; ") + ")"
}

// reach says whom a harmful change concerns, unless that is everyone.
func (n releaseNotes) reach(c *diff.Change) string {
	var harmed []diff.Change
	for _, other := range n.byCause[c.Cause] {
		if other.Severity() >= diff.Risky {
			harmed = append(harmed, *other)
		}
	}
	if names := languagesOfChanges(harmed); len(names) > 0 && len(names) < len(n.compared) {
		return " This affects only " + english.List(languages.Titles(names)) + "."
	}
	return ""
}

func (n releaseNotes) ending(r *Report, docs []diff.Change) {
	if len(r.API.Changes) == 0 {
		n.paragraph("Nothing has changed in the SDKs' API.")
	} else if len(docs) > 0 {
		n.paragraph("The documentation has " + english.Plural(len(docs), "change") + ".")
	}
	for _, sentence := range r.notCompared() {
		n.paragraph(sentence)
	}
}
