// Package cases_test checks each row of the tables in testdata/cases.
package cases_test

import (
	"os"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func casePath(folder, name string) string { return toolchain.Repo("testdata", "cases", folder, name) }

// rows returns the rows of a table of expected values, without its header.
func rows(t *testing.T, folder string) [][]string {
	t.Helper()
	content, err := os.ReadFile(casePath(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for line := range strings.Lines(string(content)) {
		table = append(table, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	if len(table) < 2 {
		t.Fatalf("%s/expected.tsv has no rows", folder)
	}
	return table[1:]
}
