package prose

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func TestLanguagesShareAllButTheirSpans(t *testing.T) {
	known := languages.InMarkup()
	two := known.Named("nodejs") | known.Named("python")
	for _, c := range []struct{ description, want string }{
		{
			description: `Set the <span pulumi-lang-python="max_age">maxAge</span> of **a job**.`,
			want: `<p>Set the <span data-for="ts">maxAge</span>` +
				`<span data-for="py">max_age</span> of <strong>a job</strong>.</p>`,
		},
		{
			description: "Use `keep {<span pulumi-lang-python=\" a_b \"> aB </span>}`.",
			want: `<p>Use <span data-for="ts"><code>keep { aB }</code></span>` +
				`<span data-for="py"><code>keep { a_b }</code></span>.</p>`,
		},
		{
			description: `- <span pulumi-lang-python="*a*">a</span>`,
			want:        `<ul><li><p><span data-for="ts">a</span><span data-for="py"><em>a</em></span></p></li></ul>`,
		},
		{
			description: `<span pulumi-lang-python="- a">a</span>`,
			want:        `<div data-for="ts"><p>a</p></div><div data-for="py"><ul><li><p>a</p></li></ul></div>`,
		},
		{
			description: "[a]\n\n<span pulumi-lang-go=\"B\">b</span>\n\n[a]: https://a.example",
			want:        `<p><a href="https://a.example">a</a></p><p>b</p>`,
		},
	} {
		blocks := Reader{Known: known, Languages: two}.Read(c.description, 2)
		got := printer.String(func(p *printer.Printer) { NewHTML(p, known, two).Blocks(blocks) })
		got = strings.ReplaceAll(got, "\n", "")
		if got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.description, got, c.want)
		}
	}
}
