package report

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
)

// addedFile returns a new file that has the given lines, each followed by a newline.
func addedFile(path string, texts ...string) filediff.File {
	hunk := filediff.Hunk{NewStart: 1, NewCount: len(texts)}
	for _, text := range texts {
		hunk.Lines = append(hunk.Lines, filediff.Line{Op: filediff.Insert, Text: text + "\n"})
	}
	return filediff.File{Path: path, Status: filediff.Added, Added: len(texts), Hunks: []filediff.Hunk{hunk}}
}

func addedFiles(count, lines int) []filediff.File {
	files := make([]filediff.File, count)
	for i := range files {
		files[i] = addedFile("file"+strconv.Itoa(i), slices.Repeat([]string{"é line"}, lines)...)
	}
	return files
}

func fileView(t *testing.T, format string, api *diff.Result, files ...filediff.File) string {
	t.Helper()
	chosen, err := ParseFormat(format)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := chosen.Write(&out, &Report{API: api, Files: &filediff.Comparison{Files: files}}, Options{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func awkwardFiles() []filediff.File {
	context := addedFile("::error::name", "x")
	context.Hunks[0].Lines = []filediff.Line{
		{Op: filediff.Keep, Text: "```\n"},
		{Op: filediff.Keep, Text: "::error::line\n"},
	}
	return []filediff.File{
		context,
		addedFile("a\n```\n@someone <b>", "</details><b>@someone", "\x1b[2Ja\r::error::b", "##[error]c", "\u202e\xff"),
		addedFile(strings.Repeat("\x80", 500), strings.Repeat("`", 5000)),
	}
}

func TestFileTextSteersNoTerminalOrWorkflow(t *testing.T) {
	got := fileView(t, "text", nil, awkwardFiles()...)
	command := regexp.MustCompile(`(?m)^\s*::|##\[|[\x1b\r\x{202e}]`)
	if found := command.FindString(got); found != "" || !utf8.ValidString(got) {
		t.Errorf("found %q, or bytes that are not UTF-8, in:\n%s", found, got)
	}
	escaped := []string{"\"a\\n```\\n@someone <b>\" +4 -0 (added)", `+\x1b[2Ja\r::error::b`, `+\u202e\xff`}
	for _, want := range escaped {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
	if lines := strings.Count(fileView(t, "github", nil, awkwardFiles()...), "\n"); lines != 2 {
		t.Errorf("%d workflow commands, want the verdict and the files", lines)
	}
}

func TestFileTextStaysCodeInMarkdown(t *testing.T) {
	var rendered strings.Builder
	markdown := fileView(t, "markdown", nil, awkwardFiles()...)
	if err := goldmark.Convert([]byte(markdown), &rendered); err != nil {
		t.Fatal(err)
	}
	prose := regexp.MustCompile(`(?s)<code.*?</code>`).ReplaceAllString(rendered.String(), "")
	isWhole := strings.Count(rendered.String(), "@someone") == 3
	if !isWhole || strings.Contains(prose, "@someone") || strings.Contains(prose, "error") {
		t.Errorf("text is lost, or is outside code:\n%s", rendered.String())
	}
}

func TestCarriageReturnsShowWhereTheyDiffer(t *testing.T) {
	for want, file := range map[string]filediff.File{
		"+a\n+b\n":    addedFile("f", "a\r", "b\r"),
		"+a\\r\n+b\n": addedFile("f", "a\r", "b"),
	} {
		if got := fileView(t, "text", nil, file); !strings.HasSuffix(got, want) {
			t.Errorf("got:\n%s\nwant it to end with:\n%s", got, want)
		}
	}
}

// counted adds up the numbers that a pattern's group matches.
func counted(text, pattern string) (sum int) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(match[1])
		sum += n
	}
	return sum
}

func TestMarkdownFitsAndCountsTheFilesLeftOut(t *testing.T) {
	crowded := &diff.Result{Languages: []string{"nodejs"}}
	for _, rule := range diff.Rules {
		if rule == diff.ParametersShifted || rule == diff.DescriptionChanged {
			continue // The report has one line for these changes, however many there are.
		}
		for i := range 400 {
			crowded.Changes = append(crowded.Changes, diff.Change{
				Rule:      rule,
				Languages: crowded.Languages,
				Token:     strconv.Itoa(i),
				Kind:      "type",
				Message:   strings.Repeat("a", 200),
			})
		}
	}
	for _, api := range []*diff.Result{nil, crowded} {
		for _, size := range [][2]int{{3, 5}, {1, 50_000}, {40, 2000}, {20_000, 1}} {
			count := size[0]
			lines := size[1]
			got := fileView(t, "markdown", api, addedFiles(count, lines)...)
			name := fmt.Sprintf("%d files of %d lines, with changes %v", count, lines, api != nil)
			if len(got) > CommentSize {
				t.Errorf("%s: %d bytes", name, len(got))
			}
			if listed := strings.Count(got, "(added)") + counted(got, `_(\d+) more files? left`); listed != count {
				t.Errorf("%s: %d are listed or counted", name, listed)
			}
			shown := strings.Count(got, "+é line")
			leftOut := counted(got, `_(\d+) more lines? left`) + lines*counted(got, `hunks of (\d+)`)
			if accounted := shown + leftOut; accounted != count*lines {
				t.Errorf("%s: %d lines are shown or counted", name, accounted)
			}
			isCutNeedlessly := count == 3 && strings.Contains(got, "left out")
			if api == nil && (shown == 0 || isCutNeedlessly) {
				t.Errorf("%s: room was left unused", name)
			}
		}
	}
}

func TestJSONOfFilesClaimsNoVerdict(t *testing.T) {
	var got, want map[string]any
	binary := filediff.File{Path: "b", Status: filediff.Modified, Binary: true}
	text := fileView(t, "json", nil, addedFile("a", "x"), binary)
	const expected = `{"formatVersion": 1, "package": "", "from": "", "to": "", "fromSource": "", "toSource": "",
		"unchangedFiles": 0,
		"files": [
			{"path": "a", "status": "added", "added": 1, "removed": 0, "binary": false, "commentOnly": false,
				"hunks": [{"oldStart": 0, "oldLines": 0, "newStart": 1, "newLines": 1, "lines": ["+x\n"]}]},
			{"path": "b", "status": "modified", "added": null, "removed": null, "binary": true, "commentOnly": false,
				"hunks": []}]}`
	if json.Unmarshal([]byte(text), &got) != nil || json.Unmarshal([]byte(expected), &want) != nil {
		t.Fatalf("not JSON:\n%s", text)
	}
	if d := cmp.Diff(want, got); d != "" {
		t.Errorf("(-want +got):\n%s", d)
	}
}
