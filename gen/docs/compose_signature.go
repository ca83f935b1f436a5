package docs

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/model"
	"github.com/sdkgen/sdkgen/internal/naming"
	"github.com/sdkgen/sdkgen/internal/plan"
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
				texts = append(texts, wrapSignature(s.Signature, s.Name))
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

// wrapSignature puts each parameter of a long signature on its own line.
func wrapSignature(signature, name string) string {
	const width = 80
	open := strings.Index(signature, name+"(") + len(name)
	if len(signature) <= width || open < len(name) {
		return signature
	}
	var params []string
	for start, i, depth := open+1, open+1, 0; i < len(signature); i++ {
		switch c := signature[i]; {
		case c == ')' && depth == 0:
			if last := strings.TrimSpace(signature[start:i]); last != "" {
				params = append(params, last)
			}
			return plan.Bracket(signature[:open+1], params, signature[i:], "    ")
		case c == ',' && depth == 0:
			params, start = append(params, strings.TrimSpace(signature[start:i])), i+1
		case c == '"':
			quoted, _ := strconv.QuotedPrefix(signature[i:])
			i += max(len(quoted), 1) - 1
		case strings.IndexByte("([{<", c) >= 0:
			depth++
		case strings.IndexByte(")]}>", c) >= 0:
			depth--
		}
	}
	return signature
}

// linker makes links of the names in a piece of code.
type linker struct {
	// urls holds more than one for a name that types of several modules have.
	urls map[string][]string
	// met holds where each qualified name leads, and used every URL that was linked to.
	met  map[string]string
	used map[string]bool
}

func (l *linker) add(name, url string) {
	if l.urls == nil {
		l.urls, l.met, l.used = map[string][]string{}, map[string]string{}, map[string]bool{}
	}
	if !slices.Contains(l.urls[name], url) {
		l.urls[name] = append(l.urls[name], url)
	}
}

// wrappers are the words of a type that say least about it.
var wrappers = naming.Words("pulumi.Input pulumi.Output Optional Union undefined None key")

// link returns the code as text and links. With stress, the other names that matter stand out too.
func (l *linker) link(code string, stress bool) []prose.Node {
	var nodes []prose.Node
	done := 0
	for start, end := range identifiers(code) {
		word := code[start:end]
		node := prose.New(prose.Emphasis, prose.Plain(word))
		if url := l.urlOf(word); url != "" && !strings.HasPrefix(code[end:], "(") {
			if start > done && end < len(code) && code[start-1] == '\'' && code[end] == '\'' {
				start, end = start-1, end+1 // half a string would upset the highlighting
			}
			node, l.used[url] = prose.LinkTo(url, prose.Plain(code[start:end])), true
		} else if !stress || wrappers[word] {
			continue
		}
		if start > done {
			nodes = append(nodes, prose.Plain(code[done:start]))
		}
		nodes, done = append(nodes, node), end
	}
	if done < len(code) {
		nodes = append(nodes, prose.Plain(code[done:]))
	}
	return nodes
}

// urlOf takes RuleArrayInput and RuleArgsDict for forms of Rule.
func (l *linker) urlOf(word string) string {
	if l.urls == nil || strings.HasPrefix(word, "pulumi.") || wrappers[word] {
		return ""
	}
	if url, met := l.met[word]; met {
		return url
	}
	name := word[strings.LastIndexByte(word, '.')+1:]
	for name != "" && l.urls[name] == nil {
		name = name[:max(0, strings.LastIndexFunc(name, unicode.IsUpper))]
	}
	if urls := l.urls[name]; urls != nil {
		l.met[word] = urls[max(0, slices.IndexFunc(urls, func(url string) bool { return !l.used[url] }))]
	}
	return l.met[word]
}

// identifiers yields where each name starts and ends, with the names that qualify it.
func identifiers(code string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := -1
		for i, r := range code + " " {
			switch isPart := r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' && start >= 0; {
			case isPart && start < 0:
				start = i
			case !isPart && start >= 0:
				if !yield(start, i) {
					return
				}
				start = -1
			}
		}
	}
}
