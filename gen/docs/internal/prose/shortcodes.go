package prose

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// This file splits a page that was written for Hugo, as the pages of the Pulumi Registry are.
// A shortcode is Hugo's name for a tag such as {{% notes %}}.

// pagePart is either a run of Markdown, which has text, or a shortcode, which has a name.
type pagePart struct {
	text string

	name string
	// arguments holds only the values, without their names and quotes.
	arguments []string
	// children are the parts between the shortcode's two tags.
	children []*pagePart
}

// These shortcodes hold blocks. The tags of any other shortcode are dropped, and the text between them stays.
const (
	chooser   = "chooser"
	choosable = "choosable"
	notes     = "notes"
)

// maxNesting keeps a page of tags that are never closed from becoming a deep tree.
const maxNesting = 8

var (
	frontMatter = regexp.MustCompile(
		`\A\s*(?:---[ \t]*\n(?s:.*?\n)??---|\+\+\+[ \t]*\n(?s:.*?\n)??\+\+\+)[ \t]*(?:\n|\z)`)
	// shortcode also matches the form {{</* name */>}}, which stands for the tag as text.
	shortcode = regexp.MustCompile(`\{\{[<%](/\*)?\s*(/?)\s*([\w-]+)((?:"[^"\n]*"|[^"{}])*?)(?:\*/|/)?[>%]\}\}`)
	argument  = regexp.MustCompile(`(?:([\w-]+)=)?(?:"([^"]*)"|(\S+))`)
)

// splitPage returns the parts of a page, without its front matter.
func splitPage(page string) []*pagePart {
	page = frontMatter.ReplaceAllString(markup.Visible(page), "")
	open := []*pagePart{{}}
	var text strings.Builder
	endText := func() {
		holder := open[len(open)-1]
		if strings.TrimSpace(text.String()) != "" {
			holder.children = append(holder.children, &pagePart{text: text.String()})
		}
		text.Reset()
	}
	var end int
	for _, at := range shortcode.FindAllStringSubmatchIndex(page, -1) {
		text.WriteString(page[end:at[0]])
		end = at[1]
		isEscaped := at[2] >= 0
		isClosingTag := at[5] > at[4]
		name := page[at[6]:at[7]]
		arguments := page[at[8]:at[9]]
		holder := open[len(open)-1]
		switch {
		case isEscaped:
			text.WriteString(withoutComment.Replace(page[at[0]:at[1]]))
		case name != chooser && name != choosable && name != notes:
			text.WriteString(inlineShortcode(name, arguments))
		case isClosingTag:
			endText()
			open = closeShortcode(open, name)
		case len(open) <= maxNesting:
			endText()
			opened := &pagePart{name: name, arguments: valuesOf(arguments)}
			holder.children = append(holder.children, opened)
			open = append(open, opened)
		}
	}
	text.WriteString(page[end:])
	endText()
	return open[0].children
}

var withoutComment = strings.NewReplacer("/*", "", "*/", "")

// closeShortcode closes the innermost open shortcode with a name, and any shortcodes left open inside it.
func closeShortcode(open []*pagePart, name string) []*pagePart {
	for i := len(open) - 1; i > 0; i-- {
		if open[i].name == name {
			return open[:i]
		}
	}
	return open
}

// inlineShortcode returns the Markdown for a tag that holds no blocks.
func inlineShortcode(name, arguments string) string {
	switch name {
	case "ref", "relref":
		return strings.Join(valuesOf(arguments), "")
	case "figure":
		named := map[string]string{}
		for _, parts := range argument.FindAllStringSubmatch(arguments, -1) {
			named[parts[1]] = parts[2] + parts[3]
		}
		return "![" + named["alt"] + "](<" + named["src"] + ">)"
	default:
		return ""
	}
}

func valuesOf(arguments string) []string {
	var values []string
	for _, parts := range argument.FindAllStringSubmatch(arguments, -1) {
		values = append(values, parts[2]+parts[3])
	}
	return values
}

// choices returns what a choosable is for, as in {{% choosable language "javascript,typescript" %}}.
func (p *pagePart) choices() (kind string, values []string) {
	if p.name != choosable || len(p.arguments) < 2 {
		return "", nil
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return p.arguments[0], strings.FieldsFunc(p.arguments[1], isSeparator)
}

// languages returns the languages that a choosable is for, and the subset that it calls by their main names.
// The site has a single choice for TypeScript and JavaScript, and the main name decides which of the two is shown.
func (p *pagePart) languages(known markup.Languages) (byAnyName, byMainName markup.Set) {
	_, values := p.choices()
	for _, value := range values {
		value = strings.ToLower(value)
		language := known.OfFence(value) | known.Named(value)
		byAnyName |= language
		if language != 0 && known.First(language).Fences[0] == value {
			byMainName |= language
		}
	}
	return byAnyName, byMainName
}

func (p *pagePart) isForLanguages() bool {
	kind, _ := p.choices()
	return kind == "language"
}
