package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *composer) entry(l *list, r row) entry {
	e := entry{anchor: r.anchor, schema: form{in: c.languages, name: r.name()}, forms: make([]form, 0, len(c.sdks)+1)}
	property, isProperty := r.of.(*model.Property)
	if isProperty {
		e.schema.typ = c.schemaType(property.Type)
		e.flags = flagsOf(l, r, property)
		e.facts = factsOf(property)
	} else {
		e.schema.typ = []prose.Node{prose.Literal(printer.Literal(r.of.(*model.Member).Value))}
	}
	for _, a := range c.sdks {
		f, found := a.field(r.of, l.roles)
		if !found {
			continue
		}
		own := form{in: a.set, name: f.name, typ: e.schema.typ, syntax: a.Syntax}
		if !isProperty {
			own.declared.Before = f.name + " = " + e.schema.typ[0].Text
		} else {
			own.typ = c.sdkType(a, f.typ, property.Type)
			own.declared = a.Syntax.Param(api.Param{Name: f.name, Type: f.typ})
		}
		e.forms, e.schema.in = append(e.forms, own), e.schema.in&^a.set
	}
	docs := r.docs()
	if docs.Deprecation != "" {
		e.flags = append(e.flags, deprecated)
	}
	if r.sameAs == "" {
		e.deprecation = c.reader.Read(docs.Deprecation, inEntry)
		e.body = c.reader.Read(docs.Description, inEntry)
	} else if docs != (model.Docs{}) {
		e.facts = append(e.facts, []prose.Node{prose.LinkTo("#"+r.sameAs, prose.Plain("Described above"))})
	}
	return e
}

func flagsOf(l *list, r row, property *model.Property) []flag {
	var flags []flag
	if l.takesInput() && property.Required {
		flags = append(flags, required)
	} else if !l.takesInput() && !property.Required {
		flags = append(flags, optional)
	}
	if property.Secret {
		flags = append(flags, secret)
	}
	if r.replaces {
		flags = append(flags, replaces)
	}
	return flags
}

func factsOf(property *model.Property) [][]prose.Node {
	var facts [][]prose.Node
	if property.Const != nil {
		facts = append(facts, []prose.Node{prose.Plain("Always "), prose.Literal(printer.Literal(property.Const))})
	}
	if len(property.Env) > 0 {
		variables := make([]prose.Node, len(property.Env))
		for i, name := range property.Env {
			variables[i] = prose.Literal(name)
		}
		facts = append(facts, append([]prose.Node{prose.Plain("Environment: ")}, joined(variables, ", then ")...))
	}
	if property.Default != nil {
		facts = append(facts, []prose.Node{prose.Plain("Default: "), prose.Literal(printer.Literal(property.Default))})
	}
	return facts
}

// schemaType spells a type in words, such as "array of Rule".
func (c *composer) schemaType(t *model.Type) []prose.Node {
	switch t.Kind {
	case model.KindArray, model.KindMap:
		elem := c.schemaType(t.Elem)
		if t.Elem.Kind == model.KindUnion {
			elem = slices.Concat([]prose.Node{prose.Plain("(")}, elem, []prose.Node{prose.Plain(")")})
		}
		return append([]prose.Node{prose.Plain(t.Kind.String() + " of ")}, elem...)
	case model.KindUnion:
		members := make([]prose.Node, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = prose.New(prose.Group, c.schemaType(member)...)
		}
		return joined(members, " or ")
	case model.KindObject, model.KindEnum, model.KindResource:
		if url := c.urlOf(t.Decl()); url != "" {
			return []prose.Node{prose.LinkTo(url, prose.Plain(t.Decl().Name))}
		}
		return []prose.Node{prose.Literal(t.Decl().Token)}
	default:
		return []prose.Node{prose.Plain(t.Kind.String())}
	}
}

// sdkType links the names in a type as an SDK has it, and stresses the others that matter. A language
// that has no unions names none of the members, so what is left without a link is listed after it.
func (c *composer) sdkType(a *sdk, inSDK *api.Type, t *model.Type) []prose.Node {
	key := typeKey{inSDK, t}
	if c.types[key] == nil {
		c.types[key] = c.linkType(a, inSDK, t)
	}
	return c.types[key]
}

type typeKey struct {
	inSDK *api.Type
	of    *model.Type
}

func (c *composer) linkType(a *sdk, inSDK *api.Type, t *model.Type) []prose.Node {
	var code codeBuilder
	var linked []string
	a.Syntax.Spans(api.Phrase{Type: inSDK}, func(text string, ref *api.Ref) {
		switch url := c.urlOfRef(ref); {
		case url != "":
			code.add(prose.LinkTo(url, prose.Plain(text)))
			linked = append(linked, url)
		case ref != nil && !ref.Minor:
			code.add(prose.New(prose.Emphasis, prose.Plain(text)))
		default:
			code.text.WriteString(text)
		}
	})
	nodes := code.finish()
	var unlinked []prose.Node
	t.Leaves(func(leaf *model.Type) {
		if url := c.urlOf(leaf.Decl()); url != "" && !slices.Contains(linked, url) {
			unlinked = append(unlinked, prose.LinkTo(url, prose.Plain(leaf.Decl().Name)))
		}
	})
	if len(unlinked) > 0 {
		return []prose.Node{prose.New(prose.Group, nodes...), prose.Plain(" see "), prose.New(prose.Group, joined(unlinked, ", ")...)}
	}
	return []prose.Node{prose.New(prose.Group, nodes...)}
}

// urlOfRef returns where the site shows what a name refers to, or "". The name may be nil.
func (c *composer) urlOfRef(ref *api.Ref) string {
	if ref == nil {
		return ""
	}
	return c.urlOf(model.DeclOf(ref.Of))
}
