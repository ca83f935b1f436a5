package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// Each case is a folder with old.yaml and new.yaml. Its want/ has the reports, and the review of the two SDKs' files.
func TestGoldenDiffs(t *testing.T) {
	golden.Cases(t, "../../testdata/golden/diff", func(t *testing.T, dir string) {
		run := func(flags ...string) string {
			var out strings.Builder
			root := newRoot()
			args := []string{"diff", filepath.Join(dir, "old.yaml"), filepath.Join(dir, "new.yaml")}
			root.SetArgs(append(args, flags...))
			root.SetOut(&out)
			root.SetErr(&out)
			if err := execute(t.Context(), root); err != nil {
				t.Fatal(err)
			}
			return strings.ReplaceAll(out.String(), dir+string(filepath.Separator), "")
		}

		golden.Check(t, filepath.Join(dir, "want"), golden.Tree{
			"report.txt": run(),

			"changelog.md":    run("--format", "changelog"),
			"report.md":       run("--format", "markdown"),
			"report.json":     run("--format", "json"),
			"annotations.txt": run("--format", "github"),
			"review.txt":      run("--patch", "--all"),
			"review.md":       run("--patch", "--format", "markdown", "--max-size", "16384"),
		})
	})
}
