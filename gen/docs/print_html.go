package docs

import (
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// htmlPage prints one page of the site. Its own ids start with a capital, so that they never clash with an anchor.
type htmlPage struct {
	prose.HTML
	*site
	*document
}

func printHTML(p *printer.Printer, s *site, d *document) {
	h := htmlPage{HTML: prose.NewHTML(p, s.knownLanguages, s.languages), site: s, document: d}
	h.printHead()
	h.printBanner()
	h.Line(`<div class="layout">`)
	h.printSidebar()
	h.Line(`<main id="Main">`)
	h.printTitle()
	for i := range d.sections {
		h.printSection(&d.sections[i])
	}
	if others := s.languagesWithoutSDK(); others != 0 {
		h.Line(`<p class="notice" role="note"`, h.OnlyFor(others),
			">In this language, the names and types are the schema's.</p>")
	}
	h.Line("</main>")
	h.printContents()
	h.Line("</div>\n</body>\n</html>")
}

func (h htmlPage) href(to string) string { return relativeURL(h.page.path, to) }

func (h htmlPage) printLink(to *page, attributes string) {
	h.Put(`<a href="`, h.href(to.path), `"`, attributes, ">")
	h.Text(to.name)
	h.Put("</a>")
}

func (h htmlPage) printHead() {
	h.Line("<!-- ", printer.Notice, " -->")
	h.Line("<!doctype html>")
	h.Line(`<html lang="en" data-page="`, h.page.path, `">`)
	h.Line("<head>")
	h.Line(`<meta charset="utf-8">`)
	h.Line(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	h.Put("<title>")
	for p := h.page; p != h.overview; p = p.parent {
		h.Text(p.name + " · ")
	}
	h.Text(h.overview.name)
	h.Line("</title>")
	h.Line(`<link rel="icon" href="data:,">`)
	h.Line(`<link rel="stylesheet" href="`, h.href(styleFile), `">`)
	h.Line(`<script src="`, h.href(scriptFile), `"></script>`)
	h.Line("</head>\n<body>")
}

// printBanner prints the language chooser as radio buttons, so that the style sheet can work it without scripts.
func (h htmlPage) printBanner() {
	h.Line(`<a class="skip" href="#Main">Skip to the content</a>`)
	h.Put("<header>")
	h.printLink(h.overview, ` class="brand"`)
	if h.version != "" {
		h.Element("span", ` class="version"`, prose.Plain(h.version))
	}
	h.Put("\n", `<div class="chooser" role="radiogroup" aria-label="Language">`)
	checked := " checked"
	for single := range h.languages.Each() {
		language := h.knownLanguages.First(single)
		h.Put(`<label><input type="radio" name="lang" value="`, language.Key, `"`, checked, ">")
		h.Put(language.Title, "</label>")
		checked = ""
	}
	h.Line("</div>\n</header>")
}

// printSidebar prints only the links that lead up. A script adds the others from one file, which keeps pages small.
func (h htmlPage) printSidebar() {
	h.Put(`<nav id="Sidebar" aria-label="Pages"><a href="`, h.href(h.overview.path), `">Overview</a>`)
	if h.provider != nil {
		h.printLink(h.provider, "")
	}
	if parent := h.page.parent; parent != nil && parent != h.overview {
		h.printLink(parent, "")
	}
	h.Line("</nav>")
}

func (h htmlPage) printTitle() {
	if ancestors := h.page.ancestors(); len(ancestors) > 0 {
		h.Put(`<nav class="trail" aria-label="Breadcrumbs">`)
		for _, p := range ancestors {
			h.printLink(p, "")
		}
		h.Line("</nav>")
	}
	h.Put(`<div class="title">`)
	h.Element("h1", "", h.title)
	if h.page != h.overview && h.page != h.provider {
		h.Put(`<span class="kind">`, string(h.page.kind), "</span>")
	}
	h.Line("</div>")
	if len(h.subtitle) > 0 {
		h.Paragraph(` class="names"`, h.subtitle)
	}
}

// ancestors returns the pages above this page, from the overview down.
func (p *page) ancestors() []*page {
	if p.parent == nil {
		return nil
	}
	return append(p.parent.ancestors(), p.parent)
}

func (h htmlPage) printSection(s *section) {
	if s.heading != nil {
		h.Heading(*s.heading)
	}
	for _, names := range s.sdkNames {
		h.Paragraph(` class="names"`+h.OnlyFor(names.In), names.Children)
	}
	h.printDeprecation(s.deprecation)
	h.Blocks(s.body)
	h.printEntries(s.entries)
	if len(s.foldedEntries) > 0 {
		h.Line("<details><summary>", s.foldSummary, "</summary>")
		h.printEntries(s.foldedEntries)
		h.Line("</details>")
	}
	h.printLinks(s.links)
}

func (h htmlPage) printDeprecation(message []prose.Node) {
	if len(message) > 0 {
		h.Put(`<div class="deprecation"><strong>Deprecated.</strong> `)
		h.Blocks(message)
		h.Line("</div>")
	}
}

func (h htmlPage) printEntries(entries []entry) {
	if len(entries) == 0 {
		return
	}
	h.Line(`<dl class="entries">`)
	for i := range entries {
		h.printEntry(&entries[i])
	}
	h.Line("</dl>")
}

func (h htmlPage) printEntry(e *entry) {
	spellings := e.inSDKs
	if e.inSchema.languages != 0 {
		spellings = append(spellings, e.inSchema)
	}
	names := make([]prose.Node, 0, 8)
	for _, s := range spellings {
		names = append(names, prose.Node{In: s.languages, Text: s.name})
	}
	h.Put(`<div id="`, e.anchor, `"><dt><a class="name" href="#`, e.anchor, `">`)
	h.Inlines(prose.Choose(names...))
	h.Put("</a>")
	for _, s := range spellings {
		h.Put(" ")
		h.Element("var", h.OnlyFor(s.languages), s.typ...)
	}
	for _, f := range e.flags {
		h.printFlag(f)
	}
	h.Put("</dt><dd>")
	h.printDeprecation(e.deprecation)
	h.Blocks(e.body)
	if len(e.facts) > 0 {
		h.Put(`<ul class="facts">`)
		for _, fact := range e.facts {
			h.Element("li", "", fact)
		}
		h.Put("</ul>")
	}
	h.Line("</dd></div>")
}

func (h htmlPage) printFlag(f flag) {
	class, _, _ := strings.Cut(string(f), " ")
	h.Put(` <span class="flag `, class, `">`, string(f), "</span>")
}

func (h htmlPage) printLinks(links []pageLink) {
	if len(links) == 0 {
		return
	}
	h.Line(`<dl class="links">`)
	for _, item := range links {
		h.Put("<div><dt>")
		h.Inlines(item.link)
		if item.isDeprecated {
			h.printFlag(deprecatedFlag)
		}
		h.Put("</dt>")
		h.Element("dd", "", item.summary...)
		h.Line("</div>")
	}
	h.Line("</dl>")
}

// printContents lists the main headings, and the headings of methods and types.
func (h htmlPage) printContents() {
	h.Line(`<nav class="contents" aria-label="On this page">`)
	for _, s := range h.sections {
		if s.heading != nil && s.heading.Level <= 3 {
			h.printContentsLink(s.heading)
		}
		for i := range s.body {
			if n := &s.body[i]; n.Kind == prose.Heading && n.Level == 2 {
				h.printContentsLink(n)
			}
		}
	}
	h.Line("</nav>")
}

func (h htmlPage) printContentsLink(heading *prose.Node) {
	attributes := ` href="#` + heading.Target + `"` + h.OnlyFor(heading.In)
	if heading.Level > 2 {
		attributes += ` class="minor"`
	}
	h.Element("a", attributes, prose.Unlinked(heading.Children)...)
	h.Line()
}
