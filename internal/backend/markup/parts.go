package markup

import (
	"slices"
	"strings"
)

// Part is a run of whole Markdown blocks, as each language reads it. A language that is in none
// of the variants does not have the part.
type Part struct {
	Variants []Variant
	// Example is set if the part is one piece of code in several languages.
	Example bool
}

// Variant is Markdown for some of the languages.
type Variant struct {
	In   Set
	Text string
}

// Split resolves a description for many languages at once, so that what they share comes only
// once. name is as in [Resolver], but for all of them.
func (all Languages) Split(description string, languages Set, name func(pointer string) string) []Part {
	text := Visible(description)
	hasSpans := strings.Contains(text, spanAttribute)
	var parts []Part
	for _, run := range splitRuns(all.shownBlocks(text, name), hasSpans) {
		part := all.resolveRun(run, languages, name)
		if len(part.Variants) > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// Mentioned returns the languages for which a description has a span or an example.
func (all Languages) Mentioned(description string) Set {
	var languages Set
	_, rest, found := strings.Cut(description, spanAttribute)
	for found {
		language, _, _ := cutNear(rest, "=")
		languages |= all.Named(language)
		_, rest, found = strings.Cut(rest, spanAttribute)
	}
	if strings.Contains(description, "```") {
		for _, b := range all.shownBlocks(Visible(description), nil) {
			if b.isExample() {
				languages |= b.in
			}
		}
	}
	return languages
}

// ExamplesBefore returns the languages for which a description has an example before its text first has a word,
// in any case. Give the word in lower case.
func (all Languages) ExamplesBefore(description, word string) Set {
	if !strings.Contains(description, "```") {
		return 0
	}
	var languages Set
	for _, b := range all.shownBlocks(Visible(description), nil) {
		if b.isExample() {
			languages |= b.in
		} else if b.kind != fence && strings.Contains(strings.ToLower(b.text), word) {
			break
		}
	}
	return languages
}

// heldNewline keeps a span on one line until it is resolved. Like a marker, it cannot be in the text.
const heldNewline = "\x07"

func hold(span string) string { return strings.ReplaceAll(span, "\n", heldNewline) }

// shownBlock is a block, and the languages that keep it.
type shownBlock struct {
	block
	in Set
}

func (b shownBlock) isExample() bool { return b.language != 0 && b.in == b.language }

func (all Languages) shownBlocks(text string, name func(string) string) []shownBlock {
	text = Resolver{Name: name, holdsSpans: true}.resolveTags(text)
	blocks := all.splitBlocks(text)
	shown := make([]shownBlock, len(blocks))
	for i, b := range blocks {
		shown[i] = shownBlock{b, all.Every()}
	}
	if slices.ContainsFunc(blocks, func(b block) bool { return b.kind == marker }) {
		for language := range all.Every().Each() {
			dropForeignExamples(blocks, language)
			for i := range blocks {
				if blocks[i].dropped {
					shown[i].in &^= language
					blocks[i].dropped = false
				}
			}
		}
	}
	all.chooseAmongFences(shown)
	return shown
}

// chooseAmongFences treats consecutive fences in different languages as one example, since schemas that are written
// by hand have no tags around examples. There must be two programming languages among them: YAML or HCL after
// a single program is more likely a file that the program reads.
func (all Languages) chooseAmongFences(blocks []shownBlock) {
	data := all.where(func(l *Language) bool { return l.Data })
	isUntaggedCode := func(b shownBlock) bool { return b.language != 0 && b.in == all.Every() }
	for start := 0; start < len(blocks); start++ {
		var languages Set
		end := start
		for end < len(blocks) && (blocks[end].kind == blank || isUntaggedCode(blocks[end])) {
			languages |= blocks[end].language
			end++
		}
		programs := languages &^ data
		if programs != programs.First() {
			for i := start; i < end; i++ {
				blocks[i].in = blocks[i].language
			}
		}
		start = end
	}
}

// splitRuns cuts the blocks where the languages change. Spans make it worth cutting between
// paragraphs too, as only those with a span then have to be resolved for each language.
func splitRuns(blocks []shownBlock, hasSpans bool) [][]shownBlock {
	var runs [][]shownBlock
	start := -1
	for i, b := range blocks {
		switch {
		case b.kind == blank || b.kind == marker:
		case start < 0:
			start = i
		case b.isExample() && blocks[start].isExample():
		case b.isExample() || blocks[start].isExample() || b.in != blocks[start].in,
			hasSpans && blocks[i-1].kind == blank && standsAlone(b.text):
			runs = append(runs, blocks[start:i])
			start = i
		}
	}
	if start >= 0 {
		runs = append(runs, blocks[start:])
	}
	return runs
}

// standsAlone reports whether a line cannot continue a list that came before it.
func standsAlone(line string) bool { return !strings.ContainsAny(line[:1], " \t-*+0123456789") }

func (all Languages) resolveRun(run []shownBlock, languages Set, name func(string) string) Part {
	part := Part{Example: run[0].isExample()}
	languages &= languagesOf(run)
	var text string
	if !part.Example {
		text = joinRun(run)
		if !strings.Contains(text, spanAttribute) {
			part.add(languages, text)
			return part
		}
	}
	for language := range languages.Each() {
		own := text
		if part.Example {
			own = joinExample(run, language)
		}
		if strings.Contains(own, spanAttribute) {
			resolver := Resolver{Language: all.First(language).Name, Name: name}
			own = resolver.resolveTags(strings.ReplaceAll(own, heldNewline, "\n"))
		}
		part.add(language, own)
	}
	return part
}

func languagesOf(run []shownBlock) Set {
	var languages Set
	for _, b := range run {
		if b.kind != blank && b.kind != marker {
			languages |= b.in
		}
	}
	return languages
}

func (p *Part) add(languages Set, text string) {
	text = strings.TrimSpace(text)
	if languages == 0 || text == "" {
		return
	}
	if at := slices.IndexFunc(p.Variants, func(v Variant) bool { return v.Text == text }); at >= 0 {
		p.Variants[at].In |= languages
	} else {
		p.Variants = append(p.Variants, Variant{languages, text})
	}
}

func joinRun(run []shownBlock) string {
	if len(run) == 1 && run[0].kind != prose {
		return run[0].text
	}
	var out strings.Builder
	for _, b := range run {
		if b.kind == prose {
			b.text = plainMarkdown(b.text)
		}
		if b.kind != marker {
			out.WriteString(b.text)
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// plainMarkdown turns a callout from Terraform's docs into a block quote, and a line that is a comment into nothing.
func plainMarkdown(line string) string {
	if strings.HasPrefix(line, "~> ") || strings.HasPrefix(line, "-> ") || strings.HasPrefix(line, "!> ") {
		return line[1:]
	}
	_, after, closed := strings.Cut(line, "-->")
	if closed && strings.HasPrefix(line, "<!--") && strings.TrimSpace(after) == "" {
		return ""
	}
	return line
}

// joinExample returns a language's fences, without the indent that they had within a list.
func joinExample(run []shownBlock, language Set) string {
	var fences []string
	for _, b := range run {
		if b.kind == fence && b.in == language {
			code := strings.TrimLeft(b.text, " \t")
			fences = append(fences, strings.ReplaceAll(code, "\n"+b.text[:len(b.text)-len(code)], "\n"))
		}
	}
	return strings.Join(fences, "\n")
}
