// Package docs_test checks the reference docs of the schemas in the corpus.
package docs_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/internal/testkit/sitetest"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func generate(t *testing.T, schema, format string) golden.Tree {
	t.Helper()
	out := t.TempDir()
	toolchain.Run(t, "", toolchain.Gen(t), "docs", schema, "--out", out, "--format", format,
		"--schema-dir", toolchain.Shared(t, "schemas", "external"))
	return golden.Read(t, out)
}

func TestSitesHaveNoDeadLinkOrRawMarkup(t *testing.T) {
	for _, pattern := range []string{
		"providers/github-6.15.0.json", "providers/harness-0.7.4.json", "providers/kubernetes-*.json",
		"providers/docker-build-*.json", "providers/command-*.json", "providers/tls-*.json", "features/*.json",
	} {
		schemas, _ := filepath.Glob(filepath.Join(toolchain.Shared(t, "schemas"), pattern))
		if len(schemas) == 0 {
			t.Fatalf("the corpus has no %s", pattern)
		}
		for _, schema := range schemas {
			t.Run(filepath.Base(schema), func(t *testing.T) {
				t.Parallel()
				sitetest.Check(t, generate(t, schema, "html"))
				sitetest.Check(t, generate(t, schema, "markdown"))
			})
		}
	}
}
