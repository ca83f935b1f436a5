package filediff

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		before, after string
		want          []Edit
	}{
		{"", "", nil},
		{"abc", "abc", nil},
		{"", "ab", []Edit{{0, 0, 0, 2}}},
		{"ab", "", []Edit{{0, 2, 0, 0}}},
		{"abc", "axc", []Edit{{1, 2, 1, 2}}},
		{"abcd", "bcda", []Edit{{0, 1, 0, 0}, {4, 4, 3, 4}}},
	} {
		got := Edits(strings.Split(c.before, ""), strings.Split(c.after, ""))
		if d := cmp.Diff(c.want, got); d != "" {
			t.Errorf("%q to %q (-want +got):\n%s", c.before, c.after, d)
		}
	}
}

// cost checks that the edits turn before into after, and returns how many elements they remove and add.
func cost(t *testing.T, before, after []string) int {
	t.Helper()
	var rebuilt []string
	total := 0
	done := 0
	for _, e := range Edits(before, after) {
		rebuilt = append(rebuilt, before[done:e.OldStart]...)
		rebuilt = append(rebuilt, after[e.NewStart:e.NewEnd]...)
		total += e.OldEnd - e.OldStart + e.NewEnd - e.NewStart
		done = e.OldEnd
	}
	if !slices.Equal(append(rebuilt, before[done:]...), after) {
		t.Fatalf("the edits do not turn %d elements into the other %d", len(before), len(after))
	}
	return total
}

// leastCost returns the cost of the shortest edits, from the length of the longest common subsequence.
func leastCost(a, b []string) int {
	common := make([]int, len(b)+1)
	for i := range a {
		diagonal := 0
		for j := range b {
			if a[i] == b[j] {
				diagonal++
			}
			above := common[j+1]
			common[j+1] = max(diagonal, common[j], above)
			diagonal = above
		}
	}
	return len(a) + len(b) - 2*common[len(b)]
}

func draw(random *rand.Rand, length, distinct int) []string {
	elements := make([]string, length)
	for i := range elements {
		elements[i] = strconv.Itoa(random.IntN(distinct))
	}
	return elements
}

func TestSmallEditsAreShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		distinct := 1 + random.IntN(6)
		a := draw(random, random.IntN(40), distinct)
		b := draw(random, random.IntN(40), distinct)
		got := cost(t, a, b)
		if want := leastCost(a, b); got != want {
			t.Fatalf("%v to %v: cost %d, want %d", a, b, got, want)
		}
	}
}

func TestManyChangesInALargeFile(t *testing.T) {
	before := draw(rand.New(rand.NewPCG(3, 4)), 200_000, 500_000)
	var after []string
	for i, line := range before {
		if i%50 != 0 {
			after = append(after, line)
		}
	}
	got := cost(t, before, after)
	if want := len(before) - len(after); got != want {
		t.Errorf("cost %d, want %d", got, want)
	}
}

func TestAnyEditsAreRightAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		distinct := []int{3, 100, 5000}[random.IntN(3)]
		a := draw(random, random.IntN(2000), distinct)
		b := draw(random, random.IntN(2000), distinct)
		cost(t, a, b)
		edits := Edits(a, b)
		for i := 1; i < len(edits); i++ {
			if edits[i].OldStart <= edits[i-1].OldEnd || edits[i].NewStart <= edits[i-1].NewEnd {
				t.Fatalf("%v touches %v", edits[i-1], edits[i])
			}
		}
	}
}
