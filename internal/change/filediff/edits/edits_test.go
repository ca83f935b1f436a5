package edits

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBetween(t *testing.T) {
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
		if d := cmp.Diff(c.want, Between(strings.Split(c.before, ""), strings.Split(c.after, ""))); d != "" {
			t.Errorf("%q to %q (-want +got):\n%s", c.before, c.after, d)
		}
	}
}

// cost checks that the edits turn before into after, and returns how many elements they remove and add.
func cost(t *testing.T, before, after []string) int {
	t.Helper()
	var rebuilt []string
	total, done := 0, 0
	for _, e := range Between(before, after) {
		rebuilt = append(append(rebuilt, before[done:e.OldStart]...), after[e.NewStart:e.NewEnd]...)
		total, done = total+e.OldEnd-e.OldStart+e.NewEnd-e.NewStart, e.OldEnd
	}
	if !slices.Equal(append(rebuilt, before[done:]...), after) {
		t.Fatalf("the edits do not turn %d elements into the other %d", len(before), len(after))
	}
	return total
}

func leastCost(a, b []string) int {
	common := make([]int, len(b)+1)
	for i := range a {
		diagonal := 0
		for j := range b {
			if a[i] == b[j] {
				diagonal++
			}
			diagonal, common[j+1] = common[j+1], max(diagonal, common[j], common[j+1])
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
		a, b := draw(random, random.IntN(40), distinct), draw(random, random.IntN(40), distinct)
		inBoth := func(element string) bool { return slices.Contains(a, element) && slices.Contains(b, element) }
		rewritten := slices.ContainsFunc(slices.Concat(a, b), func(element string) bool { return !inBoth(element) })
		if got, want := cost(t, a, b), leastCost(a, b); got != want && !rewritten {
			t.Fatalf("%v to %v: cost %d, want %d", a, b, got, want)
		}
	}
}

func TestCommonLineInARewrittenBlockIsNotKept(t *testing.T) {
	// The shortest edit keeps the one ".", and costs 15.
	if got := cost(t, strings.Split("abcd.efgh", ""), strings.Split("........", "")); got != 17 {
		t.Errorf("cost %d, want 17", got)
	}
}

func TestManyChangesInALargeFile(t *testing.T) {
	before := draw(rand.New(rand.NewPCG(3, 4)), 200_000, 5000)
	var after []string
	for i, line := range before {
		if i%50 != 0 {
			after = append(after, line)
		}
	}
	if got, want := cost(t, before, after), len(before)-len(after); got != want {
		t.Errorf("cost %d, want %d", got, want)
	}
}

func TestUnrelatedSequencesStayNearTheShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, lengths := range [][2]int{{2000, 2000}, {3000, 100}, {100, 3000}} {
		a, b := draw(random, lengths[0], 20), draw(random, lengths[1], 20)
		if got, least := cost(t, a, b), leastCost(a, b); got > least+least/20 {
			t.Errorf("lengths %v: cost %d, and the least is %d", lengths, got, least)
		}
	}
}
