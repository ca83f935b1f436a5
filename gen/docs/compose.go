package docs

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// composer makes the document of one page.
type composer struct {
	*site
	document
	reader prose.Reader
	// anchors are those of the plan, and those of headings that are met on the way.
	anchors names
	// local holds the anchors of the types that the page shows.
	local map[*model.Decl]string
	// types holds those that have been linked.
	types map[typeKey][]prose.Node
}

func compose(s *site, p *page) *document {
	c := &composer{site: s, anchors: names{maps.Clone(p.anchors.taken)}, local: map[*model.Decl]string{}, types: map[typeKey][]prose.Node{}}
	c.reader = prose.Reader{
		Known: s.known, Languages: s.languages, Reference: c.reference, ClaimAnchor: c.claimAnchor, HasAnchor: c.anchors.has,
	}
	for _, t := range p.types {
		c.local[t.decl] = t.anchor
	}
	c.page, c.title = p, c.nameOf(p.of, p.name, prose.Text)
	if p.decl != nil {
		c.subtitle = []prose.Node{prose.Plain("Token "), prose.Literal(p.decl.Token)}
	}
	switch of := p.of.(type) {
	case nil:
		c.composeIndex()
	case *model.Resource:
		c.composeResource(of)
	case *model.Function:
		c.composeFunction(of)
	default:
		c.composeTypePage()
	}
	return &c.document
}

func (c *composer) claimAnchor(slug string) string { return c.anchors.claim(cmp.Or(slug, "section")) }

func (c *composer) add(s section) { c.sections = append(c.sections, s) }

// newHeading is for a section that no other page links to.
func (c *composer) newHeading(level int, title string) *prose.Node {
	return heading(level, c.claimAnchor(prose.Slug(title)), prose.Plain(title))
}

func (c *composer) url(to place) string {
	switch {
	case to.anchor == "":
		return relative(c.page.path, to.page.path)
	case to.page == c.page:
		return "#" + to.anchor
	default:
		return relative(c.page.path, to.page.path) + "#" + to.anchor
	}
}

// urlOf returns "" for a declaration that the site lacks, such as one of another package.
func (c *composer) urlOf(d *model.Decl) string {
	if anchor := c.local[d]; anchor != "" {
		return "#" + anchor
	}
	if home := c.homes[d]; home.page != nil {
		return c.url(home)
	}
	return ""
}

// nameOf returns the name of a resource, a function or a method in each language. A type has
// several in each, so it goes by the schema's.
func (s *site) nameOf(of model.Element, inSchema string, kind prose.Kind) prose.Node {
	return s.choose(inSchema, kind, func(a *sdk) string {
		if main := a.decl(of, api.Resource, api.Call, api.OutputCall); main != nil {
			return main.Name
		}
		return inSchema
	})
}

// choose returns a word as each SDK spells it, and for other languages as the schema does.
func (s *site) choose(inSchema string, kind prose.Kind, spell func(*sdk) string) prose.Node {
	leaves := make([]prose.Node, 0, len(s.sdks)+1)
	for _, a := range s.sdks {
		leaves = append(leaves, prose.Node{Kind: kind, In: a.set, Text: spell(a)})
	}
	if others := s.languages &^ s.withSDK; others != 0 {
		leaves = append(leaves, prose.Node{Kind: kind, In: others, Text: inSchema})
	}
	return prose.Choose(leaves...)
}

// reference returns the link that {{% ref %}} becomes.
func (c *composer) reference(pointer string) (prose.Node, bool) {
	to, found := c.referable()[pointer]
	if !found {
		return prose.Node{}, false
	}
	name := c.choose(to.name, prose.CodeSpan, func(a *sdk) string {
		if f, found := a.field(to.of, to.roles); found && to.roles != nil {
			return f.name
		}
		if main := a.main(to.of); main != nil {
			return main.Name
		}
		return to.name
	})
	return prose.LinkTo(c.url(to.place), name), true
}

// The levels below which the headings of a description go.
const (
	inPage    = 2
	inSection = 4
	inEntry   = 5
)

// describe returns a section with the prose on a declaration.
func (c *composer) describe(d *model.Decl, topLevel int) section {
	s := section{body: c.reader.Read(d.Description, topLevel), deprecation: c.reader.Read(d.Deprecation, inEntry)}
	if d.Overlay {
		s.body = slices.Insert(s.body, 0, prose.New(prose.Quote, sentence(c.overlayNote(d))))
	}
	return s
}

func (c *composer) overlayNote(d *model.Decl) string {
	note := "The provider's maintainers write this by hand"
	var languages markup.Set
	for _, name := range d.OverlayLanguages {
		languages |= c.known.Named(name) | c.known.OfFence(name)
	}
	if languages != 0 {
		note += ", for " + prose.Titles(c.known, languages) + " only"
	}
	return note + ". The names and types below are the schema's, and an SDK's may differ."
}

// summary returns the first sentence of a description.
func (c *composer) summary(description string) []prose.Node {
	const longestSource, longest = 4000, 200
	for text := range strings.SplitSeq(description, "\n\n") {
		text = strings.TrimSpace(text)
		if strings.HasPrefix(text, "##") || strings.HasPrefix(text, "```") {
			break
		}
		if len(text) > longestSource {
			text = text[:strings.LastIndexAny(text[:longestSource], ".\n")+1]
		}
		// A heading in a summary is not printed, so it must not take an anchor.
		reader := c.reader
		reader.ClaimAnchor = func(string) string { return "" }
		if blocks := reader.Read(text, inEntry); len(blocks) > 0 && blocks[0].Kind == prose.Paragraph {
			return firstSentence(prose.Unlinked(blocks[0].Children), longest)
		}
	}
	return nil
}

func firstSentence(inlines []prose.Node, room int) []prose.Node {
	for i, n := range inlines {
		if end := sentenceEnd(n.Text); n.Kind == prose.Text && end > 0 && end <= room {
			return append(inlines[:i], prose.Plain(n.Text[:end]))
		}
		text := prose.Words(0, n)
		if len(text) > room {
			return append(inlines[:i], prose.Plain(text[:max(0, strings.LastIndexByte(text[:room], ' '))]+"…"))
		}
		room -= len(text)
	}
	return inlines
}

// sentenceEnd finds a full stop that a capital follows, which leaves out most abbreviations.
func sentenceEnd(text string) int {
	for i := 0; i+2 < len(text); i++ {
		if text[i] == '.' && text[i+1] == ' ' && text[i+2] >= 'A' && text[i+2] <= 'Z' {
			return i + 1
		}
	}
	return 0
}
