package docs_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sdkgen/sdkgen/tests/browser"
)

func TestReading(t *testing.T) {
	r := newReader(t, "testdata/reading.yaml")
	steps := []func(){
		r.defaultLanguage, r.bestResult, r.sharedLinks, r.copiedLinks, r.goingBack, r.importCommands, r.narrowScreen,
	}
	for _, step := range steps {
		step()
	}
}

func (r reader) bestResult() {
	for query, want := range map[string]string{
		"get_repository": "getRepository.html",
		"topic":          "Repository.html#inputs-topic",
		"runner":         "jobs/v3/Runner.html",

		"new forge.Repository(":                              "Repository.html",
		"myAlias.jobs.v2beta1.Runner":                        "jobs/v2beta1/Runner.html",
		"forge.GetRepository":                                "getRepository.html",
		"pulumi_forge.Repository.topic":                      "Repository.html#inputs-topic",
		"forge:jobs/v2beta1:Runner":                          "jobs/v2beta1/Runner.html",
		"com.pulumi.forge.jobs_v3.inputs.LimitsArgs":         "jobs/v3/Runner.html#type-limits",
		"Pulumi.Forge.Jobs.V3.Inputs.LimitsArgs":             "jobs/v3/Runner.html#type-limits",
		"forge.types.input.jobs.v3.LimitsArgs":               "jobs/v3/Runner.html#type-limits",
		"com.pulumi.forge.ForgeFunctions.getRepositoryPlain": "getRepository.html",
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

// defaultLanguage has to run first, while the reader has chosen nothing. Whoever gets the link may have.
func (r reader) defaultLanguage() {
	r.open("index.html")
	r.Until(`location.search === "?lang=ts"`)
}

func (r reader) copiedLinks() {
	r.open("Repository.html?lang=ts")
	r.choose("java")
	for _, link := range []string{".trail a", "#inputs-topic .name"} {
		r.Until(`(link => {
			link.dispatchEvent(new Event("contextmenu", { bubbles: true }));
			return link.search === "?lang=java";
		})(document.querySelector("` + link + `"))`)
	}
}

// goingBack checks that the reader's last choice holds, in the page and in its address.
func (r reader) goingBack() {
	r.open("index.html?lang=ts")
	r.Click(".links [href$='Repository.html']")
	r.isAt("Repository.html")
	r.Click("#inputs-topic .name")
	r.isAt("Repository.html#inputs-topic")
	r.choose("py")
	for _, page := range []string{"Repository.html", "index.html"} {
		browser.Eval[bool](r.Page, `setTimeout(() => history.back()), true`)
		r.isAt(page)
		r.Until(`location.search === "?lang=py" && document.querySelector(".chooser :checked").value === "py"`)
	}
	r.sees("main", "pip install")
}

// brokenWords lists the places where a line ends inside a word, or inside a part of a name such as TeamId.
const brokenWords = `(() => {
	const broken = [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		for (const word of texts.currentNode.data.matchAll(/[A-Z]?[a-z]+/g)) {
			const range = new Range();
			range.setStart(texts.currentNode, word.index);
			range.setEnd(texts.currentNode, word.index + word[0].length);
			if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) {
				broken.push(texts.currentNode.data);
			}
		}
	}
	return broken;
})()`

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

	for _, width := range []int64{360, 1400} {
		r.Resize(width, 700)
		r.open("OrganizationEnvironmentDeploymentPolicy.html?lang=java")
		if broken := browser.Eval[[]string](r.Page, brokenWords); len(broken) > 0 {
			r.t.Errorf("at a width of %d, these break within a word: %q", width, broken)
		}
	}
}
