package docs_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/sdkgen/sdkgen/gen/docs"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/internal/testkit/sitetest"
	"github.com/sdkgen/sdkgen/schema"
)

const goldenDocs = "../../testdata/golden/docs"

var formats = []docs.Format{docs.HTML, docs.Markdown}

func write(t *testing.T, pkg *model.Package, format docs.Format) golden.Tree {
	t.Helper()
	out := t.TempDir()
	if _, err := docs.Write(t.Context(), model.Seal(pkg, nil), docs.Options{Out: out, Format: format}); err != nil {
		t.Fatal(err)
	}
	return golden.Read(t, out)
}

func load(t *testing.T, dir string) *model.Package {
	t.Helper()
	sources, _ := filepath.Glob(filepath.Join(dir, "schema.*"))
	pkg, err := schema.Load(t.Context(), sources[0], schema.Options{SchemaDir: filepath.Join(dir, "packages")})
	if err != nil {
		t.Fatal(err)
	}
	return model.Open(pkg)
}

// Each case is a folder that has a schema, and the expected pages in html/ and markdown/.
func TestGoldenDocs(t *testing.T) {
	golden.Cases(t, goldenDocs, func(t *testing.T, dir string) {
		for _, format := range formats {
			site := write(t, load(t, dir), format)
			sitetest.Check(t, site)
			for _, copied := range []string{"assets/site.css", "assets/site.js", output.ManifestName} {
				delete(site, copied)
			}
			golden.Check(t, filepath.Join(dir, string(format)), site)
		}
	})
}

func TestSchemasOfTheGoldenSDKsHaveSoundDocs(t *testing.T) {
	golden.Cases(t, "../../testdata/golden/sdk", func(t *testing.T, dir string) {
		for _, format := range formats {
			site := write(t, load(t, dir), format)
			sitetest.Check(t, site)
		}
	})
}

func TestEveryKindOfMarkupHasSoundDocs(t *testing.T) {
	text, err := os.ReadFile("../../testdata/cases/markup/yard.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range formats {
		pkg := schematest.Load(t, string(text))
		sitetest.Check(t, write(t, pkg, format))
	}
}

func TestNoPageHasAControlCharacter(t *testing.T) {
	pkg := schematest.Load(t, strings.ReplaceAll(`
name: p
displayName: "a@b"
publisher: "c@"
license: "d@"
homepage: "https://example.com/@"
description: "e@ &#27; &#0;"
types:
  p:index:E: {type: string, enum: [{value: "f@"}, {name: "g@", value: g}]}
resources:
  p:index:R:
    deprecationMessage: "h@"
    inputProperties: {i: {type: string, default: "j@"}, e: {$ref: "#/types/p:index:E"}}
    requiredInputs: [i, e]`, "@", `\0\e[31m\x7f\x9b`))
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	for _, format := range formats {
		for name, page := range write(t, pkg, format) {
			if at := strings.IndexFunc(page, isControl); at >= 0 {
				t.Errorf("%s has %q", name, page[max(0, at-40):at+1])
			}
		}
	}
}

func TestOutputIsTheSameOnOneCore(t *testing.T) {
	pkg := load(t, filepath.Join(goldenDocs, "tour"))
	original := runtime.GOMAXPROCS(8)
	defer runtime.GOMAXPROCS(original)
	onMany := write(t, pkg, docs.HTML)
	runtime.GOMAXPROCS(1)
	if !maps.Equal(onMany, write(t, pkg, docs.HTML)) {
		t.Error("the sites differ")
	}
}

func TestSchemaTextStaysText(t *testing.T) {
	pkg := load(t, filepath.Join(goldenDocs, "text"))
	for format, name := range map[docs.Format]string{docs.HTML: "Index-2.html", docs.Markdown: "Index-2.md"} {
		page := sitetest.Read(t, write(t, pkg, format), name)
		for _, want := range []string{
			"Replace <job_id> and <owner:name>; a_b_c, 2 * 3 * 4, $5 or $6, ~one~, *stars*, <b>, a|b.",
			"{{ page.title }}, {% raw %}, {# note #}, ${{ secrets.KEY }} and {: .class}.",
			"<img src=x onerror=alert(1)>",
			"script, mixed, data, <javascript:alert(1)>, elsewhere, relative, fragment",
			"either | or", `echo "*one*" <two>`, "run: ${{ matrix.os }} </pre>",
			"``` inside", "1. No list", "\"`</code>|\"",
		} {
			if !strings.Contains(page.Text, want) {
				t.Errorf("%s does not show %q", name, want)
			}
		}
		outside := slices.DeleteFunc(page.Links, func(link string) bool { return !strings.Contains(link, ":") })
		want := []string{
			"https://example.com/site", "https://www.pulumi.com/docs/concepts/", "https://example.com/logo.png",
			"https://example.com/a_(b)?c=1&d=%222%22",
		}
		got := strings.NewReplacer("%28", "(", "%29", ")").Replace(strings.Join(outside, " "))
		if got != strings.Join(want, " ") {
			t.Errorf("%s links to %s, want %s", name, got, want)
		}
	}
}

func TestPathsAreDistinctOnAnyDisk(t *testing.T) {
	pkg := load(t, filepath.Join(goldenDocs, "text"))
	site := write(t, pkg, docs.Markdown)
	got := slices.Sorted(maps.Keys(site))
	want := []string{
		output.ManifestName, "Index-2.md", "Provider.md", "README.md", "Readme-2.md",
		"assets-2/README.md", "assets-2/Tap.md", "con_/Aux_.md", "con_/README.md",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSubsetHasOnlyItsOwnPages(t *testing.T) {
	pkg := load(t, filepath.Join(goldenDocs, "tour"))
	subset := pkg.Subset(func(d *model.Decl) bool { return d.Name == "Warehouse" })
	site := write(t, subset, docs.Markdown)
	sitetest.Check(t, site)
	got := slices.Sorted(maps.Keys(site))
	if want := []string{output.ManifestName, "Provider.md", "README.md", "Warehouse.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !strings.Contains(site["Warehouse.md"], "then add a Robot.") {
		t.Error("a reference to what is left out should be its name")
	}
}

// sharedTypesSchema returns a schema in which each of n resources reaches a type of its own, and a cycle of n types.
func sharedTypesSchema(n int) string {
	const linkingType = "  p:index:%s%d: {type: object, description: %s, " +
		"properties: {%s: {$ref: '#/types/p:index:Shared%d'}}}\n"
	types := "types:\n"
	resources := "resources:\n"
	for i := range n {
		types += fmt.Sprintf(linkingType, "Shared", i, strings.Repeat("word ", 200), "next", (i+1)%n)
		types += fmt.Sprintf(linkingType, "Own", i, strings.Repeat("word ", 2000), "to", 0)
		resources += fmt.Sprintf("  p:index:R%d: {inputProperties: {own: {$ref: '#/types/p:index:Own%[1]d'}}}\n", i)
	}
	return "name: p\n" + types + resources
}

func TestPagesShowTheirTypesAndStillGrowInLine(t *testing.T) {
	size := func(n int) (bytes int) {
		pkg := schematest.Load(t, sharedTypesSchema(n))
		site := write(t, pkg, docs.HTML)
		sitetest.Check(t, site)
		wanted := []string{`id="type-own7"`, `id="type-shared0"`, `id="type-shared4"`, `href="types/Shared5.html"`}
		for _, want := range wanted {
			if !strings.Contains(site["R7.html"], want) {
				t.Errorf("with %d types, the page lacks %s", n, want)
			}
		}
		for name, content := range site {
			if !strings.HasPrefix(name, "assets/site.") {
				bytes += len(content)
			}
		}
		return bytes
	}
	small := size(10)
	large := size(100)
	if large > 11*small {
		t.Errorf("ten times the schema takes %d bytes, against %d", large, small)
	}
}

// Both formats must be well formed and have working links, whatever a description holds.
func TestRandomDescriptions(t *testing.T) {
	pieces := []string{
		"a", "b", " ", " ", "\n", "\n\n", "*", "**", "_", "`x", "[", "]", "](", ")", "!",
		"<b>", "<", ">", "&amp;", "&", "\\", "|", "#", "## ",
		"- ", "1. ", "    ", "{{ ", "{# ", "~",
		"\n```go\n", "\n```\n", "\n| a | b |\n|---|---|\n", "javascript:a", "https://a.com/", "é",
		`<span pulumi-lang-go="B" pulumi-lang-python="*a b*">a</span>`, "{{% ref #/resources/p:index:R0 %}}",
		"\n<!--Start PulumiCodeChooser -->\n", "\n<!--End PulumiCodeChooser -->\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	text := "name: p\nresources:\n"
	for i := range 200 {
		text += fmt.Sprintf("  p:index:R%d: {inputProperties: {a: {type: string}}}\n", i)
	}
	pkg := schematest.Load(t, text)
	for _, r := range pkg.Resources {
		for range random.IntN(25) {
			r.Description += pieces[random.IntN(len(pieces))]
		}
		r.Inputs[0].Description = r.Description
		r.Inputs[0].Deprecation = r.Description
	}
	for _, format := range formats {
		sitetest.Check(t, write(t, pkg, format))
	}
}

func TestTypesOfOneNameLinkToTheirOwnSections(t *testing.T) {
	pkg := schematest.Load(t, `
name: p
types:
  p:north:Rule: {type: object, properties: {port: {type: integer}}}
  p:south:Rule: {type: object, properties: {host: {type: string}}}
resources:
  p:index:Gate:
    inputProperties: {entry: {$ref: "#/types/p:north:Rule"}, exit: {$ref: "#/types/p:south:Rule"}}`)
	page := write(t, pkg, docs.HTML)["Gate.html"]
	sections := map[string]string{"north": "type-rule", "south": "type-rule-2"}
	if !strings.Contains(page, `id="type-rule-port"`) || !strings.Contains(page, `id="type-rule-2-host"`) {
		t.Fatalf("the sections are not %v", sections)
	}
	linkToType := regexp.MustCompile(`<a href="#([^"]+)">(?:inputs\.)?(north|south)\.\w+</a>`)
	links := linkToType.FindAllStringSubmatch(page, -1)
	for _, link := range links {
		if link[1] != sections[link[2]] {
			t.Errorf("%s should lead to %s", link[0], sections[link[2]])
		}
	}
	// Each type is in three entries, and twice in Python's constructor.
	if len(links) != 10 {
		t.Errorf("%d links, want 10", len(links))
	}
}
