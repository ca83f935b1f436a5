package sdk_test

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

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
		part := size(t, subset, language)
		full := size(t, whole, language)
		if part*10 > full {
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
