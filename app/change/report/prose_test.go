package report

import "testing"

func TestProseReadsAsWrittenAndStaysText(t *testing.T) {
	const written = "Use `a.B` (see [the guide](https://example.com/a_b)); it's faster & **safer**: e.g. size_in_gb."
	const rich = "*Soon* gone, _really_ ~~now~~! Needs v2 >= 2.1 and/or 50% more; set mode=fast -> ``a`b``, get(), " +
		"https://example.com/a_(b)?c=d, <https://example.com> or [the **new** `page`](https://example.com/@x)."
	for text, want := range map[string]string{
		rich:                                 rich,
		`[a](https://example.com "<b>")`:     "[a](https://example.com)",
		"https://example.com/<b>":            "https://example.com/ `<b>`",
		"_@team_ *<b>* * a_b_":               "_`@team`_ *`<b>`* `*` `a_b_`",
		written:                              written,
		"[@team](https://example.com)":       "[`@team`](https://example.com)",
		"**<b>**":                            "**`<b>`**",
		"[a](javascript:alert)":              "`[a](javascript:alert)`",
		"![a](https://example.com/a.png)":    "`![a](https://example.com/a.png)`",
		"see (@team) and #12, or _this_ :x:": "see (`@team`) and `#12`, or _this_ `:x:`",
		"`a`<b>":                             "`a` `<b>`",
	} {
		got := asProse(text)
		if got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}
