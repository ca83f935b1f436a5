package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *composer) composeTypes() {
	p := c.page
	if len(p.types)+len(p.moreTypes) == 0 {
		return
	}
	c.add(section{heading: heading(2, typesAnchor, prose.Plain("Types"))})
	for _, t := range p.types {
		s := c.describe(t.decl, inSection)
		s.heading = heading(3, t.anchor, prose.Plain(t.decl.Name))
		s.names = c.typeNames(t.of)
		if len(t.rows) == 0 {
			s.body = append(s.body, sentence("It has no properties."))
		}
		s.entries = c.listSection(3, "", &t.list, "").entries
		c.add(s)
	}
	if len(p.moreTypes) > 0 {
		s := section{heading: c.newHeading(3, "Shared types"), body: []prose.Node{sentence("Many pages use these, so each has its own.")}}
		for _, t := range p.moreTypes {
			s.links = append(s.links, c.listedLink(c.homes[t.decl].page))
		}
		c.add(s)
	}
}

func (c *composer) composeTypePage() {
	p := c.page
	s := c.describe(p.decl, inPage)
	s.names = c.typeNames(p.of)
	c.add(s)
	c.add(c.listSection(2, naming.Title(p.inputs.anchor), &p.inputs, "It has none."))
	if len(p.usedBy) == 0 {
		return
	}
	users := make([]prose.Node, len(p.usedBy))
	for i, user := range p.usedBy {
		name := user.Name
		if user.Module != p.decl.Module && user.Module != "" {
			name = user.Module + "/" + name
		}
		users[i] = prose.LinkTo(c.urlOf(user), prose.Plain(name))
	}
	c.add(section{heading: c.newHeading(2, "Used by"), body: []prose.Node{paragraph(joined(users, ", ")...)}})
}

func (c *composer) typeNames(of model.Element) []form {
	return c.namesOf(of, api.Enum, api.Input, api.PlainInput, api.Output)
}

// namesOf returns the names that an element has in the roles, and where a program finds them.
func (c *composer) namesOf(of model.Element, roles ...api.Role) []form {
	var forms []form
	for _, a := range c.sdks {
		var names []prose.Node
		root := a.decl(c.pkg, api.Import).Name
		from := root
		importsModules := a.ModuleSeparator != ""
		for _, role := range roles {
			s := a.decl(of, role)
			switch {
			case s == nil:
			case importsModules:
				names = append(names, prose.Literal(s.Name))
				from = a.ImportPath(root, s.Module)
			default:
				names = append(names, prose.Literal(s.Qualified()))
			}
		}
		names = slices.CompactFunc(names, func(a, b prose.Node) bool { return a.Text == b.Text })
		if len(names) == 0 {
			continue
		}
		// The types on a page are mostly from its own package, which it has named already.
		names = joined(names, ", ")
		if of == c.page.of || importsModules && !c.isInModuleOf(a, of) {
			names = append(names, prose.Plain(" in "), prose.Literal(from))
		}
		forms = append(forms, form{in: a.set, typ: names})
	}
	return forms
}

// isInModuleOf reports whether an SDK has an element in the same module as the subject of the page.
func (c *composer) isInModuleOf(a *sdk, of model.Element) bool {
	subject := a.main(c.page.of)
	return subject != nil && subject.Module == a.main(of).Module
}
