package main

import (
	"encoding/json"
	"errors"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const released = "../../testdata/released/v1"

// inRelease runs gen in a copy of the folder with what a release wrote, and returns its standard output.
func inRelease(t *testing.T, files golden.Tree, args ...string) string {
	t.Helper()
	dir := t.TempDir()
	files.Write(t, dir)
	cmd := exec.CommandContext(t.Context(), "gen", args...)
	cmd.Dir = dir
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("gen %s: %v", strings.Join(args, " "), err)
	}
	return string(out)
}

func TestAReleasedManifestStillSaysWhatIsOurs(t *testing.T) {
	files := golden.Read(t, released)
	files["sdk/nodejs/.sdkgen-manifest"], files["sdk/nodejs/crate.ts"], files["sdk/nodejs/mine.ts"] = files["manifest"], "", ""
	if got := inRelease(t, files, "sdk", "new.yaml", "--language", "nodejs"); !strings.Contains(got, " 1 removed") {
		t.Errorf("got %q, want only crate.ts removed", got)
	}
}

func TestAReleasedManifestIsNoDrift(t *testing.T) {
	files, out := golden.Read(t, released), t.TempDir()
	inRelease(t, files, "sdk", "old.yaml", "--language", "nodejs", "--out", out)
	golden.Tree{"nodejs/.sdkgen-manifest": files["manifest"]}.Write(t, out)
	if got := inRelease(t, files, "sdk", "old.yaml", "--language", "nodejs", "--out", out, "--check"); !strings.Contains(got, "up to date") {
		t.Errorf("got %q", got)
	}
}

// The report is made with the released sdkgen.yaml, which so is read too.
func TestReleasedJSONKeepsItsFields(t *testing.T) {
	files := golden.Read(t, released)
	for name, args := range map[string][]string{"diff.json": {"diff", "old.yaml", "new.yaml"}, "validate.json": {"validate", "old.yaml"}} {
		var was, is any
		now := inRelease(t, files, append(args, "--format", "json")...)
		if err := errors.Join(json.Unmarshal([]byte(files[name]), &was), json.Unmarshal([]byte(now), &is)); err != nil {
			t.Fatal(err)
		}
		if !holds(is, was) {
			t.Errorf("%s has something that is now missing from:\n%s", name, now)
		}
	}
}

// holds reports whether some JSON has all that another has.
func holds(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(part)), func(key string) bool { return !holds(fields[key], part[key]) })
	case []any:
		items, isList := whole.([]any)
		return isList && !slices.ContainsFunc(part, func(wanted any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return holds(item, wanted) })
		})
	default:
		return whole == part
	}
}

func TestAReleasedAPIKeepsItsNames(t *testing.T) {
	files := golden.Read(t, released)
	now := "\n" + inRelease(t, files, "api", "old.yaml")
	for line := range strings.Lines(files["api.txt"]) {
		if name, _, _ := strings.Cut(line, ": "); !strings.Contains(now, "\n"+name+": ") && !strings.HasPrefix(now[1:], line) {
			t.Errorf("gen api no longer has %s", name)
		}
	}
}
