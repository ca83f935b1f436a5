package lock_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

func schemaOf(resources ...string) string {
	text := "name: shop\nresources:\n"
	for _, name := range resources {
		text += fmt.Sprintf("  shop:index:%s: {inputProperties: {size: {type: integer}}}\n", name)
	}
	return text
}

// This uses git's own merge of lines, as a code host does. It knows nothing of the attribute merge=union.
func TestLocksWithNeighbouringAdditionsMerge(t *testing.T) {
	lockOf := func(earlier string, resources ...string) string {
		return difftest.Record(t, difftest.Locked(t, schemaOf(resources...), earlier), earlier)
	}
	base := lockOf("", "Bucket")
	for _, added := range [][2]string{{"Crate", "Crates"}, {"Zone", "ZoneA"}, {"Aa", "Ab"}, {"BucketAcl", "BucketLog"}} {
		dir := t.TempDir()
		ours := lockOf(base, "Bucket", added[0])
		theirs := lockOf(base, "Bucket", added[1])
		golden.Tree{"base": base, "ours": ours, "theirs": theirs}.Write(t, dir)

		merge := exec.CommandContext(t.Context(), "git", "merge-file", "--stdout", "ours", "base", "theirs")
		merge.Dir = dir
		merged, err := merge.Output()
		if err != nil {
			t.Fatalf("%v do not merge: %v", added, err)
		}
		if again := lockOf(string(merged), "Bucket", added[0], added[1]); again != string(merged) {
			t.Errorf("%v: locking changes the merged lock", added)
		}
		if count := strings.Count(string(merged), " in=size\n"); count != 3 {
			t.Errorf("%v: the merged lock has %d resources, want 3", added, count)
		}
	}
}
