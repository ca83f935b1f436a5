// Package report reads the HTML report of gen diff in a browser.
package report

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/archivetest"
	"github.com/sdkgen/sdkgen/tests/browser"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

type reader struct {
	*browser.Page
	t *testing.T
}

// open shows the report that gen diff writes. Scripts are on or off from the start.
func open(t *testing.T, scripts bool, before, after string) reader {
	t.Helper()
	return show(t, scripts, toolchain.Run(t, "testdata", toolchain.Gen(t), "diff", before, after, "--format", "html"))
}

func show(t *testing.T, scripts bool, html string) reader {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(html), 0o666); err != nil {
		t.Fatal(err)
	}
	r := reader{browser.New(t), t}
	r.Scripts(scripts)
	r.Open(path)
	return r
}

// seen returns the text of the matching elements that are neither filtered out nor folded away.
func (r reader) seen(selector string) []string {
	r.t.Helper()
	elements := "[...document.querySelectorAll(" + strconv.Quote(selector) + ")]"
	return browser.Eval[[]string](r.Page, elements+".filter(e => e.checkVisibility()).map(e => e.textContent.trim())")
}

func (r reader) want(selector string, texts ...string) {
	r.t.Helper()
	if got := r.seen(selector); !slices.Equal(got, texts) {
		r.t.Errorf("%s shows %q, want %q", selector, got, texts)
	}
}

func (r reader) wantSome(selector, part string) {
	r.t.Helper()
	if got := r.seen(selector); !strings.Contains(strings.Join(got, "\n"), part) {
		r.t.Errorf("%s shows %q, want %q in it", selector, got, part)
	}
}

func (r reader) style(selector, property string) string {
	r.t.Helper()
	element := "document.querySelector(" + strconv.Quote(selector) + ")"
	return browser.Eval[string](r.Page, "getComputedStyle("+element+")."+property)
}

func TestFiltersAndFolds(t *testing.T) {
	for name, scripts := range map[string]bool{"with scripts": true, "without scripts": false} {
		t.Run(name, func(t *testing.T) {
			r := open(t, scripts, "old.yaml", "new.yaml")
			r.want(".sentence", "Breaks programs in Node.js, Python, Go, Java and C#: needs a major bump.")
			r.wantSome(".warning", "2.0.0")
			r.want("#changes h3", "Breaking", "Risky", "Compatible", "Docs")
			if got := len(r.seen("#search")) == 1; got != scripts {
				t.Errorf("the search box shows: %v", got)
			}

			r.Click("#language-nodejs")
			r.Click("#severity-breaking")
			r.want("#changes h3", "Breaking")
			r.want(".signature mark", "number", "string")
			r.want("nav p", "nodejs/")
			r.want(`.file:not([data-language="nodejs"])`)
			r.wantSome(".path", "nodejs/crate.ts")
			r.Click("#severity-risky")
			r.wantSome(".message", "<img src=x onerror=alert(1)>")

			// A link in the list unfolds what it leads to.
			r.want("#comment-only .path")
			r.Click("nav summary")
			r.Click(`nav details a[data-language="nodejs"]`)
			r.want("#comment-only .path", "nodejs/shelf.ts")
			r.wantSome("#comment-only mark", `</script><script>throw new Error("ran")</script>`)
			if count := browser.Eval[int](r.Page, `document.querySelectorAll("script, img").length`); count != 1 {
				t.Errorf("%d scripts and images, want only the page's own script", count)
			}
		})
	}
}

func TestSearch(t *testing.T) {
	r := open(t, true, "old.yaml", "new.yaml")
	r.Type("#search", "PALLET")
	r.want("#changes h4 code", "depot:index:PalletJack")
	r.Click("#language-nodejs")
	r.want(".path", "nodejs/index.ts", "nodejs/palletJack.ts", "nodejs/tsconfig.json")
	r.want("nav a > :first-child", "index.ts", "palletJack.ts", "tsconfig.json")
	r.Click("#fold")
	r.want(".file table")
	r.Click("#unfold")
	r.wantSome(".file table", "class Pallet")
	r.Type("#search", " nowhere")
	r.want(".nothing", "No change matches the filters.", "No file matches the filters.")
}

func TestFindingsLeadToWitnessesAndHunks(t *testing.T) {
	r := open(t, true, "old.yaml", "new.yaml")
	r.want("h1", "depot 1.0.0 → 1.1.0")
	r.wantSome(`.witness[data-language="nodejs"] code`, "owner.size = value")
	r.Click(`.breaking .typical [data-language="go"] figcaption > a`)
	r.untilInView("tr:target")
	r.wantSome("tr:target .ins", "Size ")
}

func TestTheFilterKnowsEverySpellingAndOutlastsAReload(t *testing.T) {
	r := open(t, true, "old.yaml", "new.yaml")
	r.Type("#search", "PalletJack")
	r.Click("#language-python")
	for range 2 {
		r.want("#changes h4 code", "depot:index:PalletJack")
		r.want(".path", "python/pulumi_depot/__init__.py", "python/pulumi_depot/pallet_jack.py")
		r.Open(browser.Eval[string](r.Page, "location.href"))
	}
}

func TestHunksOfPackages(t *testing.T) {
	type file = archivetest.File
	gap := strings.Repeat("\n", 8)
	name := `<b>"` + strings.Repeat("long", 40) + ".png"
	oldSource := file{Path: "package/a.ts", Content: "// One.\n" + gap + "keep();\nlet size: number;\n"}
	newSource := file{Path: "package/a.ts", Content: "// Two.\n" + gap + "keep();\nadded();\nlet size: string;\n"}
	binary := file{Path: "package/" + name, Content: "\x00"}
	r := open(t, true, archivetest.Write(t, "a.tgz", oldSource), archivetest.Write(t, "b.tgz", newSource, binary))
	r.want(".bump")
	r.want(".path", "package/"+name, "package/a.ts")
	r.want(".file .tag", "added", "binary")
	r.want("tr:has(mark) td", "11", "let size: number;", "12", "let size: string;")
	r.want("mark", "number", "string")
	r.Click(".same-code summary")
	r.want("mark", "One", "Two", "number", "string")

	const rise = `(([a, b]) => b.getBoundingClientRect().top - a.getBoundingClientRect().top)` +
		`(document.querySelectorAll("mark"))`
	if got := browser.Eval[float64](r.Page, rise); got != 0 {
		t.Errorf("in a wide window, the sides are %v pixels apart in height", got)
	}
	r.Resize(360, 700)
	if got := browser.Eval[float64](r.Page, rise); got <= 0 {
		t.Errorf("on a phone, the new line is %v pixels below the old", got)
	}
	if width := browser.Eval[int](r.Page, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("on a phone, the page is %d pixels wide", width)
	}
	for scheme, want := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(15, 19, 24)"} {
		r.ColorScheme(scheme)
		if r.style("body", "backgroundColor") != want {
			t.Errorf("the %s page is %s", scheme, r.style("body", "backgroundColor"))
		}
	}
}
