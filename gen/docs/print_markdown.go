package docs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// markdownPage prints one page. Markdown has no language chooser, so it uses the schema's names and lists each SDK's.
type markdownPage struct {
	*printer.Printer
	prose.Markdown
}

func printMarkdown(p *printer.Printer, s *site, d *document) {
	m := markdownPage{Printer: p, Markdown: prose.Markdown{Known: s.knownLanguages}}
	m.printText("<!-- " + printer.Notice + " -->")
	m.printBlocks(*heading(1, "", d.page.name))
	var line []prose.Node
	for _, ancestor := range d.page.ancestors() {
		url := relativeURL(d.page.path, ancestor.path)
		line = append(line, textLink(url, ancestor.name), prose.Plain(" / "))
	}
	if d.page.kind != overviewPage {
		line = append(line, prose.Plain(string(d.page.kind)))
	}
	if len(line) > 0 && len(d.subtitle) > 0 {
		line = append(line, prose.Plain(" · "))
	}
	line = append(line, d.subtitle...)
	m.printBlocks(paragraph(line...))
	for i := range d.sections {
		m.printSection(&d.sections[i])
	}
}

func (m markdownPage) printText(markdown string) {
	if markdown != "" {
		m.Line(markdown)
		m.Blank()
	}
}

func (m markdownPage) printBlocks(blocks ...prose.Node) { m.printText(m.Blocks(blocks...)) }

func (m markdownPage) printSection(s *section) {
	if s.heading != nil {
		m.printBlocks(*s.heading)
	}
	m.printBlocks(m.linePerLanguage(s.sdkNames))
	m.printBlocks(markdownDeprecation(s.deprecation)...)
	m.printBlocks(s.body...)
	m.printEntries(s.entries)
	if len(s.foldedEntries) > 0 {
		m.printBlocks(sentence(s.foldSummary + ":"))
		m.printEntries(s.foldedEntries)
	}
	m.printLinks(s.links)
}

// linePerLanguage returns a paragraph with a line for each group, which starts with the group's languages.
func (m markdownPage) linePerLanguage(groups []prose.Node) prose.Node {
	var lines []prose.Node
	for i, g := range groups {
		if i > 0 {
			lines = append(lines, prose.New(prose.Break))
		}
		label := prose.Titles(m.Known, g.In) + ": "
		lines = append(lines, prose.Plain(label), g)
	}
	return paragraph(lines...)
}

func markdownDeprecation(message []prose.Node) []prose.Node {
	if len(message) == 0 {
		return nil
	}
	first := paragraph(prose.Styled(prose.Strong, "Deprecated."), prose.Plain(" "))
	if message[0].Kind == prose.Paragraph {
		first.Children = append(first.Children, message[0].Children...)
		message = message[1:]
	}
	quoted := append([]prose.Node{first}, message...)
	return []prose.Node{prose.New(prose.Quote, quoted...)}
}

func (m markdownPage) printEntries(entries []entry) {
	for _, e := range entries {
		name := prose.Literal(cmp.Or(e.inSchema.name, `""`))
		line := []prose.Node{prose.New(prose.Strong, name), group(e.inSchema.typ...)}
		for _, f := range e.flags {
			line = append(line, prose.Styled(prose.Strong, string(f)))
		}
		line = joined(append(line, e.facts...), " · ")

		declarations := make([]prose.Node, len(e.inSDKs))
		for i, inSDK := range e.inSDKs {
			declarations[i] = prose.Node{Kind: prose.CodeSpan, In: inSDK.languages, Text: inSDK.declaration()}
		}
		blocks := append(markdownDeprecation(e.deprecation), e.body...)
		blocks = append(blocks, m.linePerLanguage(declarations))
		firstLine := prose.Anchor(e.anchor) + prose.MarkdownLine(line...)
		m.printText(m.Item(firstLine, blocks...))
	}
}

// declaration returns an entry as an SDK would declare it.
func (s spelling) declaration() string {
	if s.syntax == nil {
		return s.name + " = " + s.typ[0].Text
	}
	phrase := s.syntax.Param(api.Param{Name: s.name, Type: api.Word(s.typeText)})
	return s.syntax.Text(phrase, api.Public)
}

func (m markdownPage) printLinks(links []pageLink) {
	if len(links) == 0 {
		return
	}
	m.Line("| Name | Summary |")
	m.Line("| --- | --- |")
	for _, item := range links {
		name := prose.MarkdownCell(item.link)
		if item.isDeprecated {
			name += " (deprecated)"
		}
		m.Line("| ", name, " | ", prose.MarkdownCell(item.summary...), " |")
	}
	m.Blank()
}
