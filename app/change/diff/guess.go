package diff

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// guessSuccessors maps removed declarations and properties to the new ones that look like their renamings.
// A guess changes no verdict: the two remain a removal and an addition.
func (m *matching) guessSuccessors() map[*element]*element {
	var unpaired []*element
	for _, d := range m.all {
		switch {
		case d.kind == configKind, d.isPaired():
			unpaired = append(unpaired, filter(d.parts, isUnpairedProperty)...)
		default:
			unpaired = append(unpaired, &d.element)
		}
	}
	guesses := map[*element]*element{}
	for _, peers := range groupBy(unpaired, scopeOf) {
		candidates := &pairing[element]{
			before: filter(peers, func(e *element) bool { return e.after == nil }),
			after:  filter(peers, func(e *element) bool { return e.before == nil }),
		}
		for _, pair := range m.pairLookalikes(candidates) {
			guesses[pair[0]] = pair[1]
		}
	}
	return guesses
}

func isUnpairedProperty(e *element) bool { return e.place != nil && !e.isPaired() }

// scope is the same for the elements of which one could be a renaming of another.
type scope struct {
	holder *declaration
	place  *place
	kind   kind
}

func scopeOf(e *element) scope {
	if e.isDeclaration() {
		return scope{holder: e.owner.receiver, kind: e.owner.kind}
	}
	return scope{holder: e.owner, place: e.place}
}

// pairLookalikes pairs by the strongest likeness first. As in any pairing, a likeness that several share pairs nothing.
func (m *matching) pairLookalikes(p *pairing[element]) [][2]*element {
	p.by(func(e *element) string { return orEmpty(model.DeclOf(e.latest())).Module + ":" + stemOf(e) })
	p.by(stemOf)
	p.by(func(e *element) string {
		shape := m.shapeOf(e.latest())
		description := docsOf(e.latest()).Description
		if shape == "" || description == "" {
			return ""
		}
		return shape + "\n" + description
	})
	p.by(func(e *element) string { return m.shapeOf(e.latest()) })
	return filter(p.pairs, func(pair [2]*element) bool {
		return stemOf(pair[0]) == stemOf(pair[1]) || !areDescribedApart(pair[0].before, pair[1].after)
	})
}

var (
	wordPattern = regexp.MustCompile(`\p{Lu}+\p{Ll}*|\p{Ll}+|\pN+`)
	// irregularPlurals are those that names in schemas are likely to have.
	irregularPlurals = map[string]string{
		"children": "child", "people": "person", "indices": "index", "vertices": "vertex", "matrices": "matrix",
		"criteria": "criterion", "analyses": "analysis", "schemata": "schema",
	}
)

// stemOf is the same for names that differ only in which of their words are plural.
func stemOf(e *element) string {
	name := e.member()
	if e.isDeclaration() {
		name = model.DeclOf(e.latest()).Name
	}
	return strings.Join(stemsIn(name), "")
}

// stemsIn cuts each word of a text down to what its singular and its plural share: shelf and shelves give "shelf",
// and box and boxes "box".
func stemsIn(text string) []string {
	words := wordPattern.FindAllString(text, -1)
	for i, word := range words {
		word = strings.ToLower(word)
		if singular := irregularPlurals[word]; singular != "" {
			word = singular
		}
		stem := word[:1] + strings.TrimRight(word[1:], "es")
		switch stem[len(stem)-1] {
		case 'v':
			stem = stem[:len(stem)-1] + "f"
		case 'i':
			stem = stem[:len(stem)-1] + "y"
		}
		words[i] = stem
	}
	return words
}

// areDescribedApart reports whether two properties have descriptions that share under half of the shorter one's words.
// A type such as string says little, so it takes no more than this to show that two properties are unrelated.
func areDescribedApart(before, after model.Element) bool {
	if model.DeclOf(before) != nil {
		return false
	}
	olds := keywordsIn(docsOf(before).Description)
	news := keywordsIn(docsOf(after).Description)
	shared := filter(olds, func(word string) bool { return slices.Contains(news, word) })
	return 2*len(shared) < min(len(olds), len(news))
}

// keywordsIn returns the stems of a description, each once. It leaves out the short ones, such as "of" and "the".
func keywordsIn(description string) []string {
	stems := filter(stemsIn(description), func(stem string) bool { return len(stem) > 2 })
	slices.Sort(stems)
	return slices.Compact(stems)
}

// shapeOf spells all of an element that programs depend on, except its name. It is "" for an empty declaration.
func (m *matching) shapeOf(e model.Element) string {
	var lines []string
	add := func(where string, properties []*model.Property) {
		for _, property := range properties {
			lines = append(lines, where+" "+property.Name+" "+m.shapeOf(property))
		}
	}
	switch e := e.(type) {
	case *model.Property:
		return m.shapeOfType(e.Type) + " " + strconv.FormatBool(e.Required)
	case *model.Resource:
		add("input", e.Inputs)
		add("output", e.Outputs)
	case *model.Function:
		add("input", e.Params())
		add("output", orEmpty(e.InlineResult()).Properties)
		if e.Returns != nil && e.InlineResult() == nil {
			lines = append(lines, m.shapeOfType(e.Returns))
		}
	case *model.Object:
		add("field", e.Properties)
	case *model.Enum:
		for _, member := range e.Members {
			lines = append(lines, memberValue(member))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// shapeOfType is like [matching.typeKey], but a type that only one version has goes by the names of its members.
// That is because types are often named after what holds them, and so are renamed with it.
func (m *matching) shapeOfType(t *model.Type) string {
	named := m.elements[t.Element()]
	switch {
	case t.Elem != nil:
		return t.Kind.String() + " of " + m.shapeOfType(t.Elem)
	case named == nil || named.isPaired():
		return m.typeKey(t)
	}
	var members []string
	for _, part := range named.owner.parts {
		members = append(members, part.member())
	}
	slices.Sort(members)
	return t.Kind.String() + "{" + strings.Join(members, ",") + "}"
}

// schemaName returns the token of a declaration or the name of a property, and "" for nil.
func schemaName(e model.Element) string {
	if d := model.DeclOf(e); d != nil {
		return d.Token
	}
	return memberName(e)
}
