package diag

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestFold(t *testing.T) {
	var all []Diagnostic
	for i := range warningsOfAKind + 3 {
		all = append(all,
			Diagnostic{Severity: Warning, Code: "renamed", Language: "go", Message: fmt.Sprint("name ", i)},
			Diagnostic{Severity: Warning, Code: "unknown-field", Message: "same"})
	}
	all = append(all,
		Diagnostic{Severity: Warning, Code: "renamed", Language: "python", Message: "another language"},
		Diagnostic{Severity: Error, Code: "wrong-type", Message: "each must be mended"},
		Diagnostic{Severity: Error, Code: "wrong-type", Message: "each must be mended"})
	var got []string
	for _, d := range Fold(all) {
		got = append(got, d.Message)
	}
	want := []string{
		"name 0", "same (and 10 more like it)", "name 1", "name 2", "name 3", "name 4", "name 5", "name 6", "name 7",
		"name 8 (and 2 more like it)", "another language", "each must be mended", "each must be mended",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPrintKeepsSchemaTextInert(t *testing.T) {
	var out strings.Builder
	Print(&out, []Diagnostic{{
		Severity: Error,
		Position: Position{"s.json", 12, 4},
		Message:  "a\nb \x1b[2J é",
		Excerpt:  Excerpt{"\té ", "x\x1b[2J"},
	}})
	want := "s.json:12:4: error: a\\nb \\x1b[2J é\n  12 |  é x [2J\n     |    ^\n"
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}
