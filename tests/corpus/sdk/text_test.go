package sdk_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestMarkupRows(t *testing.T) {
	out := generate(t, toolchain.Shared(t, "schemas", "markup", "yard.json"))
	for _, language := range toolchain.Languages {
		text := strings.Join(slices.Collect(maps.Values(golden.Read(t, filepath.Join(out, language)))), "\n")
		for _, row := range rows(t, "markup") {
			applies := row[0] == language || row[0] == "all"
			if applies && strings.Contains(text, row[2]) != (row[1] == "has") {
				t.Errorf("it is not so that the %s SDK %s %q", language, row[1], row[2])
			}
		}
	}
}

func TestProvidersAreCleanAndRepeatable(t *testing.T) {
	for _, schema := range providers(t) {
		t.Run(filepath.Base(schema), func(t *testing.T) {
			t.Setenv("GOMAXPROCS", "8")
			files := golden.Read(t, generate(t, schema))
			for path, content := range files {
				for _, tag := range []string{"<span pulumi-lang-", "PulumiCodeChooser", "{{% ", "<break>"} {
					if strings.Contains(content, tag) {
						t.Errorf("%s holds %s", path, tag)
					}
				}
			}
			t.Setenv("GOMAXPROCS", "1")
			if !maps.Equal(files, golden.Read(t, generate(t, schema))) {
				t.Error("the output is different on one core")
			}
		})
	}
}

func TestASubsetIsSmallAndCompiles(t *testing.T) {
	github := schemas(t, "providers/github-*.json")[0]
	subset := toolchain.Generate(t, github, "--include", "github:*:Team", "--include", "github:*:getRepository")
	whole := generate(t, github)
	for _, language := range toolchain.Languages {
		if part, full := size(t, subset, language), size(t, whole, language); part*10 > full {
			t.Errorf("%s: the subset has %d of %d bytes, which is over a tenth", language, part, full)
		}
	}
	toolchain.MustCompile(t, subset)
}

func size(t *testing.T, out, language string) int {
	t.Helper()
	total := 0
	for _, content := range golden.Read(t, filepath.Join(out, language)) {
		total += len(content)
	}
	return total
}
