package prose

import (
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Markdown writes nodes so that they mean the same to GitHub and to Python-Markdown, which MkDocs uses.
// The result holds nothing that the template engines Jinja and Liquid would run.
type Markdown struct{ Known markup.Languages }

// Blocks returns blocks that stand at the left margin.
func (m Markdown) Blocks(blocks ...Node) string { return m.join(blocks, false) }

// Item returns a list item that starts with a line of Markdown, and goes on with blocks.
func (m Markdown) Item(line string, blocks ...Node) string {
	if rest := m.join(blocks, true); rest != "" {
		line += "\n\n" + rest
	}
	return item("- ", line)
}

func (m Markdown) join(blocks []Node, isNested bool) string {
	texts := make([]string, 0, len(blocks))
	for _, n := range blocks {
		if text := m.block(n, isNested); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n")
}

func (m Markdown) block(n Node, isNested bool) string {
	switch n.Kind {
	case Heading:
		return markdownHeading(n)
	case Code:
		n.Text += Words(0, n.Children...)
		return markdownCode(n, isNested)
	case Choice:
		return m.block(n.Children[0], isNested)
	case Examples:
		return m.examples(n, isNested)
	case Group:
		return m.join(n.Children, isNested)
	case List:
		return m.list(n)
	case Quote:
		quoted := strings.ReplaceAll("\n"+m.join(n.Children, true), "\n", "\n> ")
		return strings.ReplaceAll(quoted, "\n> \n", "\n>\n")[1:]
	case Rule:
		return "***"
	case Table:
		return markdownTable(n)
	case Hint:
		return ""
	default:
		return MarkdownLine(n.Children...)
	}
}

// Anchor returns an empty element that links can lead to.
func Anchor(id string) string { return `<a id="` + id + `"></a>` }

// markdownHeading returns a heading. It omits the anchor if every renderer would make the same one from the title.
func markdownHeading(n Node) string {
	title := MarkdownLine(n.Children...)
	if n.Target != "" && n.Target != strings.ReplaceAll(strings.ToLower(title), " ", "-") {
		title = Anchor(n.Target) + title
	}
	return strings.Repeat("#", n.Level) + " " + strings.ReplaceAll(title, lineBreak, " ")
}

// markdownCode returns a block of code. It uses HTML inside a list or a quote, where Python-Markdown reads no fence.
// It also uses HTML for code that a template engine would run, because nothing can be escaped inside a fence.
func markdownCode(n Node, isNested bool) string {
	if isNested {
		return "<pre><code>" + escapeInTag(n.Text) + "</code></pre>"
	}
	if hasTemplateSyntax(n.Text) {
		return "<pre><code>" + preEscapes.Replace(n.Text) + "</code></pre>"
	}
	fence := backticksAround(n.Text, 3)
	language := n.Target
	if Slug(language) != language {
		language = ""
	}
	return fence + language + "\n" + n.Text + "\n" + fence
}

func (m Markdown) examples(n Node, isNested bool) string {
	var texts []string
	for _, group := range n.Children {
		title := Titles(m.Known, group.In)
		code := m.join(group.Children, isNested)
		switch {
		case isNested:
			texts = append(texts, title+":\n\n"+code)
		case len(texts) == 0:
			texts = append(texts, "<details open>\n<summary>"+title+"</summary>\n\n"+code+"\n\n</details>")
		default:
			texts = append(texts, "<details>\n<summary>"+title+"</summary>\n\n"+code+"\n\n</details>")
		}
	}
	return strings.Join(texts, "\n\n")
}

func (m Markdown) list(n Node) string {
	items := make([]string, len(n.Children))
	separator := "\n"
	for i, child := range n.Children {
		marker := "- "
		if n.Level >= 0 {
			marker = strconv.Itoa(n.Level+i) + ". "
		}
		items[i] = item(marker, m.join(child.Children, true))
		if strings.Contains(items[i], "\n") {
			separator = "\n\n"
		}
	}
	return strings.Join(items, separator)
}

// item returns a list item. It indents by at least four spaces, because Python-Markdown accepts no fewer.
func item(marker, content string) string {
	indent := strings.Repeat(" ", max(4, len(marker)))
	indented := strings.ReplaceAll(content, "\n", "\n"+indent)
	indented = strings.ReplaceAll(indented, "\n"+indent+"\n", "\n\n")
	return strings.TrimRight(marker+indented, " ")
}

// delimiters maps a column's alignment to the cell that ends a table's head.
var delimiters = map[string]string{"": " --- |", "right": " --: |", "center": " :-: |"}

func markdownTable(n Node) string {
	var out strings.Builder
	for i, row := range n.Children {
		out.WriteString("\n|")
		for _, cell := range row.Children {
			out.WriteString(" " + MarkdownCell(cell.Children...) + " |")
		}
		if i == 0 {
			out.WriteString("\n|")
			for _, cell := range row.Children {
				out.WriteString(delimiters[cell.Target])
			}
		}
	}
	return out.String()[1:]
}
