package diff_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
)

var (
	releasesSeed = flag.Uint64("releases-seed", 1, "the seed of the first random package that goes through releases")
	packageCount = flag.Uint64("packages", 3, "how many random packages go through releases")
)

func TestReleasesOfAdditionsBreakNothingWithALock(t *testing.T) {
	for seed := *releasesSeed; seed < *releasesSeed+*packageCount; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			var released diff.Side
			var lockText string
			for i, text := range awkward.Releases(seed, 11) {
				next := difftest.Locked(t, text, lockText)
				if i > 0 {
					for _, change := range harmful(diff.Compare(released, next)) {
						t.Errorf("release %d: %s %v: %s", i, change.Token, change.Languages, change.Message)
					}
				}
				released = next
				lockText = lockWithoutChange(t, next, text, lockText)
			}
		})
	}
}

// The test above would pass for nothing if these releases were harmless anyway.
func TestReleasesOfAdditionsBreakProgramsWithoutALock(t *testing.T) {
	releases := awkward.Releases(2, 11)
	result := diff.Compare(difftest.Locked(t, releases[0], ""), difftest.Locked(t, releases[10], ""))
	for _, rule := range []string{"name-changed", "parameters-shifted", "output-made-required"} {
		if !slices.ContainsFunc(result.Changes, func(c diff.Change) bool { return c.Rule.ID == rule }) {
			t.Errorf("there is no %s", rule)
		}
	}
}

func harmful(result *diff.Result) []diff.Change {
	return slices.Concat(result.Of(diff.Breaking), result.Of(diff.Risky))
}

// lockWithoutChange returns the next lock. It checks that this changes no SDK, and that locking again changes nothing.
func lockWithoutChange(t *testing.T, side diff.Side, schemaText, earlier string) string {
	t.Helper()
	lockText := difftest.Record(t, side, earlier)
	locked := difftest.Locked(t, schemaText, lockText)
	for i, planned := range locked.Plans {
		want := schematest.Print(side.Plans[i].Files)
		got := schematest.Print(planned.Files)
		if len(got) != len(want) {
			t.Fatalf("locking changes the number of %s files from %d to %d", planned.Name, len(want), len(got))
		}
		for path := range want {
			if got[path] != want[path] {
				t.Fatalf("locking changes %s of %s: %s", path, planned.Name, firstDifference(want[path], got[path]))
			}
		}
	}
	if again := difftest.Record(t, locked, lockText); again != lockText {
		t.Fatalf("locking twice changes the lock: %s", firstDifference(lockText, again))
	}
	return lockText
}

func firstDifference(before, after string) string {
	oldLines := strings.Split(before, "\n")
	newLines := strings.Split(after, "\n")
	at := 0
	for at < min(len(oldLines), len(newLines))-1 && oldLines[at] == newLines[at] {
		at++
	}
	return "\n- " + oldLines[at] + "\n+ " + newLines[at]
}
