package inputs_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// These programs check what cannot be the same in every language: how a provider's inputs are spelled, what a
// transformation gets, and what becomes of nulls, promises and dicts. Each prints the checks that fail.
func TestWhatOnlyScriptsCanGive(t *testing.T) {
	files := golden.Read(t, "testdata/scripts")
	schema := toolchain.Repo("tests", "inputs", "testdata", "scripts", "schema.yaml")
	for _, language := range []string{"nodejs", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			out := toolchain.Generate(t, schema, "--language", language)
			project := toolchain.NewProject(t, language, filepath.Join(out, language))
			project.AddProgram("mill", files[programFiles[language]])
			project.MustBuild()
			if got := toolchain.Output(t, project.Command("mill")); got != "done\n" {
				t.Error(got)
			}
		})
	}
}
