package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typeNameRoles are the roles in which a type has a name that programs spell.
var typeNameRoles = []api.Role{api.Enum, api.Input, api.PlainInput, api.Output}

// composeTypes adds the sections on the types that the page's subject uses.
func (c *composer) composeTypes() {
	p := c.page
	if len(p.types)+len(p.linkedTypes) == 0 {
		return
	}
	c.add(section{heading: heading(2, typesAnchor, "Types")})
	for _, t := range p.types {
		s := c.describe(t.decl, levelInSection)
		s.heading = heading(3, t.anchor, t.decl.Name)
		s.sdkNames = c.sdkNames(t.of, typeNameRoles...)
		if len(t.rows) == 0 {
			s.body = append(s.body, sentence("It has no properties."))
		}
		s.entries = c.listSection(3, "", &t.propertyList, "").entries
		c.add(s)
	}
	if len(p.linkedTypes) > 0 {
		s := section{heading: c.newHeading(3, "Shared types")}
		s.body = []prose.Node{sentence("Many pages use these, so each has its own.")}
		for _, decl := range p.linkedTypes {
			s.links = append(s.links, c.linkToPage(c.homes[decl].page))
		}
		c.add(s)
	}
}

func (c *composer) composeTypePage() {
	p := c.page
	s := c.describe(p.decl, levelInPage)
	s.sdkNames = c.sdkNames(p.of, typeNameRoles...)
	c.add(s)
	title := naming.Title(p.inputs.anchor)
	c.add(c.listSection(2, title, &p.inputs, "It has none."))
	if len(p.usedBy) == 0 {
		return
	}
	users := make([]prose.Node, len(p.usedBy))
	for i, user := range p.usedBy {
		name := user.Name
		if user.Module != p.decl.Module && user.Module != "" {
			name = user.Module + "/" + name
		}
		users[i] = textLink(c.urlOf(user), name)
	}
	usedBy := paragraph(joined(users, ", ")...)
	c.add(section{heading: c.newHeading(2, "Used by"), body: []prose.Node{usedBy}})
}

// sdkNames returns a group for each SDK, with the names that an element has in some roles and where to import them.
func (c *composer) sdkNames(of model.Element, roles ...api.Role) []prose.Node {
	var groups []prose.Node
	for _, sdk := range c.sdks {
		var names []prose.Node
		root := sdk.decl(c.pkg, api.Import).Name
		importPath := root
		importsEachModule := sdk.ModuleSeparator != ""
		for _, role := range roles {
			d := sdk.decl(of, role)
			if d != nil && importsEachModule {
				names = append(names, prose.Literal(d.Name))
				importPath = sdk.ImportPath(root, d.Module)
			} else if d != nil {
				names = append(names, prose.Literal(d.Qualified()))
			}
		}
		if len(names) == 0 {
			continue
		}
		names = slices.CompactFunc(names, func(a, b prose.Node) bool { return a.Text == b.Text })
		names = joined(names, ", ")
		// The page gives the import of its subject at the top, so a type needs it only if the type's import differs.
		if of == c.page.of || importsEachModule && !c.isInSubjectsModule(sdk, of) {
			names = append(names, prose.Plain(" in "), prose.Literal(importPath))
		}
		groups = append(groups, prose.For(sdk.languageSet, names...))
	}
	return groups
}

func (c *composer) isInSubjectsModule(sdk *sdkView, of model.Element) bool {
	subject := sdk.decl(c.page.of, mainRoles...)
	return subject != nil && subject.Module == sdk.decl(of, mainRoles...).Module
}
