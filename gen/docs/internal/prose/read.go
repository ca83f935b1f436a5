package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Reader reads descriptions for one page.
type Reader struct {
	// Known are the languages that descriptions can have, and Languages those that the site offers.
	Known     markup.Languages
	Languages markup.Set
	// Reference returns what stands for the element at a JSON pointer, if the site has it.
	Reference func(pointer string) (Node, bool)
	// ClaimAnchor returns an anchor like the slug that is still free on the page.
	ClaimAnchor func(slug string) string
	HasAnchor   func(anchor string) bool
	// Locate, if set, gives the address of a link or an image of a [Page], and whether the site has a copy of the image.
	Locate func(destination string, isImage bool) (address string, isCopy bool)
}

// Read returns the blocks of a description. Its headings are of the top level given or deeper.
func (r Reader) Read(description string, topLevel int) []Node {
	if description == "" {
		return nil
	}
	if isPlainSentence(description) {
		return []Node{New(Paragraph, Plain(description))}
	}
	c := &converter{}
	parts := r.split(c, description)
	if len(parts) > 1 && strings.Contains(description, "]:") {
		c.collectDefinitions(parts)
	}
	return r.settle(c, r.convert(c, parts), topLevel)
}

func (r Reader) split(c *converter, description string) []markup.Part {
	return r.Known.Split(description, r.Languages, func(pointer string) string {
		target, found := r.Reference(pointer)
		if !found {
			return ""
		}
		c.references = append(c.references, target)
		return referenceStart + strconv.Itoa(len(c.references)-1) + referenceEnd
	})
}

func (r Reader) convert(c *converter, parts []markup.Part) []Node {
	var blocks []Node
	before := r.Languages
	for _, part := range parts {
		in := languagesOf(part)
		if part.Example {
			blocks = append(blocks, r.examples(c.convertPart(part), in, before&^in)...)
			continue
		}
		for _, block := range merge(c.convertPart(part)) {
			block.In = in
			before = in
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// settle does what needs all the blocks of a description or a page.
func (r Reader) settle(c *converter, blocks []Node, topLevel int) []Node {
	blocks = withoutBareHeadings(blocks)
	r.settleHeadings(blocks, topLevel)
	if c.hasFragments {
		r.settleFragments(blocks)
	}
	return blocks
}

// isPlainSentence spares most descriptions of properties a trip through the parser.
func isPlainSentence(text string) bool {
	for _, c := range []byte(text) {
		if !isAlphanumeric(c) && c != ' ' && c != '.' && c != ',' && c != '-' && c != '\'' && c != '(' && c != ')' {
			return false
		}
	}
	return text[0] >= 'A' && text[len(text)-1] != ' ' && !strings.Contains(text, "www.")
}

func isAlphanumeric(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}

func languagesOf(part markup.Part) markup.Set {
	var in markup.Set
	for _, variant := range part.Variants {
		in |= variant.In
	}
	return in
}

// examples tells those who have read the lead-in, and get no code, where to find it.
func (r Reader) examples(groups []Node, in, lacking markup.Set) []Node {
	blocks := []Node{{Kind: Examples, In: in, Children: groups}}
	if lacking != 0 {
		blocks = append(blocks, Node{Kind: Hint, In: lacking, Children: []Node{Plain("This example is in " + Titles(r.Known, in) + " only.")}})
	}
	return blocks
}

// withoutBareHeadings shows a heading only in the languages that have something under it. Bridged providers
// keep that of an example which they could not convert.
func withoutBareHeadings(blocks []Node) []Node {
	// under has, for each level, the languages of what follows before the next heading that is as high.
	var under [maxLevel + 1]markup.Set
	for i := range slices.Backward(blocks) {
		n := &blocks[i]
		highest := maxLevel + 1
		if n.Kind == Heading {
			n.In, highest = n.In&under[n.Level], n.Level
			clear(under[n.Level:])
		}
		for level := range highest {
			under[level] |= n.In
		}
	}
	return slices.DeleteFunc(blocks, func(n Node) bool { return n.Kind == Heading && n.In == 0 })
}

const maxLevel = 6

func (r Reader) settleHeadings(blocks []Node, topLevel int) {
	for i := range blocks {
		if heading := &blocks[i]; heading.Kind == Heading {
			heading.Level = max(heading.Level, topLevel)
			heading.Target = r.ClaimAnchor(Slug(Words(0, *heading)))
		}
	}
}

// settleFragments leaves only the text of a link to a part of the page that is not there.
func (r Reader) settleFragments(nodes []Node) {
	for i := range nodes {
		n := &nodes[i]
		if n.Kind == Link && strings.HasPrefix(n.Target, "#") {
			n.Target = "#" + Slug(n.Target)
			if !r.HasAnchor(n.Target[1:]) {
				n.Kind = Group
			}
		}
		r.settleFragments(n.Children)
	}
}
