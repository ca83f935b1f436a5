package docs

import (
	"cmp"
	"slices"
	"strings"
	"sync"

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
	// anchors starts as a copy of the page's anchors, and gains the anchors of the headings in descriptions.
	anchors nameSet
	// typeAnchors holds the anchor of each type that the page shows.
	typeAnchors map[*model.Decl]string
	// typeCache holds the results of sdkType.
	typeCache map[typeKey][]prose.Node
}

func compose(s *site, p *page) *document {
	c := &composer{
		site:        s,
		document:    document{page: p, title: s.nameInEachLanguage(p.of, p.name, prose.Text)},
		anchors:     newNameSet(p.takenAnchors...),
		typeAnchors: map[*model.Decl]string{},
		typeCache:   map[typeKey][]prose.Node{},
	}
	c.reader = prose.Reader{
		Known:       s.knownLanguages,
		Languages:   s.languages,
		Reference:   c.reference,
		ClaimAnchor: c.claimAnchor,
		HasAnchor:   c.anchors.has,
		IsProperty:  p.propertyNames(),
	}
	for _, t := range p.types {
		c.typeAnchors[t.decl] = t.anchor
	}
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

// newHeading returns a heading whose anchor was not planned, because no other page links to it.
func (c *composer) newHeading(level int, title string) *prose.Node {
	anchor := c.claimAnchor(prose.Slug(title))
	return heading(level, anchor, title)
}

func (c *composer) url(to location) string {
	switch {
	case to.anchor == "":
		return relativeURL(c.page.path, to.page.path)
	case to.page == c.page:
		return "#" + to.anchor
	default:
		return relativeURL(c.page.path, to.page.path) + "#" + to.anchor
	}
}

// urlOf returns "" for nil, and for a declaration that is not on the site, such as one of another package.
func (c *composer) urlOf(d *model.Decl) string {
	if d == nil {
		return ""
	}
	if anchor := c.typeAnchors[d]; anchor != "" {
		return "#" + anchor
	}
	if home := c.homes[d]; home.page != nil {
		return c.url(home)
	}
	return ""
}

// nameInEachLanguage returns the name of a page's subject or of a method, as a choice by language.
func (s *site) nameInEachLanguage(of model.Element, schemaName string, kind prose.Kind) prose.Node {
	return s.chooseName(schemaName, kind, func(sdk *sdkView) string { return sdk.titleOf(of, schemaName) })
}

// titleOf returns an SDK's name for a resource, a function or a method.
// A type keeps the name from the schema, because it has several names in each SDK.
func (sdk *sdkView) titleOf(of model.Element, schemaName string) string {
	if d := sdk.decl(of, api.Resource, api.Call, api.OutputCall); d != nil {
		return d.name
	}
	return schemaName
}

// chooseName returns a choice among each SDK's name for something. Languages without an SDK get the schema's name.
func (s *site) chooseName(schemaName string, kind prose.Kind, nameIn func(*sdkView) string) prose.Node {
	names := make([]prose.Node, 0, len(s.sdks)+1)
	for _, sdk := range s.sdks {
		names = append(names, prose.Node{Kind: kind, In: sdk.languageSet, Text: nameIn(sdk)})
	}
	if others := s.languagesWithoutSDK(); others != 0 {
		names = append(names, prose.Node{Kind: kind, In: others, Text: schemaName})
	}
	return prose.Choose(names...)
}

// reference returns the link that {{% ref %}} becomes.
func (c *composer) reference(pointer string) (prose.Node, bool) {
	target, isFound := c.referenceTargets()[pointer]
	if !isFound {
		return prose.Node{}, false
	}
	name := c.chooseName(target.name, prose.CodeSpan, func(sdk *sdkView) string {
		if field, isFound := sdk.field(target.of, target.roles); isFound && target.roles != nil {
			return field.name
		}
		if d := sdk.decl(target.of, mainRoles...); d != nil {
			return d.name
		}
		return target.name
	})
	return prose.LinkTo(c.url(target.location), name), true
}

// A heading in a description gets at least one of these levels, depending on where the description is shown.
const (
	levelInPage    = 2
	levelInSection = 4
	levelInEntry   = 5
)

// describe returns a section with the description and the deprecation notice of a declaration.
func (c *composer) describe(d *model.Decl, topLevel int) section {
	s := section{body: c.reader.Read(d.Description, topLevel), deprecation: c.reader.Read(d.Deprecation, levelInEntry)}
	if d.Overlay {
		note := prose.New(prose.Quote, c.overlayNote(d))
		s.body = slices.Insert(s.body, 0, note)
	}
	return s
}

func (c *composer) overlayNote(d *model.Decl) prose.Node {
	note := "The provider's maintainers write this by hand"
	var supported markup.Set
	for _, name := range d.OverlayLanguages {
		supported |= c.knownLanguages.Named(name) | c.knownLanguages.OfFence(name)
	}
	if supported != 0 {
		note += ", for " + prose.Titles(c.knownLanguages, supported) + " only"
	}
	return sentence(note + ". The names and types below are the schema's, and an SDK's may differ.")
}

// propertyNames returns a test of whether a word is the name of a property on the page, whatever its case.
// A bridge gives a list a plural name, while the descriptions keep the singular.
func (p *page) propertyNames() func(word string) bool {
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	// Only a description with spans asks.
	names := sync.OnceValue(func() map[string]bool {
		folded := map[string]bool{}
		for _, list := range p.allLists() {
			for _, r := range list.rows {
				if property, isProperty := r.of.(*model.Property); isProperty {
					folded[fold(property.Name)] = true
				}
			}
		}
		return folded
	})
	return func(word string) bool { return names()[fold(word)] || names()[fold(word)+"s"] }
}
