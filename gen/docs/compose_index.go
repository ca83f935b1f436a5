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

// composeIndex composes the overview, or the page of a module.
func (c *composer) composeIndex() {
	p := c.page
	modules := p.submodules
	if p == c.overview {
		modules = c.modules[1:]
		c.subtitle = c.packageFacts()
		c.add(section{body: c.overviewText()})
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

// overviewText returns the introduction, or the package's description if the introduction is missing or empty.
func (c *composer) overviewText() []prose.Node {
	if c.introduction != nil {
		reader := c.reader
		reader.Locate = c.introduction.locate
		if blocks := reader.ReadPage(c.introduction.Page, levelInPage); len(blocks) > 0 {
			return blocks
		}
	}
	return c.reader.Read(c.pkg.Description, levelInPage)
}

func (c *composer) packageFacts() []prose.Node {
	var facts []prose.Node
	addText := func(label, value string) {
		if value != "" {
			facts = append(facts, prose.Plain(label+value))
		}
	}
	addLink := func(label, address string) {
		if url := prose.SafeURL(address); url != "" {
			facts = append(facts, textLink(url, label))
		}
	}
	addText("Version ", c.version)
	addText("By ", c.pkg.Publisher)
	addText("", c.pkg.License)
	addLink("Source", c.pkg.Repository)
	addLink("Home page", c.pkg.Homepage)
	return joined(facts, " · ")
}

func (c *composer) composeInstall() {
	commands := prose.New(prose.Examples)
	for _, sdk := range c.sdks {
		name := sdk.decl(c.pkg, api.Distribution).name
		if sdk.Dependency == nil {
			addExample(&commands, sdk, codeBlock("sh", sdk.Install+" "+shellquote.Join(name)))
			continue
		}
		file, fence, line := sdk.Dependency(name, c.version)
		label := paragraph(prose.Plain("Add this to the dependencies in "), prose.Literal(file), prose.Plain(":"))
		addExample(&commands, sdk, label, codeBlock(fence, line))
	}
	s := section{heading: c.newHeading(2, "Install"), body: []prose.Node{commands}}
	if others := c.languagesWithoutSDK(); others != 0 {
		text := "These pages describe the SDKs for " + prose.Titles(c.knownLanguages, c.sdkLanguages) +
			". In this language they show the schema's own names, types and examples."
		s.body = append(s.body, prose.HintFor(others, text))
	}
	if c.provider != nil {
		lead := prose.Plain("A program gets a default provider. To make one with other settings, see ")
		link := textLink(c.url(location{page: c.provider}), "Provider")
		s.body = append(s.body, paragraph(lead, link, prose.Plain(".")))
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
		codeBlock("sh", command+shellquote.Join(c.pkg.Name+":"+first.Name)+" VALUE"),
	}
	for i, e := range s.entries {
		key := prose.Literal(c.pkg.Name + ":" + e.inSchema.name)
		s.entries[i].facts = slices.Insert(e.facts, 0, fact("Key: ", key))
	}
	c.add(s)
}

// composeLinks adds a section that lists the pages of some kinds, if there are any.
func (c *composer) composeLinks(title string, pages []*page, kinds ...pageKind) {
	var links []pageLink
	for _, p := range pages {
		if slices.Contains(kinds, p.kind) {
			links = append(links, c.linkToPage(p))
		}
	}
	if len(links) > 0 {
		c.add(section{heading: c.newHeading(2, title), links: links})
	}
}

func (c *composer) linkToPage(p *page) pageLink {
	link := prose.LinkTo(c.url(location{page: p}), c.nameInEachLanguage(p.of, p.name, prose.Text))
	if p.decl != nil {
		return pageLink{link: link, summary: c.summary(p.decl), isDeprecated: p.decl.Deprecation != ""}
	}
	counts := map[pageKind]int{}
	for _, member := range p.members {
		counts[member.kind]++
	}
	var contents []prose.Node
	for _, kind := range []pageKind{resourcePage, componentPage, functionPage, typePage, enumPage} {
		if counts[kind] > 0 {
			text := english.Plural(counts[kind], strings.ToLower(string(kind)))
			contents = append(contents, prose.Plain(text))
		}
	}
	return pageLink{link: link, summary: joined(contents, ", ")}
}
