package plan_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func TestDecodeOptions(t *testing.T) {
	type options struct {
		PackageName string   `json:"packageName"`
		Files       []string `json:"files"`
		Project     struct {
			Enabled bool `json:"enabled"`
		} `json:"project"`
	}
	section := json.RawMessage(`{"packageNmae": "a", "files": "b", "project": {"enabled": true, "zzz": 1}}`)
	report := diag.Discard()

	got := plan.DecodeOptions[options](&model.Package{}, model.Sections{"x": section}, "x", report)

	var said []string
	for _, d := range report.Diagnostics() {
		said = append(said, string(d.Severity)+" "+d.Pointer+" "+d.Message)
	}
	want := []string{
		`error /language/x/files option "files" must be an array, each element of which is a string`,
		`warning /language/x/packageNmae unknown option "packageNmae" is ignored; did you mean "packageName"?`,
		`warning /language/x/project/zzz unknown option "zzz" is ignored`,
	}
	if diff := cmp.Diff(want, said); diff != "" || !got.Project.Enabled {
		t.Errorf("decoded %+v; diagnostics (-want +got):\n%s", got, diff)
	}
}

func TestModulesStayUnderTheRoot(t *testing.T) {
	pkg := &model.Package{}
	for _, module := range []string{"b/c", "../../up", "a//z/"} {
		pkg.Resources = append(pkg.Resources, &model.Resource{Decl: model.Decl{Module: module}})
	}
	var got []string
	for m := range plan.NewTree(pkg, func(module string) string { return module }).All() {
		got = append(got, m.Path)
	}
	if diff := cmp.Diff([]string{"", "a", "a/z", "b", "b/c", "up"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAtLeast(t *testing.T) {
	for fromSchema, want := range map[string]string{
		"": "^3.20.0", "^3.9": "^3.20.0", ">=3.21.0 <4": ">=3.21.0 <4", "3.20.0": "3.20.0",
		"<4.0.0,>=3.0.0": "^3.20.0", "<4,>=3.21": "<4,>=3.21", "<= 4": "^3.20.0", "!=3.30,>3.1": "^3.20.0",
		"^4 || ^3.1": "^3.20.0", "3.1 - 3.30": "^3.20.0", ">=3.1.0-alpha.99": "^3.20.0",
		`>=3;python_version>"3.30"`: "^3.20.0",
	} {
		if got := plan.AtLeast(fromSchema, "^3.20.0"); got != want {
			t.Errorf("%q: got %q, want %q", fromSchema, got, want)
		}
	}
}
