package markup

import (
	"fmt"
	"slices"
	"strings"
)

// Check returns what is malformed in a description, each kind of fault once. A [Resolver] makes
// the best of all of these, but other tools show them to readers as they are.
func (all Languages) Check(description string) []string {
	c := checker{languages: all}
	text := Visible(description)
	if strings.ContainsAny(text, "<{") {
		c.tags(text)
		text = Resolver{}.resolveTags(text)
	}
	if strings.ContainsAny(text, markers) || strings.Contains(text, "```") {
		c.blocks(all.splitBlocks(text))
	}
	return c.faults
}

type checker struct {
	languages Languages
	faults    []string
}

// maxFaults keeps the check linear when every fault is different.
const maxFaults = 10

func (c *checker) fault(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if len(c.faults) < maxFaults && !slices.Contains(c.faults, message) {
		c.faults = append(c.faults, message)
	}
}

func (c *checker) tags(text string) {
	for at := strings.IndexAny(text, "<{"); at >= 0; at = strings.IndexAny(text, "<{") {
		text = text[at:]
		replacement, rest := Resolver{}.readTag(text)
		tag := text[:len(text)-len(rest)]
		switch {
		case len(tag) == 1:
		case strings.HasPrefix(tag, "<span"):
			c.span(tag)
		case strings.HasPrefix(tag, "<!--") && !isMarker(replacement):
			c.fault("%.60q is neither the start nor the end of a code chooser", tag)
		case strings.HasPrefix(tag, "{") && !strings.Contains(tag, "%}"):
			c.fault(`a "{{%%" has no "%%}}"`)
		case strings.HasPrefix(tag, "{") && (!strings.HasPrefix(tag, "{{") || !strings.HasSuffix(tag, "}}")):
			c.fault("%.60q lacks a brace", tag)
		}
		text = rest
	}
}

func (c *checker) span(tag string) {
	if !strings.HasSuffix(tag, "</span>") {
		c.fault("a <span %s...> has no </span>", spanAttribute)
	}
	rest := tag[len("<span"):]
	for {
		name, _, after, ok := readAttribute(rest)
		if !ok {
			return
		}
		rest = after
		if c.languages.Named(strings.TrimPrefix(name, spanAttribute)) == 0 {
			names := c.languages.List(c.languages.Every(), func(l *Language) string { return l.Name })
			c.fault("%.40s names no language; the languages are %s", name, strings.Join(names, ", "))
		}
	}
}

var markerPairs = []struct{ start, end, opener, closer string }{
	{chooserStart, chooserEnd, "<!--Start PulumiCodeChooser -->", "<!--End PulumiCodeChooser -->"},
	{examplesStart, examplesEnd, "{{% examples %}}", "{{% /examples %}}"},
	{exampleStart, exampleEnd, "{{% example %}}", "{{% /example %}}"},
}

func (c *checker) blocks(blocks []block) {
	for _, pair := range markerPairs {
		open := false
		for _, b := range blocks {
			switch {
			case b.text == pair.start && open:
				c.fault("a %s has no %s", pair.opener, pair.closer)
			case b.text == pair.end && !open:
				c.fault("a %s has no %s", pair.closer, pair.opener)
			}
			open = (open || b.text == pair.start) && b.text != pair.end
		}
		if open {
			c.fault("a %s has no %s", pair.opener, pair.closer)
		}
	}
	if slices.ContainsFunc(blocks, isOpenFence) {
		c.fault("a block of code has no closing ```")
	}
}

func isOpenFence(b block) bool {
	code := strings.TrimSpace(b.text)
	lastLine := strings.LastIndexByte(code, '\n')
	return b.kind == fence && (lastLine < 0 || !strings.HasPrefix(strings.TrimSpace(code[lastLine:]), "```"))
}
