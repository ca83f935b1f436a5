package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/markup/commonmark"
)

// Reader reads descriptions for one page.
type Reader struct {
	// Known are all the languages that a description can mention, and Languages are the languages that the site offers.
	Known     markup.Languages
	Languages markup.Set
	// Reference returns the link to the element at a JSON pointer, if the site shows that element.
	Reference func(pointer string) (Node, bool)
	// ClaimAnchor returns a free anchor that is made from the slug, and takes it.
	ClaimAnchor func(slug string) string
	HasAnchor   func(anchor string) bool
	// IsProperty reports whether a word in snake case names a property on the page.
	IsProperty func(word string) bool
	// Locate, if set, returns the address for a link or an image in a [Page].
	// It also reports whether the address is that of the site's own copy of the image.
	Locate func(destination string, isImage bool) (address string, isCopy bool)
}

// Read returns the blocks of a description. No heading in them is higher than topLevel.
func (r Reader) Read(description string, topLevel int) []Node {
	if description == "" {
		return nil
	}
	if pieces := splitUntagged(description); pieces != nil {
		return []Node{plainParagraph(pieces)}
	}
	c := &converter{known: r.Known}
	parts := r.split(c, description)
	if len(parts) > 1 && strings.Contains(description, "]:") {
		c.collectDefinitions(parts)
	}
	return r.finish(c, r.convert(c, parts), topLevel)
}

// split cuts a description into the parts that differ by language, and puts a placeholder for each reference.
func (r Reader) split(c *converter, description string) []markup.Part {
	description = markup.RestoreLiterals(description, r.IsProperty)
	return r.Known.Split(description, r.Languages, func(pointer string) string {
		target, isFound := r.Reference(pointer)
		if !isFound {
			return ""
		}
		c.references = append(c.references, target)
		return referenceStart + strconv.Itoa(len(c.references)-1) + referenceEnd
	})
}

func (r Reader) convert(c *converter, parts []markup.Part) []Node {
	var blocks []Node
	// An example is introduced by the block before it, so only the readers of that block expect the example.
	expecting := r.Languages
	for _, part := range parts {
		var in markup.Set
		for _, variant := range part.Variants {
			in |= variant.In
		}
		groups := c.convertPart(part)
		if part.Example {
			blocks = append(blocks, r.examples(groups, in, expecting&^in)...)
			continue
		}
		for _, block := range merge(groups) {
			block.In = in
			expecting = in
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// finish does the steps that need all the blocks of a description or a page.
func (r Reader) finish(c *converter, blocks []Node, topLevel int) []Node {
	blocks = hideEmptySections(blocks)
	for i := range blocks {
		if heading := &blocks[i]; heading.Kind == Heading {
			title := Words(0, *heading)
			heading.Level = max(heading.Level, topLevel)
			heading.Target = r.ClaimAnchor(Slug(title))
		}
	}
	if c.hasFragmentLinks {
		r.resolveFragmentLinks(blocks)
	}
	return blocks
}

// splitUntagged is [commonmark.SplitPlain] for a description, and returns nil if that may have tags.
// Most properties have such a description, which is the same in every language.
func splitUntagged(description string) []string {
	if strings.Contains(description, "<") || strings.Contains(description, "{") {
		return nil
	}
	return commonmark.SplitPlain(strings.TrimSpace(markup.Visible(description)))
}

// examples returns a block of examples. Readers whose language is lacking get a hint that says where to find the code.
func (r Reader) examples(groups []Node, in, lacking markup.Set) []Node {
	blocks := []Node{{Kind: Examples, In: in, Children: groups}}
	if lacking != 0 {
		text := "This example is in " + Titles(r.Known, in) + " only."
		blocks = append(blocks, HintFor(lacking, text))
	}
	return blocks
}

// hideEmptySections shows a heading only in the languages that have something under it.
// Providers that are bridged from Terraform keep the heading of an example that they could not convert.
func hideEmptySections(blocks []Node) []Node {
	const maxLevel = 6
	// hasContent holds, for each level, the languages of the blocks up to the next heading of that level or higher.
	var hasContent [maxLevel + 1]markup.Set
	for i := range slices.Backward(blocks) {
		n := &blocks[i]
		depth := maxLevel + 1
		if n.Kind == Heading {
			n.In &= hasContent[n.Level]
			depth = n.Level
			clear(hasContent[n.Level:])
		}
		for level := range depth {
			hasContent[level] |= n.In
		}
	}
	return slices.DeleteFunc(blocks, func(n Node) bool { return n.Kind == Heading && n.In == 0 })
}

// resolveFragmentLinks points each link within the page at an anchor. If there is no such anchor, only the text stays.
func (r Reader) resolveFragmentLinks(nodes []Node) {
	for i := range nodes {
		n := &nodes[i]
		if n.Kind == Link && strings.HasPrefix(n.Target, "#") {
			n.Target = "#" + Slug(n.Target)
			if !r.HasAnchor(n.Target[1:]) {
				n.Kind = Group
			}
		}
		r.resolveFragmentLinks(n.Children)
	}
}
