// Package docs_test reads the generated site in a browser, and compiles its examples.
package docs_test

import (
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sdkgen/sdkgen/tests/browser"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// TestSite opens the pages from disk. The browser fails it on any error in the console.
func TestSite(t *testing.T) {
	r := newReader(t, toolchain.Repo("testdata/golden/docs/tour/schema.yaml"))
	for _, step := range []func(){r.chooser, r.search, r.deepLinks, r.copying, r.themes, r.phone, r.withoutScripts} {
		step()
	}
}

type reader struct {
	*browser.Page
	t    *testing.T
	root string
}

func newReader(t *testing.T, schema string) reader {
	dir := t.TempDir()
	toolchain.Run(t, "", toolchain.Gen(t), "docs", schema, "--out", dir)
	root := &url.URL{Scheme: "file", Path: filepath.ToSlash(dir) + "/"}
	return reader{Page: browser.New(t), t: t, root: root.String()}
}

// open starts from a blank page, as a change of the fragment alone loads nothing. It waits for each page itself:
// when a choice of language rewrites the address, chromedp can take that for the end of the next navigation.
func (r reader) open(page string) {
	r.t.Helper()
	r.Open("about:blank")
	r.Until(`location.href === "about:blank"`)
	r.Open(r.root + page)
	r.Until(`location.protocol === "file:" && document.readyState === "complete"`)
}

// sees checks that an element shows each text. A text that starts with "!" must not show.
func (r reader) sees(selector string, texts ...string) {
	r.t.Helper()
	shown := browser.Eval[string](r.Page, "document.querySelector("+strconv.Quote(selector)+").innerText")
	for _, text := range texts {
		text, lacks := strings.CutPrefix(text, "!")
		if strings.Contains(shown, text) == lacks {
			r.t.Errorf("%s shows %q: %t, want %t; it has:\n%s", selector, text, lacks, !lacks, shown)
		}
	}
}

func (r reader) choose(language string) {
	r.t.Helper()
	r.Click(".chooser label:has([value=" + language + "])")
}

func (r reader) isAt(page string) {
	r.t.Helper()
	address := strconv.Quote(r.root + page)
	r.Until(`location.href.replace(/\?lang=\w+/, "") === ` + address + ` && document.readyState === "complete"`)
}

func (r reader) chooser() {
	r.open("Warehouse.html")
	r.sees(".chooser", "TypeScript", "Python", "Go", "C#", "Java", "YAML", "!HCL")
	r.sees("main", "Set dockCount first", "new depot.Warehouse", "new Warehouse(", "pulumi.Input<number>",
		"!dock_count", "!Minimal example")
	r.choose("go")
	r.sees("main", "Set DockCount first", "func NewWarehouse(", "pulumi.IntInput", "Minimal example",
		"!Example Usage", "!dockCount")
	r.choose("yaml")
	r.sees("main", "type: depot:Warehouse", "array of Zone", "dockCount", "!new Warehouse(", "!pulumi.Input")
	r.choose("py")
	r.sees("main", "Set dock_count first", "dock_count=2", "resource_name: str", "pulumi.Input[int]", "!dockCount")

	r.Until(`document.querySelector("#Sidebar [href$='getWarehouse.html']")?.innerText === "get_warehouse"`)
	r.Click("#Sidebar [href$='getWarehouse.html']")
	r.isAt("getWarehouse.html")
	r.sees("h1", "get_warehouse", "!getWarehouse")
	r.open("index.html")
	r.sees("main", "pip install pulumi_depot", "!npm install")
	r.open("index.html?lang=hcl")
	r.sees("main", "pip install", "!npm install")
	r.choose("ts")
}

func (r reader) search() {
	for query, want := range map[string]string{
		"dock_count":      "Warehouse.html#inputs-dockcount",
		"LookupWarehouse": "getWarehouse.html",
		"robot":           "fleet/v1/Robot.html",
		"zone InnerZones": "Warehouse.html#type-zone-innerzones",
		"drive_to":        "fleet/v1/Robot.html#method-driveto",
	} {
		r.open("fleet/v1/index.html")
		r.Press("/" + query)
		r.Until(`document.querySelector("#Results [aria-selected=true]") !== null`)
		r.Press(kb.Enter)
		r.isAt(want)
	}
	r.open("index.html")
	r.Press("/warehouse")
	r.Until(`document.querySelectorAll("#Results a").length > 1`)
	r.Press(kb.ArrowDown)
	r.sees("#Results [aria-selected=true]", "getWarehouse", "Function")
	r.Press("zzz")
	r.sees("#Results", "Nothing has that name.")
	r.Press(kb.Escape)
	r.Until(`document.querySelector("#Results").hidden`)
}

func (r reader) deepLinks() {
	const isInView = `(box =>
		box.height > 0 && box.top >= document.querySelector("header").offsetHeight && box.bottom <= innerHeight
	)(document.querySelector(":target").getBoundingClientRect())`
	links := []string{"#type-climate-frozen", "#outputs-doorcode", "?lang=go#inputs-zones", "?lang=ts#minimal-example"}
	for _, link := range links {
		r.open("Warehouse.html" + link)
		r.Until(isInView)
	}
	r.open("Warehouse.html?lang=ts")
	r.Click("#inputs-zones var[data-for=ts] a")
	r.isAt("Warehouse.html#type-zone")
	r.Until(isInView)
}

func (r reader) copying() {
	r.open("Warehouse.html")
	browser.Eval[bool](r.Page, `navigator.clipboard.writeText = async (text) => { window.copied = text }; true`)
	r.Click("#import + .code .copy")
	r.Until(`window.copied === "pulumi import depot:index:Warehouse main <warehouse_id>"`)
}

func (r reader) themes() {
	const background = `getComputedStyle(document.body).backgroundColor`
	r.ColorScheme("dark")
	r.open("index.html")
	r.Until(background + ` !== "rgb(255, 255, 255)"`)
	r.Click(".theme")
	r.open("Provider.html")
	r.Until(background + ` === "rgb(255, 255, 255)"`)
}

func (r reader) phone() {
	r.Resize(360, 700)
	r.open("Warehouse.html?lang=py")
	r.Until(`document.documentElement.scrollWidth <= 360`)
	r.Click(".menu")
	r.Click("#Sidebar [href$='Provider.html']")
	r.isAt("Provider.html")
}

func (r reader) withoutScripts() {
	r.Scripts(false)
	r.open("Warehouse.html")
	r.sees("main", "new depot.Warehouse", "!dock_count", "!Copy")
	r.choose("py")
	r.sees("main", "dock_count=2", "!dockCount")
	r.Click(".trail a")
	r.isAt("index.html")
}

// TestScriptsTypeCheck checks the type annotations of all the scripts together, since a page gets them as one file.
func TestScriptsTypeCheck(t *testing.T) {
	tsc := filepath.Join(toolchain.NodeModules(t), "typescript", "bin", "tsc")
	scripts, _ := filepath.Glob(toolchain.Repo("templates", "docs", "*.js"))
	flags := strings.Fields(`
		--allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022 --lib es2022,dom,dom.iterable`)
	toolchain.Run(t, t.TempDir(), "node", slices.Concat([]string{tsc}, flags, scripts)...)
}
