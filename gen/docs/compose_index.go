package docs

import (
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// composeIndex makes the overview, or the page of a module.
func (c *composer) composeIndex() {
	p := c.page
	modules := c.page.submodules
	if p == c.overview {
		modules = c.modules[1:]
		c.subtitle = c.packageFacts()
		c.add(section{body: c.introduce()})
		c.composeInstall()
	}
	c.composeLinks("Modules", modules, modulePage)
	c.composeLinks("Resources", p.members, resourcePage, componentPage)
	c.composeLinks("Functions", p.members, functionPage)
	if len(p.inputs.rows) > 0 {
		c.composeConfig()
	}
	c.composeTypes()
	c.composeLinks("Types with their own pages", p.members, typePage, enumPage)
}

// introduce returns the text with which the overview starts.
func (c *composer) introduce() []prose.Node {
	if c.introduction != nil {
		reader := c.reader
		reader.Locate = c.introduction.locate
		blocks := reader.ReadPage(c.introduction.Page, inPage)
		if len(blocks) > 0 {
			return blocks
		}
	}
	return c.reader.Read(c.pkg.Description, inPage)
}

func (c *composer) packageFacts() []prose.Node {
	var facts []prose.Node
	for _, fact := range [][2]string{{"Version ", c.version}, {"By ", c.pkg.Publisher}, {"", c.pkg.License}} {
		if fact[1] != "" {
			facts = append(facts, prose.Plain(fact[0]+fact[1]))
		}
	}
	for _, link := range []prose.Node{prose.URL(c.pkg.Repository, "Source"), prose.URL(c.pkg.Homepage, "Home page")} {
		if link.Kind == prose.Link {
			facts = append(facts, link)
		}
	}
	return joined(facts, " · ")
}

func (c *composer) composeInstall() {
	lines := prose.Node{Kind: prose.Examples, In: c.withSDK}
	for _, a := range c.sdks {
		name := a.decl(c.pkg, api.Distribution).Name
		fence := "sh"
		line := a.Install + " " + shellquote.Join(name)
		if a.Dependency != nil {
			fence, line = a.Dependency(name, c.version)
		}
		lines.Children = append(lines.Children, prose.For(a.set, code(fence, line)))
	}
	s := section{heading: c.newHeading(2, "Install"), body: []prose.Node{lines}}
	if others := c.languages &^ c.withSDK; others != 0 {
		s.body = append(s.body, hint(others, prose.Plain("These pages describe the SDKs for "+prose.Titles(c.known, c.withSDK)+
			". In this language they show the schema's own names, types and examples.")))
	}
	if c.provider != nil {
		s.body = append(s.body, paragraph(
			prose.Plain("A program gets a default provider. To make one with other settings, see "),
			prose.LinkTo(c.url(place{page: c.provider}), prose.Plain("Provider")), prose.Plain("."),
		))
	}
	c.add(s)
}

func (c *composer) composeConfig() {
	config := &c.page.inputs
	s := c.listSection(2, "Configuration", config, "")
	first := config.rows[0].of.(*model.Property)
	command := "pulumi config set "
	if first.Secret {
		command += "--secret "
	}
	s.body = []prose.Node{
		sentence("Set a variable for a stack by its key, as in:"),
		code("sh", command+shellquote.Join(c.pkg.Name+":"+first.Name)+" VALUE"),
	}
	for i := range s.entries {
		e := &s.entries[i]
		e.facts = slices.Insert(e.facts, 0, []prose.Node{prose.Plain("Key: "), prose.Literal(c.pkg.Name + ":" + e.schema.name)})
	}
	c.add(s)
}

func (c *composer) composeLinks(title string, pages []*page, kinds ...pageKind) {
	var links []listedLink
	for _, p := range pages {
		if slices.Contains(kinds, p.kind) {
			links = append(links, c.listedLink(p))
		}
	}
	if len(links) > 0 {
		c.add(section{heading: c.newHeading(2, title), links: links})
	}
}

func (c *composer) listedLink(p *page) listedLink {
	listed := listedLink{link: prose.LinkTo(c.url(place{page: p}), c.nameOf(p.of, p.name, prose.Text))}
	if p.decl != nil {
		listed.summary = c.summary(p.decl.Description)
		listed.deprecated = p.decl.Deprecation != ""
		return listed
	}
	counts := map[pageKind]int{}
	for _, member := range p.members {
		counts[member.kind]++
	}
	for _, kind := range []pageKind{resourcePage, componentPage, functionPage, typePage, enumPage} {
		if counts[kind] > 0 {
			listed.summary = append(listed.summary, prose.Plain(english.Plural(counts[kind], strings.ToLower(string(kind)))))
		}
	}
	listed.summary = joined(listed.summary, ", ")
	return listed
}
