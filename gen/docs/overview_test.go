package docs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/docs"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/internal/testkit/sitetest"
)

func writeWithOverview(t *testing.T, overview string, format docs.Format) golden.Tree {
	t.Helper()
	pkg := schematest.Load(t, "name: shop\ndescription: From the schema.")
	options := docs.Options{Out: t.TempDir(), Format: format, Overview: overview}
	if _, err := docs.Write(t.Context(), model.Seal(pkg, nil), options); err != nil {
		t.Fatal(err)
	}
	return golden.Read(t, options.Out)
}

func choosable(languages, text string) string {
	return "{{% choosable language " + languages + " %}}\n" + text + "\n{{% /choosable %}}"
}

func TestAPageForTheRegistryBecomesTheOverview(t *testing.T) {
	for name, c := range map[string]struct {
		page                string
		html, markdown, not []string
	}{
		"front matter": {
			page: "\ufeff---\r\n# hidden\r\ntitle: hidden\r\n---\r\nOne\r\n\r\n---\r\n\r\nTwo",
			html: []string{"<p>One</p>\n<hr>\n<p>Two</p>"}, not: []string{"hidden", "From the schema"},
		},
		"only front matter": {page: "+++\ntitle = 'hidden'\n+++", html: []string{"From the schema."}},
		"chooser": {
			page: "## Example\n{{< chooser language \"javascript,typescript,python,hcl\" >}}\n" +
				choosable("javascript", "hidden") + " " + choosable(`"typescript"`, "Typed.") +
				choosable(`"python,go"`, "```yaml\nsettings\n```\nThen run it.") +
				choosable("hcl", "Declared.") + choosable("cobol", "hidden") + "{{< /chooser >}}",
			html: []string{
				`<h2 id="example"`, `<div data-for="ts"><p data-for="ts">Typed.</p>`, `<div data-for="py go">`,
				`name="lang" value="hcl"`, `data-for="java cs">This example is in`,
			},
			markdown: []string{
				"## Example", "<summary>Python and Go</summary>\n\n```yaml\nsettings\n```\n\nThen run it.",
			},
			not: []string{"hidden", "choosable"},
		},
		"javascript alone": {page: choosable("javascript", "Untyped."), html: []string{`data-for="ts">Untyped.`}},
		"systems": {
			page:     "{{% choosable os macos %}}Brew it.{{% /choosable %}}{{% choosable os linux %}}Unpack it.",
			markdown: []string{"**macos**\n\nBrew it.\n\n**linux**\n\nUnpack it."},
		},
		"other shortcodes": {
			page: "{{% notes type=\"warning\" %}}\nCareful.\n{{% /notes %}}\n" +
				"A {{< tip a=\"}\" >}}word{{< /tip >}} {{</* tip */>}}",
			markdown: []string{"> Careful.\n\nA word "}, html: []string{"A word {{&lt; tip &gt;}}"},
		},
		"links": {
			page: "[a](../docker) [b](setup.md#keys) [c]({{< relref \"/docs/x\" >}}) " +
				"[d](javascript:alert(1)) [e][f] [g](#later)\n" +
				choosable("go", "Go.") + "\n## Later\nMore.\n\n[f]: https://example.com/f",
			markdown: []string{
				"[a](https://www.pulumi.com/registry/packages/docker) " +
					"[b](https://www.pulumi.com/registry/packages/shop/setup/#keys) " +
					"[c](https://www.pulumi.com/docs/x) d [e](https://example.com/f) [g](#later)",
			},
		},
		"markup": {page: "<script>alert(1)</script>", html: []string{"&lt;script&gt;"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			golden.Tree{"_index.md": c.page}.Write(t, dir)
			for format, wanted := range map[docs.Format][]string{docs.HTML: c.html, docs.Markdown: c.markdown} {
				site := writeWithOverview(t, filepath.Join(dir, "_index.md"), format)

				sitetest.Check(t, site)
				page := site["index.html"] + site["README.md"]
				for _, want := range wanted {
					if !strings.Contains(page, want) {
						t.Errorf("no %q in:\n%s", want, page)
					}
				}
				for _, unwanted := range c.not {
					if strings.Contains(page, unwanted) {
						t.Errorf("%q is in:\n%s", unwanted, page)
					}
				}
			}
		})
	}
}

func TestOnlyImagesBelowTheOverviewAreCopied(t *testing.T) {
	dir := t.TempDir()
	golden.Tree{
		"docs/intro.md": "![A \"map\"](My%20Map.png) {{< figure src=\"old/my-map.png\" alt=\"Old\" >}} " +
			"![up](../private.png) ![linked](link.png) ![text](intro.md) " +
			"![far](https://example.com/a.png) [near](other.md)",
		"docs/My Map.png": "new", "docs/old/my-map.png": "old", "private.png": "private",
	}.Write(t, dir)
	if err := os.Symlink("../private.png", filepath.Join(dir, "docs", "link.png")); err != nil {
		t.Fatal(err)
	}
	for format, want := range map[docs.Format]string{
		docs.HTML: `<img src="assets/images/my-map.png" alt="A &#34;map&#34;"> ` +
			`<img src="assets/images/my-map-2.png" alt="Old"> ` +
			`up linked text <a href="https://example.com/a.png">far</a> near`,
		docs.Markdown: `![A "map"](assets/images/my-map.png) ![Old](assets/images/my-map-2.png) ` +
			`up linked text [far](https://example.com/a.png) near`,
	} {
		site := writeWithOverview(t, filepath.Join(dir, "docs", "intro.md"), format)

		if page := site["index.html"] + site["README.md"]; !strings.Contains(page, want) {
			t.Errorf("no %q in:\n%s", want, page)
		}
		if site["assets/images/my-map.png"] != "new" || site["assets/images/my-map-2.png"] != "old" {
			t.Errorf("%s: the images were not copied", format)
		}
	}
}
