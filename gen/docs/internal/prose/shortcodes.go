package prose

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// This file takes apart a page that was written for Hugo, as those of the Pulumi Registry are.

// piece is a run of Markdown, or a shortcode with the pieces between its two tags.
type piece struct {
	text string

	name string
	// arguments are without their names and quotes.
	arguments []string
	inside    []*piece
}

// The shortcodes that hold blocks. The tags of any other are dropped, and the text between them stays.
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

// splitPage returns the pieces of a page, without its front matter.
func splitPage(page string) []*piece {
	page = frontMatter.ReplaceAllString(markup.Visible(page), "")
	open := []*piece{{}}
	var text strings.Builder
	endText := func() {
		holder := open[len(open)-1]
		if strings.TrimSpace(text.String()) != "" {
			holder.inside = append(holder.inside, &piece{text: text.String()})
		}
		text.Reset()
	}
	end := 0
	for _, at := range shortcode.FindAllStringSubmatchIndex(page, -1) {
		text.WriteString(page[end:at[0]])
		end = at[1]
		isEscaped := at[2] >= 0
		closes := at[5] > at[4]
		name := page[at[6]:at[7]]
		arguments := page[at[8]:at[9]]
		holder := open[len(open)-1]
		switch {
		case isEscaped:
			text.WriteString(withoutComment.Replace(page[at[0]:at[1]]))
		case name != chooser && name != choosable && name != notes:
			text.WriteString(inlineShortcode(name, arguments))
		case closes:
			endText()
			open = closeShortcode(open, name)
		case len(open) <= maxNesting:
			endText()
			opened := &piece{name: name, arguments: valuesOf(arguments)}
			holder.inside = append(holder.inside, opened)
			open = append(open, opened)
		}
	}
	text.WriteString(page[end:])
	endText()
	return open[0].inside
}

var withoutComment = strings.NewReplacer("/*", "", "*/", "")

// closeShortcode closes the innermost one that has the name, and any that were left open inside it.
func closeShortcode(open []*piece, name string) []*piece {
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
func (p *piece) choices() (kind string, values []string) {
	if p.name != choosable || len(p.arguments) < 2 {
		return "", nil
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return p.arguments[0], strings.FieldsFunc(p.arguments[1], isSeparator)
}

// languages returns those that a choosable is for, and those of them that it calls by their main name.
// The site has one choice for both TypeScript and JavaScript, and the main name settles which is shown.
func (p *piece) languages(known markup.Languages) (all, main markup.Set) {
	_, values := p.choices()
	for _, value := range values {
		value = strings.ToLower(value)
		language := known.OfFence(value) | known.Named(value)
		all |= language
		if language != 0 && known.First(language).Fences[0] == value {
			main |= language
		}
	}
	return all, main
}

func (p *piece) isForLanguages() bool {
	kind, _ := p.choices()
	return kind == "language"
}
