package highlight_test

import (
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
)

func TestTokens(t *testing.T) {
	for _, c := range []struct{ language, code, want string }{
		{
			"ts", "const a = new b.C(\"x\\\"\", 1.5); // it's",
			`k[const] a = k[new] b.f[C](s["x\""], n[1].n[5]); c[// it's]`,
		},
		{"go", "x.type /* a\nb */ `c\nd`", "x.type c[/* a\nb */] s[`c\nd`]"},
		{"python", "\"\"\"a\n#b\"\"\" # c\nx = 'open\nNone", "s[\"\"\"a\n#b\"\"\"] c[# c]\nx = s['open]\nk[None]"},
		{"yaml", "a-b: it's 1a#b\n  type: p:m:R\nn: 12", "f[a-b]: it's 1a#b\n  f[type]: p:m:R\nf[n]: n[12]"},
		{"sh", "$ echo $ a", "p[$ ]echo $ a"},
		{"ts", `"a\`, `s["a\]`},
		{"cobol", "const 1", "const 1"},
	} {
		got := ""
		for class, token := range languages.InMarkup().Lexicon(c.language).Tokens(c.code) {
			if class != highlight.Plain {
				token = string(class) + "[" + token + "]"
			}
			got += token
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.language, got, c.want)
		}
	}
}
