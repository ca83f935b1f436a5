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
	groups := make([]prose.Node, 0, len(c.sdks))
	for _, sdk := range c.sdks {
		var phrases []prose.Node
		imports := sdk.importsOf(of, roles)
		for _, imported := range imports {
			phrase := joined(imported.names, ", ")
			// The page gives the import of its subject at the top, so a type needs it only if the type's differs.
			if of == c.page.of || len(imports) > 1 || imported.path != c.importOfSubject(sdk) {
				phrase = append(phrase, prose.Plain(" in "), prose.Literal(imported.path))
			}
			phrases = append(phrases, group(phrase...))
		}
		if len(phrases) > 0 {
			groups = append(groups, prose.For(sdk.languageSet, joined(phrases, "; ")...))
		}
	}
	return groups
}

// importedNames are some names that a program gets from one import.
type importedNames struct {
	path  string
	names []prose.Node
}

// importsOf returns the names that an element has in some roles. A type's input and output classes can be in
// different packages, so each name goes with its own import.
func (sdk *sdkView) importsOf(of model.Element, roles []api.Role) []importedNames {
	var imports []importedNames
	for _, role := range roles {
		d := sdk.decl(of, role)
		if d == nil {
			continue
		}
		path, name := sdk.importOf(d)
		at := slices.IndexFunc(imports, func(i importedNames) bool { return i.path == path })
		if at < 0 {
			at = len(imports)
			imports = append(imports, importedNames{path: path})
		}
		isListed := slices.ContainsFunc(imports[at].names, func(n prose.Node) bool { return n.Text == name })
		if !isListed {
			imports[at].names = append(imports[at].names, prose.Literal(name))
		}
	}
	return imports
}

// importOf returns what a program imports for a declaration, and the declaration's name within that.
func (sdk *sdkView) importOf(d *shownDecl) (path, name string) {
	if sdk.ModuleSeparator == "" {
		return sdk.rootImport, api.Qualify(d.module, d.inModule)
	}
	return sdk.ImportPath(sdk.rootImport, d.module), d.name
}

// importOfSubject returns the import that goes without saying on the page, or "" if there is none.
func (c *composer) importOfSubject(sdk *sdkView) string {
	if sdk.ModuleSeparator == "" {
		return sdk.rootImport
	}
	subject := sdk.decl(c.page.of, mainRoles...)
	if subject == nil {
		return ""
	}
	path, _ := sdk.importOf(subject)
	return path
}
