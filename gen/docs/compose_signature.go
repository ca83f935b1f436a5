package docs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// callLinks say to which anchor the type in each role leads.
type callLinks map[api.Role]string

// otherRoles stands in callLinks for the roles that are not there.
const otherRoles api.Role = ""

// signatures returns the declarations of an element's functions in the roles.
func (c *composer) signatures(of model.Element, anchors callLinks, roles ...api.Role) []prose.Node {
	declarations := prose.New(prose.Examples)
	for _, a := range c.sdks {
		var signatures codeBuilder
		for _, role := range roles {
			for _, d := range a.overloads(of, role) {
				c.addSignature(&signatures, a.Syntax, d, anchors)
			}
		}
		if pieces := signatures.finish(); len(pieces) > 0 {
			block := code(a.Markup.Fences[0], prose.Words(0, pieces...))
			block.Children = pieces
			declarations.In |= a.set
			declarations.Children = append(declarations.Children, prose.For(a.set, block))
		}
	}
	if declarations.In == 0 {
		return []prose.Node{sentence("The schema does not give the signature.")}
	}
	blocks := []prose.Node{declarations}
	if others := c.languages &^ declarations.In; others != 0 {
		blocks = append(blocks, hint(others, prose.Plain(
			"There is a signature for "+prose.Titles(c.known, declarations.In)+" only. The names and types on this page are the schema's.",
		)))
	}
	return blocks
}

// addSignature adds a function after a blank line, with a link on each type. A long one gets a line for each parameter.
func (c *composer) addSignature(code *codeBuilder, syntax *api.Syntax, d *api.Decl, anchors callLinks) {
	const width = 80
	add := func(before string, phrase api.Phrase) {
		code.text.WriteString(before)
		syntax.Spans(phrase, func(text string, ref *api.Ref) {
			if url := c.urlInSignature(ref, d, anchors); url != "" {
				code.add(prose.LinkTo(url, prose.Plain(text)))
			} else {
				code.text.WriteString(text)
			}
		})
	}
	if code.text.Len() > 0 || len(code.nodes) > 0 {
		code.text.WriteString("\n\n")
	}
	signature := syntax.Usage(d)
	before := ""
	between := ", "
	after := ""
	if len(signature.Params) > 0 && len(syntax.Spell(signature, api.Public).String()) > width {
		before = "\n    "
		between = ",\n    "
		after = ",\n"
		if syntax.NoTrailingComma {
			after = "\n"
		}
	}
	add("", signature.Head)
	for _, param := range signature.Params {
		add(before, param)
		before = between
	}
	add(after, signature.Tail)
}

// urlInSignature leads from the types that are a function's or a resource's own to the sections that list them.
func (c *composer) urlInSignature(ref *api.Ref, of *api.Decl, anchors callLinks) string {
	if ref == nil || ref.Of != of.Of {
		return c.urlOfRef(ref)
	}
	if anchor := cmp.Or(anchors[ref.Role], anchors[otherRoles]); anchor != "" {
		return "#" + anchor
	}
	return ""
}
