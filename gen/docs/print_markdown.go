package docs

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// markdownPage prints one page. With no chooser, it goes by the schema's names, and lists each SDK's.
type markdownPage struct {
	*printer.Printer
	prose.Markdown
}

func printMarkdown(p *printer.Printer, s *site, d *document) {
	m := markdownPage{p, prose.Markdown{Known: s.known}}
	m.block("<!-- " + printer.Notice + " -->")
	m.blocks(*heading(1, "", prose.Plain(d.page.name)))
	var line []prose.Node
	for _, above := range d.page.trail() {
		line = append(line, prose.LinkTo(relative(d.page.path, above.path), prose.Plain(above.name)), prose.Plain(" / "))
	}
	if d.page.kind != overviewPage {
		line = append(line, prose.Plain(string(d.page.kind)))
	}
	if len(line) > 0 && len(d.subtitle) > 0 {
		line = append(line, prose.Plain(" · "))
	}
	m.blocks(paragraph(append(line, d.subtitle...)...))
	for i := range d.sections {
		m.section(&d.sections[i])
	}
}

func (m markdownPage) block(text string) {
	if text != "" {
		m.Line(text)
		m.Blank()
	}
}

func (m markdownPage) blocks(blocks ...prose.Node) { m.block(m.Blocks(blocks...)) }

func (m markdownPage) section(s *section) {
	if s.heading != nil {
		m.blocks(*s.heading)
	}
	m.blocks(m.byLanguage(s.names, func(f form) prose.Node { return prose.New(prose.Group, f.typ...) }))
	m.blocks(markdownDeprecation(s.deprecation)...)
	m.blocks(s.body...)
	m.entries(s.entries)
	if len(s.folded) > 0 {
		m.blocks(sentence(s.foldSummary + ":"))
		m.entries(s.folded)
	}
	m.links(s.links)
}

// byLanguage returns a paragraph with a line for each SDK.
func (m markdownPage) byLanguage(forms []form, spell func(form) prose.Node) prose.Node {
	var lines []prose.Node
	for i, f := range forms {
		if i > 0 {
			lines = append(lines, prose.New(prose.Break))
		}
		lines = append(lines, prose.Plain(prose.Titles(m.Known, f.in)+": "), spell(f))
	}
	return paragraph(lines...)
}

func markdownDeprecation(message []prose.Node) []prose.Node {
	if len(message) == 0 {
		return nil
	}
	label := []prose.Node{prose.New(prose.Strong, prose.Plain("Deprecated.")), prose.Plain(" ")}
	if message[0].Kind == prose.Paragraph {
		label = append(label, message[0].Children...)
		message = message[1:]
	}
	return []prose.Node{prose.New(prose.Quote, append([]prose.Node{paragraph(label...)}, message...)...)}
}

func (m markdownPage) entries(entries []entry) {
	for _, e := range entries {
		line := []prose.Node{prose.New(prose.Strong, prose.Literal(cmp.Or(e.schema.name, `""`))), prose.New(prose.Group, e.schema.typ...)}
		for _, f := range e.flags {
			line = append(line, prose.New(prose.Strong, prose.Plain(string(f))))
		}
		for _, fact := range e.facts {
			line = append(line, prose.New(prose.Group, fact...))
		}
		forms := m.byLanguage(e.forms, func(f form) prose.Node { return prose.Literal(f.syntax.Text(f.declared, api.Public)) })
		blocks := slices.Concat(markdownDeprecation(e.deprecation), e.body, []prose.Node{forms})
		m.block(m.Item(prose.Anchor(e.anchor)+prose.MarkdownLine(joined(line, " · ")...), blocks...))
	}
}

func (m markdownPage) links(links []listedLink) {
	if len(links) == 0 {
		return
	}
	m.Line("| Name | Summary |")
	m.Line("| --- | --- |")
	for _, listed := range links {
		name := prose.MarkdownCell(listed.link)
		if listed.deprecated {
			name += " (deprecated)"
		}
		m.Line("| ", name, " | ", prose.MarkdownCell(listed.summary...), " |")
	}
	m.Blank()
}
