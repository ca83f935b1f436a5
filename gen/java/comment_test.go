package java

import (
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
)

func TestJavadoc(t *testing.T) {
	j := &doccomment.Renderer{Dialect: javadocTags}
	for _, c := range []struct{ name, markdown, want string }{
		{"plain", "Holds 2/3 of it.", "Holds 2/3 of it."},
		{"paragraphs", "One\nline.\n\n## Two\n\n*Three* **four**", "One\nline.\n\n<p><strong>Two</strong>\n\n<p><em>Three</em> <strong>four</strong>"},
		{"a tag in itself", "# A **b**", "<strong>A b</strong>"},
		{"placeholders", "Set <name> & `<a>`<br/>\n@see &copy; \\*", "Set {@literal <name>} &amp; {@code <a>}<br>\n&#64;see © *"},
		{"code that no tag can hold", "`}{` `@a` `*/`", "<code>}{</code> <code>&#64;a</code> <code>*&#47;</code>"},
		{"the end of the comment", `a \*/ b &#42;/`, "a *&#47; b *&#47;"},
		{"Unicode escapes", "C:\\users `\\u0041`", "C:&#92;users <code>&#92;u0041</code>"},
		{"fence", "```java\nif (a < b) {}\n```", "<pre>{@code\nif (a < b) {}\n}</pre>"},
		{"fence with an annotation", "```\n@Test a < b\n```", "<pre>\n&#64;Test a &lt; b\n</pre>"},
		{"empty blocks", "a\n\n```\n```\n\n-\n\n>\n\n#", "a"},
		{"blocks of white space", "a *&nbsp;* `&nbsp;`\n\n&nbsp;\n\n- &#1;\n\n[](https://example.com)", "a \u00a0 {@code &nbsp;}"},
		{"lists", "- a\n  - b\n\nThen:\n\n3. c", "<ul>\n<li>a\n<ul>\n<li>b</li>\n</ul></li>\n</ul>\n\n<p>Then:\n\n<ol start=\"3\">\n<li>c</li>\n</ol>"},
		{"quote", "> **Note** a", "<blockquote><strong>Note</strong> a</blockquote>"},
		{"links", "[a](https://example.com/?x=1&y) <https://example.com> [b](../c) [d](javascript:e) [f](https://example.com/#a#b)",
			`<a href="https://example.com/?x=1&amp;y">a</a> <a href="https://example.com">https://example.com</a> b d f`},
		{"an address that means something to Java", "[a](https://example.com/b@c/*/d#e)", `<a href="https://example.com/b@c/%2A/d#e">a</a>`},
		{"table", "| a |\n| - |\n| b |", "<table>\n<caption style=\"display: none\">Table</caption>\n<tr><th>a</th></tr>\n<tr><td>b</td></tr>\n</table>"},
	} {
		if got := j.Whole(c.markdown); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

func TestSummary(t *testing.T) {
	for markdown, want := range map[string]string{"Finds `a`.\n\nMore.": "Finds {@code a}.", "Finds.\n## Example\nx": "Finds.", "## Example\n\nx": ""} {
		if got := (&doccomment.Renderer{Dialect: javadocTags}).Summary(markdown); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}
