package java

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	gtext "github.com/yuin/goldmark/text"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// javadoc turns descriptions into the HTML of doc comments. It is safe for concurrent use.
type javadoc struct {
	markup markup.Resolver
	// rendered has the HTML for each short description that is not plain text. Most are used many times.
	rendered sync.Map
}

// maxRemembered leaves out the descriptions with examples, which are large and used once.
const maxRemembered = 2048

var markdownParser = sync.OnceValue(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser)

// html returns a description in a form that javadoc accepts, and that nothing in can end a comment.
func (j *javadoc) html(description string) string {
	text := j.markup.Text(description)
	if isPlainText(text) {
		return text
	}
	if len(text) > maxRemembered {
		return renderHTML(text)
	}
	html, known := j.rendered.Load(text)
	if !known {
		html = renderHTML(text)
		j.rendered.Store(text, html)
	}
	return html.(string)
}

// summary returns the first paragraph of a description, if it starts with one.
func (j *javadoc) summary(description string) string {
	first, _, _ := strings.Cut(j.markup.Text(description), "\n\n")
	if comments.HasAnyPrefix(first, []string{"#", "```", "~~~"}) {
		return ""
	}
	first, _, _ = strings.Cut(first, "\n#")
	first, _, _ = strings.Cut(first, "\n```")
	if isPlainText(first) {
		return first
	}
	return renderHTML(first)
}

// isPlainText reports whether a text is one line, which means the same as Markdown, as HTML and in a comment.
func isPlainText(text string) bool {
	return text == "" || unicode.IsLetter(rune(text[0])) && !strings.ContainsAny(text, "\n`*_[<>&@\\")
}

// escapeComment keeps text from ending the comment, and from being read as a Unicode escape, which works there too.
func escapeComment(html string) string {
	return strings.ReplaceAll(strings.ReplaceAll(html, "*/", "*&#47;"), `\u`, "&#92;u")
}

// htmlEscapes has "@" too, which would start a tag of Javadoc's.
var htmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "&#64;")

// htmlWriter writes the few tags that javadoc accepts anywhere, in every version. A heading is not among them.
type htmlWriter struct {
	strings.Builder
	source []byte
	// inside has the inline tags that are open, as none may be nested in itself.
	inside []string
}

func renderHTML(markdown string) string {
	w := htmlWriter{source: []byte(markdown)}
	w.Grow(len(markdown) + len(markdown)/8)
	w.blocks(markdownParser().Parse(gtext.NewReader(w.source)))
	return escapeComment(strings.TrimSpace(w.String()))
}

func (w *htmlWriter) blocks(parent ast.Node) {
	isFirst := true
	for node := range children(parent) {
		if isEmpty(node) {
			continue
		}
		if _, isTight := node.PreviousSibling().(*ast.TextBlock); isTight {
			w.WriteString("\n")
		} else if !isFirst {
			w.WriteString("\n\n")
		}
		w.block(node, isFirst)
		isFirst = false
	}
}

func children(parent ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for node := parent.FirstChild(); node != nil && yield(node); {
			node = node.NextSibling()
		}
	}
}

// isEmpty reports whether a block has nothing to show. javadoc complains of an empty tag.
func isEmpty(node ast.Node) bool {
	switch node.(type) {
	case *ast.ThematicBreak:
		return false
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		return node.Lines().Len() == 0
	case *ast.List, *ast.ListItem, *ast.Blockquote:
		return !slices.ContainsFunc(slices.Collect(children(node)), func(child ast.Node) bool { return !isEmpty(child) })
	default:
		return !node.HasChildren()
	}
}

func (w *htmlWriter) block(node ast.Node, isFirst bool) {
	switch node := node.(type) {
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		w.codeBlock(node.Lines())
	case *ast.List:
		w.list(node)
	case *ast.Blockquote:
		w.WriteString("<blockquote>")
		w.blocks(node)
		w.WriteString("</blockquote>")
	case *ast.ThematicBreak:
		w.WriteString("<hr>")
	case *east.Table:
		w.table(node)
	default:
		if !isFirst {
			w.WriteString("<p>")
		}
		w.paragraph(node)
	}
}

func (w *htmlWriter) paragraph(node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		w.tag("strong", "", node)
	case *ast.HTMLBlock:
		text := node.Lines().Value(w.source)
		if node.HasClosure() {
			text = append(text, node.ClosureLine.Value(w.source)...)
		}
		w.text(strings.TrimSpace(string(text)))
	default:
		w.inlines(node)
	}
}

func (w *htmlWriter) list(list *ast.List) {
	tag, start := "ul", ""
	if list.IsOrdered() {
		if tag = "ol"; list.Start != 1 {
			start = ` start="` + strconv.Itoa(list.Start) + `"`
		}
	}
	w.WriteString("<" + tag + start + ">\n")
	for item := range children(list) {
		if !isEmpty(item) {
			w.WriteString("<li>")
			w.blocks(item)
			w.WriteString("</li>\n")
		}
	}
	w.WriteString("</" + tag + ">")
}

// table has the caption that javadoc demands, and Markdown has no way to give.
func (w *htmlWriter) table(table *east.Table) {
	w.WriteString("<table>\n<caption style=\"display: none\">Table</caption>\n")
	for row := range children(table) {
		tag := "td"
		if row.Kind() == east.KindTableHeader {
			tag = "th"
		}
		w.WriteString("<tr>")
		for cell := range children(row) {
			w.WriteString("<" + tag + ">")
			w.inlines(cell)
			w.WriteString("</" + tag + ">")
		}
		w.WriteString("</tr>\n")
	}
	w.WriteString("</table>")
}

func (w *htmlWriter) codeBlock(lines *gtext.Segments) {
	var text strings.Builder
	text.Grow(lines.At(lines.Len()-1).Stop - lines.At(0).Start + 1)
	for _, line := range lines.Sliced(0, lines.Len()) {
		text.Write(line.Value(w.source))
	}
	code, opener, closer := strings.TrimRight(text.String(), "\n"), "<pre>{@code\n", "\n}</pre>"
	if !fitsCodeTag(code) {
		code, opener, closer = htmlEscapes.Replace(code), "<pre>\n", "\n</pre>"
	}
	w.WriteString(opener)
	w.WriteString(code)
	w.WriteString(closer)
}

// fitsCodeTag reports whether code can stand in {@code}, which is easy to read in the source but has no escapes.
func fitsCodeTag(code string) bool {
	depth := 0
	for i := 0; i < len(code) && depth >= 0; i++ {
		switch code[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	return depth == 0 && !strings.Contains(code, "@") && !strings.Contains(code, "*/") && !strings.Contains(code, `\u`)
}
