package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// listSection returns a section with an entry for each row. Rows that repeat an earlier row are folded.
func (c *composer) listSection(level int, title string, list *propertyList, textIfEmpty string) section {
	s := section{heading: heading(level, list.anchor, title)}
	repeats := 0
	for _, r := range list.rows {
		if r.sameAs != "" {
			repeats++
		}
	}
	s.entries = make([]entry, 0, len(list.rows)-repeats)
	s.foldedEntries = make([]entry, 0, repeats)
	for _, r := range list.rows {
		if r.sameAs == "" {
			s.entries = append(s.entries, c.entry(list, r))
		} else {
			s.foldedEntries = append(s.foldedEntries, c.entry(list, r))
		}
	}
	if len(list.rows) == 0 && textIfEmpty != "" {
		s.body = []prose.Node{sentence(textIfEmpty)}
	}
	return s
}

func (c *composer) entry(list *propertyList, r row) entry {
	e := entry{anchor: r.anchor, inSchema: spelling{languages: c.languages, name: r.name()}}
	property, isProperty := r.of.(*model.Property)
	if isProperty {
		e.inSchema.typ = c.schemaType(property.Type)
		e.flags = flagsOf(list, r, property)
		e.facts = factsOf(property)
	} else {
		e.inSchema.typ = []prose.Node{valueLiteral(r.of.(*model.Member).Value)}
	}
	e.inSDKs = make([]spelling, 0, len(c.sdks)+1)
	for _, sdk := range c.sdks {
		field, isFound := sdk.field(r.of, list.roles)
		if !isFound {
			continue
		}
		inSDK := spelling{languages: sdk.languageSet, name: field.name, typ: e.inSchema.typ}
		if isProperty {
			inSDK.typ = c.sdkType(field.typ, property.Type)
			inSDK.typeText = field.typ.text
			inSDK.syntax = sdk.Syntax
		}
		e.inSDKs = append(e.inSDKs, inSDK)
		e.inSchema.languages &^= sdk.languageSet
	}
	docs := docsOf(r.of)
	if docs.Deprecation != "" {
		e.flags = append(e.flags, deprecatedFlag)
	}
	if r.sameAs == "" {
		e.deprecation = c.reader.Read(docs.Deprecation, levelInEntry)
		e.body = c.reader.Read(docs.Description, levelInEntry)
	} else if docs != (model.Docs{}) {
		e.facts = append(e.facts, textLink("#"+r.sameAs, "Described above"))
	}
	return e
}

func flagsOf(list *propertyList, r row, property *model.Property) []flag {
	var flags []flag
	if list.listsInputs() && property.Required {
		flags = append(flags, requiredFlag)
	} else if !list.listsInputs() && !property.Required {
		flags = append(flags, optionalFlag)
	}
	if property.Secret {
		flags = append(flags, secretFlag)
	}
	if r.forcesReplacement {
		flags = append(flags, replacesFlag)
	}
	return flags
}

func valueLiteral(value model.Value) prose.Node { return prose.Literal(printer.Literal(value)) }

func fact(label string, value prose.Node) prose.Node { return group(prose.Plain(label), value) }

func factsOf(property *model.Property) []prose.Node {
	var facts []prose.Node
	if property.Const != nil {
		facts = append(facts, fact("Always ", valueLiteral(property.Const)))
	}
	if len(property.Env) > 0 {
		variables := make([]prose.Node, len(property.Env))
		for i, name := range property.Env {
			variables[i] = prose.Literal(name)
		}
		inOrder := group(joined(variables, ", then ")...)
		facts = append(facts, fact("Environment: ", inOrder))
	}
	if property.Default != nil {
		facts = append(facts, fact("Default: ", valueLiteral(property.Default)))
	}
	return facts
}

// schemaType spells a type in words, such as "array of Rule".
func (c *composer) schemaType(t *model.Type) []prose.Node {
	switch t.Kind {
	case model.KindArray, model.KindMap:
		element := group(c.schemaType(t.Elem)...)
		if t.Elem.Kind == model.KindUnion {
			element = group(prose.Plain("("), element, prose.Plain(")"))
		}
		return []prose.Node{prose.Plain(t.Kind.String() + " of "), element}
	case model.KindUnion:
		members := make([]prose.Node, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = group(c.schemaType(member)...)
		}
		return joined(members, " or ")
	case model.KindObject, model.KindEnum, model.KindResource:
		if url := c.urlOf(t.Decl()); url != "" {
			return []prose.Node{textLink(url, t.Decl().Name)}
		}
		return []prose.Node{prose.Literal(t.Decl().Token)}
	default:
		return []prose.Node{prose.Plain(t.Kind.String())}
	}
}

type typeKey struct {
	inSDK    *spelledCode
	inSchema *model.Type
}

// sdkType spells a type as an SDK has it. Names on the site become links, and other important names are emphasised.
// A language without unions does not name a union's members, so links to those members follow the type.
func (c *composer) sdkType(inSDK *spelledCode, inSchema *model.Type) []prose.Node {
	key := typeKey{inSDK: inSDK, inSchema: inSchema}
	if nodes := c.typeCache[key]; nodes != nil {
		return nodes
	}
	var code codeBuilder
	var linkedURLs []string
	code.add(inSDK, func(name spelledName, text string) (prose.Node, bool) {
		url := c.urlOf(name.of)
		if url == "" {
			return prose.Styled(prose.Emphasis, text), !name.isMinor
		}
		linkedURLs = append(linkedURLs, url)
		return textLink(url, text), true
	})
	nodes := code.finish()
	separator := " see "
	inSchema.Leaves(func(leaf *model.Type) {
		if url := c.urlOf(leaf.Decl()); url != "" && !slices.Contains(linkedURLs, url) {
			nodes = append(nodes, prose.Plain(separator), textLink(url, leaf.Decl().Name))
			separator = ", "
		}
	})
	c.typeCache[key] = nodes
	return nodes
}
