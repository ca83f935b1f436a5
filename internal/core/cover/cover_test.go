package cover

import (
	"strings"
	"testing"
)

func TestAll(t *testing.T) {
	for _, c := range []struct {
		some, candidates string
		want             bool
		comparisons      int
	}{
		{"a b c", "d c b a", true, 3},
		{"a B", "a b", true, 3},
		{"x a", "a b", false, 2},
	} {
		comparisons := 0
		got := All(strings.Fields(c.some), strings.Fields(c.candidates), strings.Clone, func(a, b string) bool {
			comparisons++
			return strings.EqualFold(a, b)
		})
		if got != c.want || comparisons != c.comparisons {
			t.Errorf("%+v: got %t after %d comparisons", c, got, comparisons)
		}
	}
}
