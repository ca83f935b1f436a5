package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

func reportOn(t *testing.T, edit string) *Report {
	t.Helper()
	return &Report{
		Package: "shop",
		From:    Version{Source: "old.json", Number: "1.0.0"},
		To:      Version{Source: "new.json", Number: "1.0.1"},
		API:     difftest.Parse(t, t.Name(), edit).Compare(t),
	}
}

func written(t *testing.T, r *Report, name string, options Options) string {
	t.Helper()
	var out strings.Builder
	format, err := ParseFormat(name)
	if err == nil {
		err = format.Write(&out, r, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const hostileText = "@team ` </details><img src=x> ``` \n::error::a\r##[error]b \x1b[31m \u202e -->"

// hostileReport returns a report with hostileText wherever a schema, a project file or a command line can put text.
func hostileReport(t *testing.T) *Report {
	t.Helper()
	text, _ := json.Marshal(hostileText)
	r := reportOn(t, strings.ReplaceAll(` resources:
   shop:index:Box:
+    deprecationMessage: TEXT
-    aliases: [{type: "shop:index:@team"}]
-    inputProperties: {label: {type: string}}
+    inputProperties: {label: {type: string, default: TEXT}}
 types:
-  shop:index:Tier: {type: string, enum: [{value: a}, {value: TEXT}]}
+  shop:index:Tier: {type: string, enum: [{value: a}]}
`, "TEXT", string(text)))
	r.Package = "::" + hostileText
	r.From = Version{Source: hostileText}
	last := &r.API.Changes[len(r.API.Changes)-1]
	last.Token = hostileText
	last.Accepted = hostileText
	last.Position.File = hostileText
	return r
}

func TestSchemaTextStaysTextInALog(t *testing.T) {
	r := hostileReport(t)
	command := regexp.MustCompile(`(?m)^\s*::|##\[|[\x1b\r\x{202e}]`)
	if text := written(t, r, "text", Options{}); command.MatchString(text) || !strings.Contains(text, `\n::error::a`) {
		t.Errorf("the text is lost, or has %q:\n%s", command.FindString(text), text)
	}
	annotations := written(t, r, "github", Options{})
	whole := regexp.MustCompile(`(?m)^::(error|warning|notice) [^\r\x1b\n]+$`)
	want := 1 + len(r.API.Changes)
	if len(whole.FindAllString(annotations, -1)) != want || strings.Count(annotations, "\n") != want {
		t.Errorf("want %d annotations, one a line:\n%s", want, annotations)
	}
}

func TestSchemaTextStaysTextInMarkdown(t *testing.T) {
	comment := written(t, hostileReport(t), "markdown", Options{})
	first, rest, _ := strings.Cut(comment, "\n")
	marker := regexp.MustCompile(`^<!-- sdkgen-diff package=[\w%+.-]+ -->$`)
	if !marker.MatchString(first) || strings.Count(first, "--") != 2 {
		t.Errorf("the marker is %s", first)
	}
	fence := regexp.MustCompile("(?m)^  ```diff\n(  [-+#] .*\n)+  ```$")
	prose := withoutCodeSpans(fence.ReplaceAllString(rest, ""))
	if !strings.Contains(rest, "@team") || strings.ContainsAny(prose, "@`") || strings.Contains(prose, "<img") ||
		strings.Count(prose, "<details>") != strings.Count(prose, "</details>") {
		t.Errorf("outside code, the comment reads:\n%s", prose)
	}
}

func TestSchemaTextStaysTextInReleaseNotes(t *testing.T) {
	r := hostileReport(t)
	r.From.Revision = hostileText
	notes := written(t, r, "changelog", Options{})
	prose := withoutCodeSpans(notes)
	if !strings.Contains(notes, "@team") || strings.ContainsAny(prose, "@`<>[\x1b\r\u202e") {
		t.Errorf("outside code, the notes read:\n%s", prose)
	}
}

func TestTheTitleHasNoLocalPath(t *testing.T) {
	for want, sides := range map[string][2]Version{
		"shop 1.0.0 → 1.1.0":            {{Source: "/tmp/a.json", Number: "1.0.0"}, {Source: "/tmp/shop-1.1.0.json"}},
		"shop origin/main → unreleased": {{Source: "origin/main:a.json", Revision: "origin/main"}, {Source: "a.json"}},
		"shop 1.0.0":                    {{Source: "a.json", Number: "1.0.0"}, {Source: "b.json", Number: "1.0.0"}},
		"shop":                          {{Source: "/tmp/a.json"}, {Source: "/tmp/b.json"}},
	} {
		if got := (&Report{Package: "shop", From: sides[0], To: sides[1]}).title(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// withoutCodeSpans follows CommonMark: a run of backticks is closed by the next of the same length.
func withoutCodeSpans(markdown string) string {
	var prose strings.Builder
	for line := range strings.Lines(markdown) {
		open := ""
		for _, piece := range regexp.MustCompile("`+|[^`]+").FindAllString(line, -1) {
			switch {
			case piece == open:
				open = ""
			case open == "" && piece[0] == '`':
				open = piece
			case open == "":
				prose.WriteString(piece)
			}
		}
		prose.WriteString(open)
	}
	return prose.String()
}

func TestMarkdownFitsInACommentAndCountsTheRest(t *testing.T) {
	for _, removed := range []int{10, 300, 1500} {
		var edit strings.Builder
		edit.WriteString(" resources:\n   shop:index:Box:\n+    description: New.\n")
		edit.WriteString("     inputProperties:\n       a: {type: string}\n")
		for i := range removed {
			fmt.Fprintf(&edit, "-      größe%d: {type: string}\n", i)
		}
		comment := written(t, reportOn(t, edit.String()), "markdown", Options{})

		breaking, _, _ := strings.Cut(comment, "</details>")
		shown := strings.Count(breaking, "· property-removed")
		left := 0
		if count := regexp.MustCompile(`_(\d+) more changes? left out`).FindStringSubmatch(breaking); count != nil {
			left, _ = strconv.Atoi(count[1])
		}
		if len(comment) > 65536 || shown+left != removed || !strings.HasSuffix(comment, "</details>\n") {
			t.Errorf("of %d changes, %d are shown and %d counted, in %d bytes", removed, shown, left, len(comment))
		}
		if removed == 300 && (left > 0 || !strings.Contains(comment, "_The signatures of")) {
			t.Errorf("signatures should give way before breaking changes do, but %d are left out", left)
		}
	}
}

func TestColorIsOnlyPaint(t *testing.T) {
	r := reportOn(t, "-resources: {shop:index:Box: {}}\n")
	colored := written(t, r, "text", Options{Color: true})
	bare := regexp.MustCompile("\x1b\\[[\\d;]+m").ReplaceAllString(colored, "")
	if want := written(t, r, "text", Options{}); bare == colored || bare != want {
		t.Errorf("got %q, want colours around %q", colored, want)
	}
}

func TestChangesToDocsAreListedOnlyOnRequest(t *testing.T) {
	edit := " resources:\n"
	for i := range 11 {
		edit += fmt.Sprintf("   shop:index:Box%d:\n+    description: New.\n     properties:\n       url:\n", i) +
			"         type: string\n+        description: New.\n"
	}
	text := written(t, reportOn(t, edit), "text", Options{})
	if !strings.Contains(text, "  22 comments changed.") || strings.Contains(text, "Box") {
		t.Error(text)
	}
	text = written(t, reportOn(t, edit), "text", Options{All: true})
	if !strings.Contains(text, "Changes: 22 docs.") || strings.Count(text, "shop:index:Box") != 11 ||
		strings.Count(text, "url") != 11 {
		t.Error(text)
	}
}

func TestLongSignaturesAreCutToWhatDiffers(t *testing.T) {
	params := func(names string) api.Spelled {
		s := api.Spelled{Head: "def f(", Tail: ") -> R"}
		for _, name := range names {
			s.Params = append(s.Params, string(name)+": Union[str, int] = None")
		}
		return s
	}
	before, after := abridge(params("abcdfghi"), params("abcdefghi"))
	const (
		d = "d: Union[str, int] = None, "
		e = "e: Union[str, int] = None, "
		f = "f: Union[str, int] = None, "
	)
	if before != "def f(…, "+d+f+"…" || after != "def f(…, "+d+e+f+"…" {
		t.Errorf("got\n%s\n%s", before, after)
	}
}
