// Package sdk_test checks SDKs against the corpus: released providers, and one schema for each
// feature of the format.
package sdk_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var all = flag.Bool("all", false, "compile every provider, and check parity on both versions of each")

// schemas returns the files that match patterns under the corpus's schemas folder.
func schemas(t *testing.T, patterns ...string) []string {
	t.Helper()
	var paths []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(filepath.Join(toolchain.Shared(t, "schemas"), pattern))
		if len(matches) == 0 {
			t.Fatalf("the corpus has no %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths
}

// providers returns the last version of each provider, or with -all every version.
func providers(t *testing.T) []string {
	t.Helper()
	var paths []string
	for _, path := range schemas(t, "providers/*.json") {
		name := path[:strings.LastIndexByte(path, '-')+1]
		if last := len(paths) - 1; !*all && last >= 0 && strings.HasPrefix(paths[last], name) {
			paths = paths[:last]
		}
		paths = append(paths, path)
	}
	return paths
}

// generate writes a schema's SDKs to a folder with the schema's name, so that failures show which schema it was.
func generate(t *testing.T, schema string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), filepath.Base(schema))
	toolchain.Run(t, "", toolchain.Gen(t), "sdk", schema, "--out", out,
		"--schema-dir", toolchain.Shared(t, "schemas", "external"))
	return out
}
