package graph

import (
	"fmt"
	"testing"
)

func TestComponentsAsksForEachNodeOnce(t *testing.T) {
	asked := 0
	// 0 to 2 and 3 to 5 are rings, and the first leads to the second.
	edges := [][]int{{1, 3}, {2}, {0, 4}, {4}, {5}, {3}}
	found := Components([]int{0, 1, 5}, func(node int) []int {
		asked++
		return edges[node]
	})
	if got := fmt.Sprint(found); got != "[[4 5 3] [0 1 2]]" || asked != len(edges) {
		t.Errorf("got %s, after asking %d times", got, asked)
	}
}
