package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// subject starts a message: "The resource", "Input `name`" or "Property `name` (input, output)".
func subject(findings []*finding) string {
	about := findings[0].about
	if about.isDeclaration() {
		return "The " + string(about.owner.kind)
	}
	if about.place == nil {
		return "Member " + Quote(about.member())
	}
	nouns := nounsOf(findings)
	if len(nouns) == 1 {
		return naming.Title(nouns[0]) + " " + Quote(about.member())
	}
	return "Property " + Quote(about.member()) + " (" + strings.Join(nouns, ", ") + ")"
}

// nounsOf says in which places a property has changed.
func nounsOf(findings []*finding) []string {
	var nouns []string
	for _, f := range findings {
		nouns = append(nouns, f.about.place.noun)
	}
	slices.Sort(nouns)
	return slices.Compact(nouns)
}

// text is the part of the message that follows the subject.
func (c *Change) text() string {
	if len(c.Languages) > 1 {
		return cmp.Or(c.findings[0].general, c.findings[0].text)
	}
	return c.findings[0].text
}

// consequence ends the messages that can be finished only once all languages are known.
func consequence(c *Change) string {
	switch c.Rule {
	case formRemoved, formAdded:
		var names []string
		for _, ofName := range groupBy(c.Signatures, func(s Signature) string { return s.Symbol }) {
			names = append(names, Quote(ofName[0].Symbol))
		}
		return " " + listSome(names, "symbol")
	case optionChangesAPI:
		return ", which renames, removes or retypes " + english.Plural(len(c.Signatures), "symbol")
	case typeUnchecked:
		return ", which old code does not notice"
	default:
		return ""
	}
}

// listSome lists the first few names, and counts the rest.
func listSome(names []string, noun string) string {
	const most = 3
	if len(names) > most {
		names = append(names[:most], english.Plural(len(names)-most, "more "+noun))
	}
	return english.List(names)
}
