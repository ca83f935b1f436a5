package cases_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// tableLanguages selects the languages that expected.tsv has verdicts for.
const tableLanguages = "--language=nodejs,python,go"

type report struct {
	Bump    string
	Changes []struct {
		Severity  string
		Languages []string
	}
}

func compare(t *testing.T, from, to string) report {
	t.Helper()
	var r report
	output := toolchain.Run(t, "", toolchain.Gen(t), "diff", from, to, "--format", "json", tableLanguages)
	if err := json.Unmarshal([]byte(output), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// worst returns the worst severity and its languages, as expected.tsv spells them.
func (r report) worst() (severity, languages string) {
	for _, severity := range []string{"breaking", "risky", "compatible", "docs"} {
		var names []string
		for _, change := range r.Changes {
			if change.Severity == severity {
				names = append(names, change.Languages...)
			}
		}
		slices.Sort(names)
		if len(names) > 0 {
			return severity, strings.Join(slices.Compact(names), ",")
		}
	}
	return "none", ""
}

func TestChangesRows(t *testing.T) {
	path := func(name string) string { return casePath("changes", name) }
	for _, want := range rows(t, "changes") {
		r := compare(t, path("base.json"), path(want[0]+".json"))
		severity, languages := r.worst()
		if want[3] == "-" {
			languages = "-"
		}
		if got := []string{want[0], severity, r.Bump, languages}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
