package prose

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Page is a whole file of Markdown, which may have Hugo's front matter and shortcodes.
type Page struct{ pieces []*piece }

// NewPage takes a file apart.
func NewPage(text string) Page { return Page{splitPage(text)} }

// Mentioned returns the languages for which the page has something of their own.
func (p Page) Mentioned(known markup.Languages) markup.Set {
	var mentioned markup.Set
	for _, each := range p.pieces {
		if each.isForLanguages() {
			languages, _ := each.languages(known)
			mentioned |= languages
		} else {
			mentioned |= known.Mentioned(each.text) | Page{each.inside}.Mentioned(known)
		}
	}
	return mentioned
}

// ReadPage is [Reader.Read] for a page.
func (r Reader) ReadPage(page Page, topLevel int) []Node {
	c := &converter{locate: r.Locate}
	c.collectDefinitions(textsOf(page.pieces))
	return r.settle(c, r.readPieces(c, page.pieces), topLevel)
}

func textsOf(pieces []*piece) []markup.Part {
	var texts []markup.Part
	for _, each := range pieces {
		texts = append(texts, markup.Part{Variants: []markup.Variant{{Text: each.text}}})
		texts = append(texts, textsOf(each.inside)...)
	}
	return texts
}

func (r Reader) readPieces(c *converter, pieces []*piece) []Node {
	var blocks []Node
	for len(pieces) > 0 {
		count := 0
		for count < len(pieces) && pieces[count].isForLanguages() {
			count++
		}
		if count > 0 {
			blocks = append(blocks, r.readChoice(c, pieces[:count])...)
			pieces = pieces[count:]
			continue
		}
		blocks = append(blocks, r.readPiece(c, pieces[0])...)
		pieces = pieces[1:]
	}
	return blocks
}

func (r Reader) readPiece(c *converter, p *piece) []Node {
	switch p.name {
	case notes:
		return []Node{{Kind: Quote, In: r.Languages, Children: r.readPieces(c, p.inside)}}
	case chooser:
		return r.readPieces(c, p.inside)
	case choosable:
		// The site has no chooser for systems or clouds, so each is shown under its name.
		_, values := p.choices()
		label := Node{Kind: Paragraph, In: r.Languages, Children: []Node{New(Strong, Plain(strings.Join(values, ", ")))}}
		return append([]Node{label}, r.readPieces(c, p.inside)...)
	default:
		return r.convert(c, r.split(c, p.text))
	}
}

// readChoice makes one example of choosables that follow each other. Each language gets one of them at most.
func (r Reader) readChoice(c *converter, choosables []*piece) []Node {
	var byMainName, taken markup.Set
	for _, each := range choosables {
		_, main := each.languages(r.Known)
		byMainName |= main
	}
	var groups []Node
	for _, each := range choosables {
		all, main := each.languages(r.Known)
		within := r
		within.Languages &= (main | all&^byMainName) &^ taken
		if within.Languages == 0 {
			continue
		}
		blocks := within.readPieces(c, each.inside)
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
