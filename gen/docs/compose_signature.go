package docs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// callLinks say to which anchor the type in each role leads.
type callLinks map[symbol.Role]string

// otherRoles stands in callLinks for the roles that are not there.
const otherRoles symbol.Role = ""

// signatures returns the declarations of an element's functions in the roles.
func (c *composer) signatures(of model.Element, anchors callLinks, roles ...symbol.Role) []prose.Node {
	declarations := prose.New(prose.Examples)
	for _, a := range c.apis {
		var texts []string
		for _, role := range roles {
			for _, s := range a.overloads(of, role) {
				texts = append(texts, signatureText(a, &s, role))
			}
		}
		if len(texts) > 0 {
			block := code(a.Fence, strings.Join(texts, "\n\n"))
			block.Children = c.signatureLinks(a, of, anchors).link(block.Text, false)
			declarations.In |= a.Set
			declarations.Children = append(declarations.Children, prose.For(a.Set, block))
		}
	}
	if declarations.In == 0 {
		return []prose.Node{sentence("The schema does not give the signature.")}
	}
	blocks := []prose.Node{declarations}
	if others := c.languages &^ declarations.In; others != 0 {
		blocks = append(blocks, hint(others, prose.Plain(
			"There is a signature for "+prose.Titles(declarations.In)+" only. The names and types on this page are the schema's.",
		)))
	}
	return blocks
}

func (c *composer) signatureLinks(a *api, of model.Element, anchors callLinks) *linker {
	links := &linker{}
	for _, s := range a.symbols[of] {
		if anchor := cmp.Or(anchors[s.Role], anchors[otherRoles]); anchor != "" && s.Kind == symbol.Type {
			links.add(s.Name[strings.LastIndexByte(s.Name, '.')+1:], "#"+anchor)
		}
	}
	var properties []*model.Property
	switch of := of.(type) {
	case *model.Resource:
		properties = slices.Concat(of.Inputs, of.Outputs)
	case *model.Function:
		if properties = of.Params(); of.Returns != nil {
			c.addTypeLinks(links, a, of.Returns)
		}
	}
	for _, property := range properties {
		c.addTypeLinks(links, a, property.Type)
	}
	return links
}

// signatureText shows a constructor or a static method as a program calls it, since its declaration
// does not name its class. A long one gets a line for each parameter.
func signatureText(a *api, s *symbol.Symbol, role symbol.Role) string {
	const width = 80
	head, rest, found := strings.Cut(s.Signature, s.Name+"(")
	if !found {
		return s.Signature
	}
	params, tail := splitParams(rest)
	switch {
	case s.Owner == "" || role == symbol.Call:
		head += s.Name
	case role != symbol.Constructor:
		head = s.Owner + "." + s.Name
	case a.Set == markup.Python:
		head, tail = s.Owner, ")"
		params = slices.DeleteFunc(params, func(param string) bool { return strings.HasPrefix(param, "__props__:") })
	default:
		head = "new " + s.Owner
	}
	if line := head + "(" + strings.Join(params, ", ") + tail; len(line) <= width {
		return line
	}
	return plan.Bracket(head+"(", params, tail, "    ")
}

// splitParams reads from the first parameter on, and returns the rest from the closing parenthesis.
func splitParams(text string) (params []string, tail string) {
	for start, i, depth := 0, 0, 0; i < len(text); i++ {
		switch c := text[i]; {
		case (c == ',' || c == ')') && depth == 0:
			if i > start {
				params, start = append(params, strings.TrimSpace(text[start:i])), i+1
			}
			if c == ')' {
				return params, text[i:]
			}
		case c == '"':
			quoted, _ := strconv.QuotedPrefix(text[i:])
			i += max(len(quoted), 1) - 1
		case strings.IndexByte("([{<", c) >= 0:
			depth++
		case strings.IndexByte(")]}>", c) >= 0:
			depth--
		}
	}
	return nil, text
}
