package docs_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sdkgen/sdkgen/tests/browser"
)

func TestReading(t *testing.T) {
	r := newReader(t, "testdata/reading.yaml")
	for _, step := range []func(){r.bestResult, r.sharedLinks, r.importCommands, r.narrowScreen} {
		step()
	}
}

func (r reader) bestResult() {
	for query, want := range map[string]string{
		"get_repository": "getRepository.html",
		"topic":          "Repository.html#inputs-topic",
		"runner":         "jobs/v3/Runner.html",
	} {
		r.open("index.html")
		// The script types and presses Enter in one task, so that the search index cannot have loaded yet.
		browser.Eval[bool](r.Page, `(box => {
			box.focus();
			box.value = "`+query+`";
			box.dispatchEvent(new Event("input"));
			return box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
		})(document.querySelector("#Search"))`)
		r.isAt(want)
	}
}

func (r reader) sharedLinks() {
	for name, line := range map[string]string{"python": "pip install", "csharp": "dotnet add"} {
		r.open("index.html?lang=" + name)
		r.sees("main", line, "!the schema's")
	}
	r.choose("go")
	r.Until(`location.search === "?lang=go"`)
	r.open("index.html?lang=cobol")
	r.sees("main", "go get")

	r.open("Repository.html?lang=yaml#import")
	const noticeBox = `document.querySelector(".notice").getBoundingClientRect()`
	r.Until(`(box => box.height > 0 && box.top > 0 && box.bottom <= innerHeight)(` + noticeBox + `)`)
	r.sees("main", "Settings", "!Example Usage", "!Basic", "!Minimal example")
}

const coversNoText = `[...document.querySelectorAll(".copy")].filter(e => e.checkVisibility()).every(button => {
	const [a, b] = [button, button.previousElementSibling].map(e => e.getBoundingClientRect());
	return a.left >= b.right || a.bottom <= b.top })`

func (r reader) importCommands() {
	r.open("Repository.html?lang=ts")
	r.Until(coversNoText)
	browser.Eval[bool](r.Page, `navigator.clipboard.writeText = async (text) => { window.copied = text }; true`)
	r.Click("#import + .code + .code .copy")
	r.Until(`window.copied === "pulumi import forge:index:Repository by-id 7"`)
}

func (r reader) narrowScreen() {
	r.Resize(360, 700)
	r.open("Repository.html")
	r.Until(coversNoText)
	r.Click(".outline summary")
	r.sees(".outline", "On this page", "Inputs")
	r.Click(".menu")
	r.Press("/topic" + kb.Enter)
	r.isAt("Repository.html#inputs-topic")
	r.Until(`!document.querySelector("#Sidebar").checkVisibility()`)

	r.open("OrganizationEnvironmentDeploymentPolicy.html")
	r.Until(`(words => words.length === 4 && words.every(word => {
		const range = new Range(); range.selectNode(word); return range.getClientRects().length === 1
	}))([...document.querySelector("h1").childNodes].filter(node => node instanceof Text))`)
}
