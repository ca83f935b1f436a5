package report

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// chapter is a heading of the release notes. A change goes under the first chapter that takes it.
type chapter struct {
	title string
	takes func(*diff.Change) bool
}

func isUnder(rules ...*diff.Rule) func(*diff.Change) bool {
	return func(c *diff.Change) bool { return slices.Contains(rules, c.Rule) }
}

func touchesInfrastructure(c *diff.Change) bool { return c.Rule.TouchesInfrastructure() }

func isNewDeprecation(c *diff.Change) bool {
	return c.Rule == diff.DeprecationChanged && c.Deprecation != ""
}

// chapters take accepted changes too, since those reach users all the same.
var chapters = []chapter{
	{"Breaking changes", func(c *diff.Change) bool { return c.Severity() == diff.Breaking }},
	{"May replace, change or expose infrastructure", touchesInfrastructure},
	{"Higher minimum versions", isUnder(diff.MinimumRaised)},
	{"Check your programs", func(c *diff.Change) bool { return c.Severity() == diff.Risky }},
	{"Deprecations", isNewDeprecation},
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
	// isOfProviderToo has each change to a config variable that the provider's input of that name had too.
	isOfProviderToo map[settingChange]bool
}

// settingChange identifies a change to a config variable or to an input of the provider. To users, a variable
// and an input of the same name are one setting.
type settingChange struct{ rule, name string }

func writeChangelog(out io.Writer, r *Report, _ Options) error {
	if r.API == nil {
		return errors.New("release notes need two schemas: published packages are compared file by file")
	}
	n := releaseNotes{
		Writer:          bufio.NewWriter(out),
		compared:        r.API.Languages,
		byCause:         map[int][]*diff.Change{},
		isOfProviderToo: map[settingChange]bool{},
	}
	n.heading(r)
	_, forUsers := partition(r.API.Changes, (*diff.Change).IsForMaintainers)
	if len(forUsers) == 0 {
		n.paragraph("Nothing has changed in the SDKs' API.")
	}
	rest := n.oneForEachCause(forUsers)
	for _, chapter := range chapters {
		var taken []diff.Change
		taken, rest = partition(rest, chapter.takes)
		n.chapter(chapter.title, taken)
	}
	if len(rest) > 0 {
		n.paragraph("The documentation has " + english.Plural(len(rest), "change") + ".")
	}
	return n.Flush()
}

func (n releaseNotes) paragraph(text string) {
	_, _ = n.WriteString("\n" + text + "\n") // Flush returns the error.
}

func (n releaseNotes) heading(r *Report) {
	from := r.From.label()
	to := r.To.label()
	_, _ = n.WriteString("## " + asProse(cmp.Or(to, "Unreleased")) + "\n")
	if from != "" && from != to {
		n.paragraph("What has changed in " + codeSpan(r.Package) + " since " + asProse(from) + ".")
	}
}

// oneForEachCause returns the worst change of each edit, and fills in byCause and isOfProviderToo.
// It leaves out a change to the provider's input that repeats a change to the config variable of that name.
func (n releaseNotes) oneForEachCause(changes []diff.Change) []diff.Change {
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b diff.Change) int { return cmp.Compare(b.Severity(), a.Severity()) })
	var firsts []diff.Change
	ofConfig := map[settingChange]bool{}
	for i := range changes {
		c := &changes[i]
		setting := settingChange{c.Rule.ID, c.Member}
		isRepeat := c.Kind == "provider" && ofConfig[setting]
		ofConfig[setting] = ofConfig[setting] || c.Kind == "config"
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
		lines = append(lines, "- In "+listLanguages(languagesOfChanges(shifted))+
			", parameters have moved in "+listOwners(shifted)+". Check any arguments that you give by position.")
	}
	n.paragraph("### " + title)
	n.paragraph(strings.Join(lines, "\n"))
}

func (n releaseNotes) line(c *diff.Change) string {
	note := c.Note()
	if c.Kind == "config" && n.isOfProviderToo[settingChange{c.Rule.ID, c.Member}] {
		note.Noun += " and `Provider` input"
	}
	line := subjectOf(c, note)
	// The heading of an addition says all that there is to say.
	isAddition := isUnder(diff.ResourceAdded, diff.FunctionAdded, diff.PropertyAdded, diff.EnumMemberAdded)
	if !isAddition(c) {
		line += " " + note.Text + "." + n.reach(c)
	}
	if note.Successor != "" {
		line += " Use " + diff.Quote(note.Successor) + " instead."
	}
	if note.LikelySuccessor != "" {
		line += " " + diff.GuessAt(note.LikelySuccessor)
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
		return naming.Title(note.Noun) + " " + diff.Quote(c.Member) + spellings(c, c.Member)
	case note.Owner == "":
		return "The " + c.Kind
	case c.Kind == "function", c.Kind == "method":
		bareName := note.Owner[strings.LastIndexByte(note.Owner, '.')+1:]
		return diff.Quote(note.Owner) + spellings(c, bareName)
	default:
		return diff.Quote(note.Owner)
	}
}

// spellings lists the languages that spell a name otherwise than the schema does,
// such as " (`zone_id` in Python; `ZoneId` in Go and C#)".
func spellings(c *diff.Change, inSchema string) string {
	var names []string
	languagesByName := map[string][]string{}
	seen := map[string]bool{}
	for _, place := range c.Places() {
		isMainPlace := !seen[place.Language]
		seen[place.Language] = true
		if !isMainPlace || place.Name == inSchema {
			continue
		}
		if languagesByName[place.Name] == nil {
			names = append(names, place.Name)
		}
		languagesByName[place.Name] = append(languagesByName[place.Name], place.Language)
	}
	var parts []string
	for _, name := range names {
		parts = append(parts, diff.Quote(name)+" in "+listLanguages(languagesByName[name]))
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
	names := languagesOfChanges(harmed)
	if len(names) > 0 && len(names) < len(n.compared) {
		return " This affects only " + listLanguages(names) + "."
	}
	return ""
}
