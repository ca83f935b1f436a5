package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// finding is what one edit does in one language.
type finding struct {
	cause
	rule  *Rule
	judge *judge
	about *element
	// text is the message without its subject, such as "was removed".
	text string
	// general stands in for a text that holds the names of one language, once others join it.
	general string
	// forUsers stands in for the text in release notes, where that is in the schema's words.
	forUsers string
	// deprecation and successor are as in [Change].
	deprecation string
	successor   *model.Decl
	// isDemand is set if programs fail by leaving an input out.
	isDemand bool
	// pointer leads from the element to the part of it that changed, if that has a place of its own.
	pointer string
	symbols []*symbolPair
}

// cause is the same for the findings that a person would call one change. A property that is an
// input, an output and a state input of a resource is one thing.
type cause struct {
	owner  *declaration
	member string
	aspect string
}

// merge makes one change of the findings that have the same cause and rule. Each language keeps
// only its worst verdict, and what harms one language is not also called compatible in the others.
func merge(m *matching, findings []*finding) []Change {
	var changes []Change
	for number, ofCause := range groupBy(findings, func(f *finding) cause { return f.cause }) {
		worst := slices.MinFunc(ofCause, worstFirst).rule.Severity
		var kept []*finding
		for _, ofLanguage := range groupBy(ofCause, func(f *finding) *judge { return f.judge }) {
			slices.SortStableFunc(ofLanguage, worstFirst)
			verdict := ofLanguage[0].rule
			for _, f := range ofLanguage {
				if f.rule.Severity == verdict.Severity && verdict.Severity >= min(worst, Risky) {
					f.rule, kept = verdict, append(kept, f)
				}
			}
		}
		for _, ofRule := range groupBy(kept, func(f *finding) *Rule { return f.rule }) {
			changes = append(changes, m.change(ofRule, number))
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(b.Severity(), a.Severity()), cmp.Compare(rank[kind(a.Kind)], rank[kind(b.Kind)]),
			cmp.Compare(a.Token, b.Token), cmp.Compare(a.Member, b.Member), cmp.Compare(a.Rule.order, b.Rule.order))
	})
	return changes
}

func worstFirst(a, b *finding) int { return cmp.Compare(a.rule.order, b.rule.order) }

// groupBy keeps the order of the items, and of the first item of each group.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, known := index[k]; !known {
			index[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

func (m *matching) change(findings []*finding, number int) Change {
	first := findings[0]
	c := Change{
		Rule: first.rule, Token: first.owner.token, Kind: string(first.owner.kind), Member: first.member,
		Path: first.about.latest().Pointer() + first.pointer, Removed: first.about.after == nil,
		Cause: number, findings: findings,
	}
	c.Nearest = m.after.Source.Locate(m.nearest(first.about) + first.pointer)
	c.Position = c.Nearest
	if c.Removed {
		c.Position = m.before.Source.Locate(c.Path)
	}
	seen := map[[4]string]bool{}
	for _, f := range findings {
		c.Deprecation = cmp.Or(c.Deprecation, f.deprecation)
		if !slices.Contains(c.Languages, f.judge.language.Name) {
			c.Languages = append(c.Languages, f.judge.language.Name)
		}
		for _, p := range f.symbols {
			s := p.signature(f.judge.language)
			if key := [4]string{s.Language, s.Symbol, s.Before.String(), s.After.String()}; !seen[key] {
				seen[key] = true
				c.Signatures = append(c.Signatures, s)
			}
		}
	}
	if first.successor != nil {
		c.Successor = first.successor.Token
	}
	c.Message = subject(findings) + " " + c.text() + consequence(&c) + "." + advice(&c)
	return c
}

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
		return " " + listSymbols(c.Signatures)
	case optionChangesAPI:
		return ", which renames, removes or retypes " + english.Plural(len(c.Signatures), "symbol")
	case typeUnchecked:
		return ", which old code does not notice"
	default:
		return ""
	}
}

func listSymbols(signatures []Signature) string {
	var names []string
	for _, ofName := range groupBy(signatures, func(s Signature) string { return s.Symbol }) {
		names = append(names, quote(ofName[0].Symbol))
	}
	return listSome(names, "symbol")
}

// listSome names the first few, and counts the rest.
func listSome(names []string, noun string) string {
	const most = 3
	if len(names) > most {
		names = append(names[:most], english.Plural(len(names)-most, "more "+noun))
	}
	return english.List(names)
}

// nearest returns a pointer in the new schema to an element, or to where it would be.
func (m *matching) nearest(e *element) string {
	if _, isMember := e.before.(*model.Member); isMember && e.after == nil {
		return e.owner.latest().Pointer() + "/enum" // its index is now another's
	}
	if e.after != nil || !e.owner.isPaired() {
		return e.latest().Pointer()
	}
	return e.owner.after.Pointer() + strings.TrimPrefix(e.before.Pointer(), e.owner.before.Pointer())
}

// subject starts a message: "The resource", "Input `name`" or "Property `name` (input, output)".
func subject(findings []*finding) string {
	about := findings[0].about
	if about == &about.owner.element {
		return "The " + string(about.owner.kind)
	}
	if about.place == nil {
		return "Member " + quote(about.member())
	}
	nouns := nounsOf(findings)
	if len(nouns) == 1 {
		return strings.ToUpper(nouns[0][:1]) + nouns[0][1:] + " " + quote(about.member())
	}
	return "Property " + quote(about.member()) + " (" + strings.Join(nouns, ", ") + ")"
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

// signature shows what differs: the module or the import, where the two would otherwise read the same.
func (p *symbolPair) signature(language *plan.Language) Signature {
	spell := func(style api.Style) (s Signature) {
		s.Language = language.Name
		s.Symbol = cmp.Or(p.before, p.after).Qualified()
		if p.before != nil {
			s.Before = language.Syntax.Declare(p.before, style)
		}
		if p.after != nil {
			s.After = language.Syntax.Declare(p.after, style)
		}
		return s
	}
	s := spell(api.Public)
	switch {
	case s.Before.String() != s.After.String():
	case p.before.Module != p.after.Module:
		s.Before = api.Spelled{Head: p.before.Qualified()}
		s.After = api.Spelled{Head: p.after.Qualified()}
	default:
		s = spell(api.Full)
	}
	return s
}
