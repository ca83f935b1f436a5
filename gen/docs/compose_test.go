package docs_test

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/docs"
	"github.com/sdkgen/sdkgen/gen/schematest"
)

// checkPage checks that a page of a schema has each text. In the schema and the texts, ' stands for a backtick.
func checkPage(t *testing.T, schema string, format docs.Format, path string, texts ...string) {
	t.Helper()
	page := write(t, schematest.Load(t, strings.ReplaceAll(schema, "'", "`")), format)[path]
	for _, text := range texts {
		if !strings.Contains(page, strings.ReplaceAll(text, "'", "`")) {
			t.Errorf("%s lacks %q:\n%s", path, text, page)
		}
	}
}

func TestAListOfPagesHasTheWholeOfADeprecation(t *testing.T) {
	const schema = `{"name": "shop", "resources": {
		"shop:index:Bag": {"description": "Holds things. Is soft.", "deprecationMessage": "It tears.\n\nUse 'Box'."},
		"shop:index:Bin": {"description": "This is deprecated. Use 'Box'.\n\nHolds things."},
		"shop:index:Jar": {"description": "> It is deprecated. Use 'Box'.\n\n> A tip.\n\nHolds jam. Is round."},
		"shop:index:Tin": {"description": "Deprecated. Use 'Box'.", "deprecationMessage": "Use 'Box'."}}}`
	checkPage(t, schema, docs.Markdown, "README.md",
		"| Holds things. It tears. Use 'Box'. |",
		"| This is deprecated. Use 'Box'. |",
		"| Holds jam. It is deprecated. Use 'Box'. |",
		"| Deprecated. Use 'Box'. |",
	)
}

func TestAnExampleThatWasEscapedReadsAsCode(t *testing.T) {
	const schema = `{"name": "shop", "resources": {"shop:index:Box": {
		"description": "'''csharp\nList&lt;string&gt; tags = Parse(\"&lt;b&gt;\");\n'''\n\n'''xml\n<a>&lt;</a>\n'''"}}}`
	checkPage(t, schema, docs.Markdown, "Box.md", `List<string> tags = Parse("&lt;b&gt;");`, "<a>&lt;</a>")
}

func TestValuesKeepTheirSpellingAndNamesDoNot(t *testing.T) {
	const schema = `{"name": "shop", "resources": {"shop:index:Box": {"inputProperties": {"lid": {"type": "boolean",
		"description": "If <span pulumi-lang-dotnet=\"'True'\">'true'</span>, shut ` +
		`<span pulumi-lang-dotnet=\"'Lid'\">'lid'</span>."}}}}}`
	checkPage(t, schema, docs.HTML, "Box.html", "If <code>true</code>,", `<span data-for="cs"><code>Lid</code>`)
}

func TestTheFormsOfAFunctionGoByTheirNames(t *testing.T) {
	const schema = `{"name": "shop", "functions": {
		"shop:index:getBox": {"outputs": {"properties": {"size": {"type": "integer"}}}}}}`
	checkPage(t, schema, docs.HTML, "getBox.html",
		`<code>getBoxPlain</code></span><span data-for="cs"><code>GetBox.InvokeAsync</code></span> takes plain values`,
		`<code>getBox</code></span><span data-for="cs"><code>GetBox.Invoke</code></span> takes values that can be`,
	)
}

func TestAnExampleOfImportingDoesNotReplaceTheMinimalExample(t *testing.T) {
	const examples = `'''typescript\nrun();\n'''\n'''python\nrun()\n'''`
	for heading, wantsMinimal := range map[string]bool{"Usage": false, "IMPORT": true} {
		description := strings.ReplaceAll(`## `+heading+`\n\n`+examples, "'", "`")
		schema := `{"name": "shop", "resources": {"shop:index:Box": {"description": "` + description + `"}}}`
		page := write(t, schematest.Load(t, schema), docs.Markdown)["Box.md"]
		if hasMinimal := strings.Contains(page, `new shop.Box("`); hasMinimal != wantsMinimal {
			t.Errorf("under %s: the page has a minimal example in TypeScript: %t\n%s", heading, hasMinimal, page)
		}
	}
}
