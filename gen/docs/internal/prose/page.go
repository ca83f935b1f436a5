package prose

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Page is a whole file of Markdown, which may have Hugo's front matter and shortcodes.
type Page struct{ parts []*pagePart }

// NewPage splits a file into Markdown and shortcodes.
func NewPage(text string) Page { return Page{parts: splitPage(text)} }

// Mentioned returns the languages for which the page has specific text.
func (p Page) Mentioned(known markup.Languages) markup.Set {
	var mentioned markup.Set
	for _, part := range p.parts {
		if part.isForLanguages() {
			languages, _ := part.languages(known)
			mentioned |= languages
		} else {
			mentioned |= known.Mentioned(part.text)
			mentioned |= Page{parts: part.children}.Mentioned(known)
		}
	}
	return mentioned
}

// ReadPage is [Reader.Read] for a page.
func (r Reader) ReadPage(page Page, topLevel int) []Node {
	c := &converter{known: r.Known, locate: r.Locate}
	c.collectDefinitions(textsOf(page.parts))
	return r.finish(c, r.readParts(c, page.parts), topLevel)
}

func textsOf(parts []*pagePart) []markup.Part {
	var texts []markup.Part
	for _, part := range parts {
		texts = append(texts, markup.Part{Variants: []markup.Variant{{Text: part.text}}})
		texts = append(texts, textsOf(part.children)...)
	}
	return texts
}

func (r Reader) readParts(c *converter, parts []*pagePart) []Node {
	var blocks []Node
	for len(parts) > 0 {
		var count int
		for count < len(parts) && parts[count].isForLanguages() {
			count++
		}
		if count > 0 {
			blocks = append(blocks, r.readChoice(c, parts[:count])...)
			parts = parts[count:]
			continue
		}
		blocks = append(blocks, r.readPart(c, parts[0])...)
		parts = parts[1:]
	}
	return blocks
}

func (r Reader) readPart(c *converter, p *pagePart) []Node {
	switch p.name {
	case notes:
		return []Node{{Kind: Quote, In: r.Languages, Children: r.readParts(c, p.children)}}
	case chooser:
		return r.readParts(c, p.children)
	case choosable:
		// The site has no chooser for systems or clouds, so every alternative is shown, under its name.
		_, values := p.choices()
		name := Styled(Strong, strings.Join(values, ", "))
		label := Node{Kind: Paragraph, In: r.Languages, Children: []Node{name}}
		return append([]Node{label}, r.readParts(c, p.children)...)
	default:
		return r.convert(c, r.split(c, p.text))
	}
}

// readChoice makes one example from a run of choosables. Each language gets at most one of the choosables:
// the first that calls the language by its main name, or else the first that calls it by any name.
func (r Reader) readChoice(c *converter, choosables []*pagePart) []Node {
	var calledByMainName, taken markup.Set
	for _, part := range choosables {
		_, byMainName := part.languages(r.Known)
		calledByMainName |= byMainName
	}
	var groups []Node
	for _, part := range choosables {
		byAnyName, byMainName := part.languages(r.Known)
		within := r
		within.Languages &= byMainName | byAnyName&^calledByMainName
		within.Languages &^= taken
		if within.Languages == 0 {
			continue
		}
		blocks := within.readParts(c, part.children)
		if len(blocks) > 0 {
			taken |= within.Languages
			groups = append(groups, For(within.Languages, blocks...))
		}
	}
	if len(groups) == 0 {
		return nil
	}
	return r.examples(groups, taken, r.Languages&^taken)
}
