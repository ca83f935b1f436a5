package java

import (
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
)

func TestJavadoc(t *testing.T) {
	renderer := &doccomment.Renderer{Dialect: javadocTags}
	for _, c := range []struct{ name, markdown, want string }{
		{"plain", "Holds 2/3 of it.", "Holds 2/3 of it."},
		{
			name:     "paragraphs",
			markdown: "One\nline.\n\n## Two\n\n*Three* **four**",
			want:     "One\nline.\n\n<p><strong>Two</strong>\n\n<p><em>Three</em> <strong>four</strong>",
		},
		{"a tag in itself", "# A **b**", "<strong>A b</strong>"},
		{
			name:     "placeholders",
			markdown: "Set <name> & `<a>`<br/>\n@see &copy; \\*",
			want:     "Set {@literal <name>} &amp; {@code <a>}<br>\n&#64;see © *",
		},
		{"code that no tag can hold", "`}{` `@a` `*/`", "<code>}{</code> <code>&#64;a</code> <code>*&#47;</code>"},
		{"the end of the comment", `a \*/ b &#42;/`, "a *&#47; b *&#47;"},
		{"Unicode escapes", "C:\\users `\\u0041`", "C:&#92;users <code>&#92;u0041</code>"},
		{"fence", "```java\nif (a < b) {}\n```", "<pre>{@code\nif (a < b) {}\n}</pre>"},
		{"fence with an annotation", "```\n@Test a < b\n```", "<pre>\n&#64;Test a &lt; b\n</pre>"},
		{"empty blocks", "a\n\n```\n```\n\n-\n\n>\n\n#", "a"},
		{
			name:     "blocks of white space",
			markdown: "a *&nbsp;* `&nbsp;`\n\n&nbsp;\n\n- &#1;\n\n[](https://example.com)",
			want:     "a \u00a0 {@code &nbsp;}",
		},
		{
			name:     "lists",
			markdown: "- a\n  - b\n\nThen:\n\n3. c",
			want: "<ul>\n<li>a\n<ul>\n<li>b</li>\n</ul></li>\n</ul>\n\n<p>Then:\n\n" +
				"<ol start=\"3\">\n<li>c</li>\n</ol>",
		},
		{"quote", "> **Note** a", "<blockquote><strong>Note</strong> a</blockquote>"},
		{"link", "[a](https://example.com/?x=1&y)", `<a href="https://example.com/?x=1&amp;y">a</a>`},
		{"bare link", "<https://example.com>", `<a href="https://example.com">https://example.com</a>`},
		{"links that lead nowhere", "[b](../c) [d](javascript:e) [f](https://example.com/#a#b)", "b d f"},
		{
			name:     "an address that means something to Java",
			markdown: "[a](https://example.com/b@c/*/d#e)",
			want:     `<a href="https://example.com/b@c/%2A/d#e">a</a>`,
		},
		{
			name:     "table",
			markdown: "| a |\n| - |\n| b |",
			want: "<table>\n<caption style=\"display: none\">Table</caption>\n" +
				"<tr><th>a</th></tr>\n<tr><td>b</td></tr>\n</table>",
		},
	} {
		if got := renderer.Whole(c.markdown); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

func TestSummary(t *testing.T) {
	renderer := &doccomment.Renderer{Dialect: javadocTags}
	for markdown, want := range map[string]string{
		"Finds `a`.\n\nMore.":   "Finds {@code a}.",
		"Finds.\n## Example\nx": "Finds.",
		"## Example\n\nx":       "",
	} {
		if got := renderer.Summary(markdown); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}
