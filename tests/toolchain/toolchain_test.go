package toolchain_test

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// The other tests trust an empty list of problems, so this test shows that a build can fail.
func TestBuildBlamesWhatIsBroken(t *testing.T) {
	faults := map[string]golden.Tree{
		"nodejs": {"fault.ts": "export const n: number = 'text';\n"},
		"python": {"pulumi_orchard/fault.py": "from . import nothing_of_this_name\n"},
		"go":     {"orchard/fault.go": "package orchard\n\nvar n int = \"text\"\n"},
		"java":   {"src/main/java/Fault.java": "class Fault { int n = \"text\"; }\n"},
		"dotnet": {"Fault.cs": "class Fault { int n = \"text\"; }\n"},
	}
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			schema := toolchain.Repo("examples", "orchard", "schema.json")
			sound := filepath.Join(toolchain.Generate(t, schema, "--language", language), language)
			broken := filepath.Join(toolchain.Generate(t, schema, "--language", language), language)
			faults[language].Write(t, broken)

			problems := toolchain.NewProject(t, language, sound, broken).Build()

			if diff := cmp.Diff([]string{broken}, slices.Collect(maps.Keys(problems))); diff != "" {
				t.Errorf("blamed (-want +got):\n%s\n%v", diff, problems)
			}
		})
	}
}
