package docs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// anchorsByRole says where a signature links the types that belong to its own resource or function.
type anchorsByRole map[api.Role]string

// anyOtherRole is the key in anchorsByRole for every role that has no entry.
const anyOtherRole api.Role = ""

// signatures returns the blocks that show the functions which an element has in some roles.
func (c *composer) signatures(of model.Element, anchors anchorsByRole, roles ...api.Role) []prose.Node {
	examples := prose.New(prose.Examples)
	for _, sdk := range c.sdks {
		var code codeBuilder
		for _, role := range roles {
			for _, d := range sdk.overloads(of, role) {
				c.addSignature(&code, sdk.Syntax, d, anchors)
			}
		}
		if pieces := code.finish(); len(pieces) > 0 {
			block := codeBlock(sdk.Markup.Fences[0], prose.Words(0, pieces...))
			block.Children = pieces
			addExample(&examples, sdk, block)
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

// addSignature adds a function's signature, with a link on each type. A long one gets a line for each parameter.
func (c *composer) addSignature(code *codeBuilder, syntax *api.Syntax, d *api.Decl, anchors anchorsByRole) {
	const maxWidth = 80
	add := func(before string, phrase api.Phrase) {
		code.text.WriteString(before)
		syntax.Spans(phrase, func(text string, ref *api.Ref) {
			if url := c.urlInSignature(ref, d, anchors); url != "" {
				code.add(textLink(url, text))
			} else {
				code.text.WriteString(text)
			}
		})
	}
	if code.text.Len() > 0 || len(code.nodes) > 0 {
		code.text.WriteString("\n\n")
	}
	signature := syntax.Usage(d)
	oneLine := syntax.Spell(signature, api.Public).String()
	var beforeParam, beforeTail string
	betweenParams := ", "
	if len(signature.Params) > 0 && len(oneLine) > maxWidth {
		beforeParam = "\n    "
		betweenParams = ",\n    "
		beforeTail = ",\n"
		if syntax.NoTrailingComma {
			beforeTail = "\n"
		}
	}
	add("", signature.Head)
	for _, param := range signature.Params {
		add(beforeParam, param)
		beforeParam = betweenParams
	}
	add(beforeTail, signature.Tail)
}

// urlInSignature returns where a name in a function's signature links to, or "".
func (c *composer) urlInSignature(ref *api.Ref, function *api.Decl, anchors anchorsByRole) string {
	if ref == nil || ref.Of != function.Of {
		return c.urlOfRef(ref)
	}
	if anchor := cmp.Or(anchors[ref.Role], anchors[anyOtherRole]); anchor != "" {
		return "#" + anchor
	}
	return ""
}
