package report

import "testing"

func TestProseReadsAsWrittenAndStaysText(t *testing.T) {
	const written = "Use `a.B` (see [the guide](https://example.com/a_b)); it's faster & **safer**: e.g. size_in_gb."
	for text, want := range map[string]string{
		written:                              written,
		"[@team](https://example.com)":       "[`@team`](https://example.com)",
		"**<b>**":                            "**`<b>`**",
		"[a](javascript:alert)":              "`[a](javascript:alert)`",
		"![a](https://example.com/a.png)":    "`![a](https://example.com/a.png)`",
		"see (@team) and #12, or _this_ :x:": "see (`@team`) and `#12`, or `_this_` `:x:`",
		"`a`<b>":                             "`a` `<b>`",
	} {
		got := asProse(text)
		if got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}
