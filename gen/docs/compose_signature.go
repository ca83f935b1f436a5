package docs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// classAnchors says where a signature links the classes that belong to its own resource or function.
type classAnchors map[contents]string

// signatures returns the blocks that show the functions which an element has in some roles.
func (c *composer) signatures(of model.Element, anchors classAnchors, roles ...api.Role) []prose.Node {
	examples := prose.New(prose.Examples)
	for _, sdk := range c.sdks {
		var code codeBuilder
		for _, role := range roles {
			for _, signature := range sdk.overloads(of, role) {
				c.addSignature(&code, signature, model.DeclOf(of), anchors)
			}
		}
		if pieces := code.finish(); len(pieces) > 0 {
			addExample(&examples, sdk, prose.Node{Kind: prose.Code, Target: sdk.Markup.Fences[0], Children: pieces})
		}
	}
	if examples.In == 0 {
		return []prose.Node{sentence("The schema does not give the signature.")}
	}
	blocks := []prose.Node{examples}
	if others := c.languages &^ examples.In; others != 0 {
		text := "There is a signature for " + prose.Titles(c.knownLanguages, examples.In) +
			" only. The names and types on this page are the schema's."
		blocks = append(blocks, prose.HintFor(others, text))
	}
	return blocks
}

// addSignature adds the signature of a function that a declaration has, with a link on each type.
func (c *composer) addSignature(code *codeBuilder, signature *spelledCode, of *model.Decl, anchors classAnchors) {
	if code.text != "" || len(code.nodes) > 0 {
		code.text += "\n\n"
	}
	code.add(signature, func(name spelledName, text string) (prose.Node, bool) {
		url := c.urlInSignature(name, of, anchors)
		if url == "" {
			return prose.Node{}, false
		}
		return textLink(url, text), true
	})
}

// urlInSignature returns where a name in a signature of a declaration links to, or "".
func (c *composer) urlInSignature(name spelledName, of *model.Decl, anchors classAnchors) string {
	if name.of != of {
		return c.urlOf(name.of)
	}
	if anchor := cmp.Or(anchors[name.holds], anchors[holdsOthers]); anchor != "" {
		return "#" + anchor
	}
	return ""
}
