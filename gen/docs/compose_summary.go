package docs

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const (
	maxParsedBytes  = 4000
	maxSummaryBytes = 200
)

var mentionsDeprecation = regexp.MustCompile(`(?i)\bdeprecated\b`)

// summary returns the first sentence of a declaration's description, and its deprecation. A deprecation is never cut,
// since it ends with what to use instead. Some descriptions open with a deprecation of their own.
func (c *composer) summary(d *model.Decl) []prose.Node {
	var parts [][]prose.Node
	for _, block := range c.openingBlocks(d.Description) {
		inlines := runTogether(block)
		if mentionsDeprecation.MatchString(prose.Words(0, inlines...)) {
			parts = append(parts, inlines)
		} else if block.Kind == prose.Paragraph {
			parts = slices.Insert(parts, 0, firstSentence(inlines, maxSummaryBytes))
		}
	}
	parts = append(parts, runTogether(c.readUnanchored(d.Deprecation)...))
	var summary []prose.Node
	for _, part := range parts {
		if strings.Contains(prose.Words(0, summary...), prose.Words(0, part...)) {
			continue
		}
		if summary != nil {
			summary = append(summary, prose.Plain(" "))
		}
		summary = append(summary, part...)
	}
	return summary
}

// openingBlocks returns the first paragraph of a description, after any quotes that come before it.
func (c *composer) openingBlocks(description string) []prose.Node {
	var opening []prose.Node
	for text := range strings.SplitSeq(description, "\n\n") {
		text = strings.TrimSpace(text)
		if strings.HasPrefix(text, "##") || strings.HasPrefix(text, "```") {
			break
		}
		if len(text) > maxParsedBytes {
			text = text[:strings.LastIndexAny(text[:maxParsedBytes], ".\n")+1]
		}
		blocks := c.readUnanchored(text)
		switch {
		case len(blocks) == 0:
		case blocks[0].Kind == prose.Quote:
			opening = append(opening, blocks[0])
		case blocks[0].Kind == prose.Paragraph:
			return append(opening, blocks[0])
		}
	}
	return opening
}

// readUnanchored reads text for a summary. A heading is not printed there, so it must not take an anchor.
func (c *composer) readUnanchored(text string) []prose.Node {
	reader := c.reader
	reader.ClaimAnchor = func(string) string { return "" }
	return reader.Read(text, levelInEntry)
}

// runTogether returns the paragraphs in some blocks as one line, without their links.
func runTogether(blocks ...prose.Node) []prose.Node {
	var line []prose.Node
	for _, block := range blocks {
		var inlines []prose.Node
		switch block.Kind {
		case prose.Paragraph:
			inlines = prose.Unlinked(block.Children)
		case prose.Quote, prose.List, prose.Item:
			inlines = runTogether(block.Children...)
		}
		if line != nil && inlines != nil {
			line = append(line, prose.Plain(" "))
		}
		line = append(line, inlines...)
	}
	return line
}

// firstSentence cuts a paragraph after its first sentence, or at the last word that fits into room bytes.
func firstSentence(inlines []prose.Node, room int) []prose.Node {
	for i, n := range inlines {
		if end := sentenceEnd(n.Text); n.Kind == prose.Text && end > 0 && end <= room {
			return append(inlines[:i], prose.Plain(n.Text[:end]))
		}
		text := prose.Words(0, n)
		if len(text) > room {
			end := max(0, strings.LastIndexByte(text[:room], ' '))
			return append(inlines[:i], prose.Plain(text[:end]+"…"))
		}
		room -= len(text)
	}
	return inlines
}

// sentenceEnd returns the offset after the first full stop that a capital follows, or 0.
// Asking for the capital skips most abbreviations.
func sentenceEnd(text string) int {
	for i := 0; i+2 < len(text); i++ {
		if text[i] == '.' && text[i+1] == ' ' && text[i+2] >= 'A' && text[i+2] <= 'Z' {
			return i + 1
		}
	}
	return 0
}
