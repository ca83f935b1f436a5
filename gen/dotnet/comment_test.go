package dotnet

import (
	"encoding/xml"
	"math/rand/v2"
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
)

func TestXMLDoc(t *testing.T) {
	renderer := &doccomment.Renderer{Dialect: xmlDocTags}
	for _, c := range []struct{ name, markdown, want string }{
		{"plain", "Holds 2/3 of it.", "Holds 2/3 of it."},
		{"paragraphs", "One.\n\n*Two* **three**", "One.\n\n<para><i>Two</i> <b>three</b></para>"},
		{"placeholders", "Set <name> & `<a>`", "Set &lt;name&gt; &amp; <c>&lt;a&gt;</c>"},
		{"the end of the summary", "a </summary> ]]>", "a &lt;/summary&gt; ]]&gt;"},
		{"fence", "```csharp\nif (a < b) {}\n```", "<code>\nif (a &lt; b) {}\n</code>"},
		{"list", "1. a", "<list type=\"number\">\n<item><description>a</description></item>\n</list>"},
		{"link", "[a](https://example.com/?x=1&y)", `<see href="https://example.com/?x=1&amp;y">a</see>`},
		{"link to a script", "[b](javascript:c)", "b"},
	} {
		if got := renderer.Whole(c.markdown); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

func TestXMLDocIsWellFormedWhateverTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	renderer := &doccomment.Renderer{Dialect: xmlDocTags}
	for range 5000 {
		markdown := awkward.Markdown(random)
		got := renderer.Whole(markdown)
		if err := xml.Unmarshal([]byte("<summary>"+got+"</summary>"), new(struct{})); err != nil {
			t.Fatalf("%q gives %q: %v", markdown, got, err)
		}
	}
}
