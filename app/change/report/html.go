package report

import (
	"bufio"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/templates"
)

// htmlPage is what templates/report/page.html shows.
type htmlPage struct {
	Title, Verdict, Warning string
	NotCompared             []template.HTML
	Package                 string
	// Headline, Doubts and Others are empty unless files were traced.
	Headline string
	Doubts   *htmlDoubts
	Others   []htmlEntry
	// Worst is the name of a severity.
	Worst string
	// Bump is "" if there is no verdict.
	Bump      string
	Languages []htmlLanguage
	Sections  []htmlSection
	Files     *htmlFiles
	Stacks    *htmlStacks

	Style  template.CSS
	Script template.JS
	// Policy is the content security policy. It allows Style and Script, and lets the browser load nothing.
	Policy string
}

type htmlLanguage struct {
	Name, Title string
	// Counts has an entry for each severity, if there is a verdict.
	Counts []htmlCount
}

type htmlCount struct {
	Severity string
	Count    int
}

func writeHTML(out io.Writer, r *Report, options Options) error {
	return newHTMLPage(r, options).write(out)
}

func newHTMLPage(r *Report, options Options) *htmlPage {
	page := &htmlPage{
		Title:     r.title(),
		Verdict:   r.verdict(),
		Warning:   r.versionWarning(),
		Worst:     r.worst().String(),
		Languages: newHTMLLanguages(r),
		Package:   r.Package,
		Headline:  r.headline(),
		Script:    template.JS(templates.Text("report/page.js")),
	}
	review := newHTMLReview(r, options)
	page.Files = newHTMLFiles(r.Files, review) // The files come first, so that the rest can link to their lines.
	page.Doubts = review.doubtsView()
	page.Sections = newHTMLSections(r, options, review)
	page.Others = review.othersView(r.API)
	for _, sentence := range r.notCompared() {
		page.NotCompared = append(page.NotCompared, withCodeSpans(sentence))
	}
	if r.API != nil {
		page.Bump = r.API.Bump().String()
	}
	return page
}

func (page *htmlPage) write(out io.Writer) error {
	style := templates.Text("report/page.css") + templates.Text("report/files.css")
	style += templates.Text("report/review.css")
	if page.Stacks != nil {
		style += templates.Text("report/stacks.css")
	}
	page.Style = template.CSS(style + page.filterRules())
	page.Policy = "default-src 'none'; img-src data:; style-src " + hashSource(string(page.Style)) +
		"; script-src " + hashSource(string(page.Script))
	source := templates.Text("report/page.html")
	source += templates.Text("report/review.html")
	source += templates.Text("report/changes.html")
	source += templates.Text("report/files.html")
	source += templates.Text("report/stacks.html")
	functions := template.FuncMap{"plural": english.Plural, "number": withCommas, "spans": withCodeSpans}
	layout, err := template.New("page").Funcs(functions).Parse(source)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	if err := layout.Execute(w, page); err != nil {
		return err
	}
	return w.Flush()
}

// newHTMLLanguages lists the languages that were compared, or that a changed file is in.
func newHTMLLanguages(r *Report) []htmlLanguage {
	var views []htmlLanguage
	for _, language := range languages.All {
		view := htmlLanguage{Name: language.Name, Title: language.Title}
		isOfLanguage := func(f filediff.File) bool { return f.Language == language.Name }
		if r.API != nil && slices.Contains(r.API.Languages, language.Name) {
			for _, severity := range diff.Severities {
				view.Counts = append(view.Counts, htmlCount{severity.String(), r.API.Count(severity, language.Name)})
			}
		} else if r.Files == nil || !slices.ContainsFunc(r.Files.Files, isOfLanguage) {
			continue
		}
		views = append(views, view)
	}
	return views
}

// sought selects what the address leads to, and all that holds it. No filter hides that, or links would go dead.
const sought = ".sought, body:not(.scripted) :is(:target, :has(:target))"

// filterRules returns the CSS that makes the filters work without a script.
func (page *htmlPage) filterRules() string {
	var rules strings.Builder
	rule := func(filter, value string) {
		rules.WriteString(".filters:has(#" + filter + "-" + value + ":checked) ~ main [data-" + filter + "]" +
			":not([data-" + filter + "~=" + value + "], " + sought + ") { display: none; }\n")
	}
	for _, language := range page.Languages {
		rule("language", language.Name)
	}
	for _, s := range page.Sections {
		rule("severity", s.Name)
	}
	return rules.String()
}

func hashSource(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func withCommas(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
