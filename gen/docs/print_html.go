package docs

import (
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// htmlPage prints one page of the site. The ids of its frame start with a capital, which no anchor does.
type htmlPage struct {
	prose.HTML
	*site
	*document
}

func printHTML(p *printer.Printer, s *site, d *document) {
	h := htmlPage{prose.NewHTML(p, s.known, s.languages), s, d}
	h.head()
	h.banner()
	h.Put(`<div class="layout">`, "\n")
	h.sidebar()
	h.Put(`<main id="Main">`, "\n")
	h.titleBlock()
	for i := range d.sections {
		h.section(&d.sections[i])
	}
	h.notice()
	h.Put("</main>\n")
	h.contents()
	h.Put("</div>\n</body>\n</html>\n")
}

func (h htmlPage) href(to string) string { return relative(h.page.path, to) }

func (h htmlPage) link(to *page, attributes string) {
	h.Put(`<a href="`, h.href(to.path), `"`, attributes, ">")
	h.Text(to.name)
	h.Put("</a>")
}

func (h htmlPage) head() {
	h.Put("<!-- ", printer.Notice, " -->\n<!doctype html>\n", `<html lang="en" data-page="`, h.page.path, `">`, "\n<head>\n",
		`<meta charset="utf-8">`, "\n", `<meta name="viewport" content="width=device-width, initial-scale=1">`, "\n<title>")
	for p := h.page; p != h.overview; p = p.module {
		h.Text(p.name + " · ")
	}
	h.Text(h.overview.name)
	h.Put("</title>\n", `<link rel="icon" href="data:,">`, "\n",
		`<link rel="stylesheet" href="`, h.href(styleFile), `">`, "\n",
		`<script src="`, h.href(scriptFile), `"></script>`, "\n</head>\n<body>\n")
}

// banner has a chooser that the style sheet alone can work, should there be no scripts.
func (h htmlPage) banner() {
	h.Put(`<a class="skip" href="#Main">Skip to the content</a>`, "\n<header>")
	h.link(h.overview, ` class="brand"`)
	if h.version != "" {
		h.Put(`<span class="version">`)
		h.Text(h.version)
		h.Put("</span>")
	}
	h.Put("\n", `<div class="chooser" role="radiogroup" aria-label="Language">`)
	checked := " checked"
	for one := range h.languages.Each() {
		language := h.known.First(one)
		h.Put(`<label><input type="radio" name="lang" value="`, language.Key, `"`, checked, ">", language.Title, "</label>")
		checked = ""
	}
	h.Put("</div>\n</header>\n")
}

// sidebar has only the way up. A script fills it from one file, so that no page holds the whole navigation.
func (h htmlPage) sidebar() {
	h.Put(`<nav id="Sidebar" aria-label="Pages"><a href="`, h.href(h.overview.path), `">Overview</a>`)
	if h.provider != nil {
		h.link(h.provider, "")
	}
	if module := h.page.module; module != nil && module != h.overview {
		h.link(module, "")
	}
	h.Put("</nav>\n")
}

func (h htmlPage) titleBlock() {
	if above := h.page.trail(); len(above) > 0 {
		h.Put(`<nav class="trail" aria-label="Breadcrumbs">`)
		for _, p := range above {
			h.link(p, "")
		}
		h.Put("</nav>\n")
	}
	h.Put(`<div class="title"><h1>`)
	h.Inlines(h.title)
	h.Put("</h1>")
	if h.page != h.overview && h.page != h.provider {
		h.Put(`<span class="kind">`, string(h.page.kind), "</span>")
	}
	h.Put("</div>\n")
	if len(h.subtitle) > 0 {
		h.Put(`<p class="names">`)
		h.Inlines(h.subtitle...)
		h.Put("</p>\n")
	}
}

// notice stays in view for a language that has no SDK here.
func (h htmlPage) notice() {
	if others := h.languages &^ h.withSDK; others != 0 {
		h.Put(`<p class="notice" role="note"`, h.Only(others), ">In this language, the names and types are the schema's.</p>\n")
	}
}

// trail returns the pages above this one, from the overview down.
func (p *page) trail() []*page {
	if p.module == nil {
		return nil
	}
	return append(p.module.trail(), p.module)
}

func (h htmlPage) section(s *section) {
	if s.heading != nil {
		h.Heading(*s.heading)
	}
	for _, names := range s.names {
		h.Put(`<p class="names"`, h.Only(names.in), ">")
		h.Inlines(names.typ...)
		h.Put("</p>\n")
	}
	h.deprecation(s.deprecation)
	h.Blocks(s.body)
	h.entries(s.entries)
	if len(s.folded) > 0 {
		h.Put("<details><summary>", s.foldSummary, "</summary>\n")
		h.entries(s.folded)
		h.Put("</details>\n")
	}
	h.links(s.links)
}

func (h htmlPage) deprecation(message []prose.Node) {
	if len(message) > 0 {
		h.Put(`<div class="deprecation"><strong>Deprecated.</strong> `)
		h.Blocks(message)
		h.Put("</div>\n")
	}
}

func (h htmlPage) entries(entries []entry) {
	if len(entries) == 0 {
		return
	}
	h.Put(`<dl class="entries">`, "\n")
	for i := range entries {
		h.entry(&entries[i])
	}
	h.Put("</dl>\n")
}

func (h htmlPage) entry(e *entry) {
	forms := e.forms
	if e.schema.in != 0 {
		forms = append(forms, e.schema)
	}
	names := make([]prose.Node, len(forms))
	for i, f := range forms {
		names[i] = prose.Node{In: f.in, Text: f.name}
	}
	h.Put(`<div id="`, e.anchor, `"><dt><a class="name" href="#`, e.anchor, `">`)
	h.Inlines(prose.Choose(names...))
	h.Put("</a>")
	for _, f := range forms {
		h.Put(" <var", h.Only(f.in), ">")
		h.Inlines(f.typ...)
		h.Put("</var>")
	}
	for _, f := range e.flags {
		h.flag(f)
	}
	h.Put("</dt><dd>")
	h.deprecation(e.deprecation)
	h.Blocks(e.body)
	if len(e.facts) > 0 {
		h.Put(`<ul class="facts">`)
		for _, fact := range e.facts {
			h.Put("<li>")
			h.Inlines(fact...)
			h.Put("</li>")
		}
		h.Put("</ul>")
	}
	h.Put("</dd></div>\n")
}

func (h htmlPage) flag(f flag) {
	class, _, _ := strings.Cut(string(f), " ")
	h.Put(` <span class="flag `, class, `">`, string(f), "</span>")
}

func (h htmlPage) links(links []listedLink) {
	if len(links) == 0 {
		return
	}
	h.Put(`<dl class="links">`, "\n")
	for _, listed := range links {
		h.Put("<div><dt>")
		h.Inlines(listed.link)
		if listed.deprecated {
			h.flag(deprecated)
		}
		h.Put("</dt><dd>")
		h.Inlines(listed.summary...)
		h.Put("</dd></div>\n")
	}
	h.Put("</dl>\n")
}

// contents lists the main headings, and those of methods and types.
func (h htmlPage) contents() {
	h.Put(`<nav class="contents" aria-label="On this page">`, "\n")
	for _, s := range h.sections {
		if s.heading != nil && s.heading.Level <= 3 {
			h.contentsLink(s.heading)
		}
		for i := range s.body {
			if n := &s.body[i]; n.Kind == prose.Heading && n.Level == 2 {
				h.contentsLink(n)
			}
		}
	}
	h.Put("</nav>\n")
}

func (h htmlPage) contentsLink(heading *prose.Node) {
	h.Put(`<a href="#`, heading.Target, `"`, h.Only(heading.In))
	if heading.Level > 2 {
		h.Put(` class="minor"`)
	}
	h.Put(">")
	h.Inlines(prose.Unlinked(heading.Children)...)
	h.Put("</a>\n")
}
