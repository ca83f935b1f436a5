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
		var pieces []prose.Node
		for _, role := range roles {
			for _, d := range a.overloads(of, role) {
				pieces = c.appendSignature(pieces, a.Syntax, d, anchors)
			}
		}
		if len(pieces) > 0 {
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

// appendSignature adds a function after a blank line, with a link on each type. A long one gets a line for each parameter.
func (c *composer) appendSignature(pieces []prose.Node, syntax *api.Syntax, d *api.Decl, anchors callLinks) []prose.Node {
	const width = 80
	add := func(before string, phrase api.Phrase) {
		phrase.Before = before + phrase.Before
		for _, span := range syntax.Spans(phrase) {
			if url := c.urlInSignature(span.Ref, d, anchors); url != "" {
				pieces = append(pieces, prose.LinkTo(url, prose.Plain(span.Text)))
			} else {
				pieces = appendText(pieces, span.Text)
			}
		}
	}
	if len(pieces) > 0 {
		pieces = appendText(pieces, "\n\n")
	}
	signature := syntax.Usage(d)
	before, between, after := "", ", ", ""
	if len(signature.Params) > 0 && len(syntax.Spell(signature, api.Public).String()) > width {
		before, between, after = "\n    ", ",\n    ", ",\n"
	}
	add("", signature.Head)
	for _, param := range signature.Params {
		add(before, param)
		before = between
	}
	add(after, signature.Tail)
	return pieces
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
