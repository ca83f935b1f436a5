package graph

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

const limit = 20

func partition(edges [][]int) map[int]string {
	nodes := make([]int, len(edges))
	for i := range nodes {
		nodes[i] = i
	}
	return Partition[int]{
		Next:   func(n int) []int { return edges[n] },
		Weight: func(int) int { return 1 },
		Key:    func(n int) string { return fmt.Sprint("node", n) },
		Limit:  limit,
	}.Pieces(nodes)
}

func TestPiecesHaveNoCycleAndKeepTheLimit(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		edges := make([][]int, 300)
		for from := 1; from < len(edges); from++ {
			for range random.IntN(3) {
				edges[from] = append(edges[from], random.IntN(from))
			}
			if from%50 == 0 {
				edges[from] = append(edges[from], from-1)
				edges[from-1] = append(edges[from-1], from)
			}
		}
		pieces := partition(edges)
		imports := map[string][]string{}
		sizes := map[string]int{}
		var names []string
		for from, all := range edges {
			names = append(names, pieces[from])
			sizes[pieces[from]]++
			if pieces[from] == "" || sizes[pieces[from]] > limit {
				t.Fatalf("seed %d: piece %q has %d nodes", seed, pieces[from], sizes[pieces[from]])
			}
			for _, to := range all {
				imports[pieces[from]] = append(imports[pieces[from]], pieces[to])
			}
		}
		if found := Components(names, func(name string) []string { return imports[name] }); len(found) != len(sizes) {
			t.Errorf("seed %d: pieces lead to each other: %v", seed, found)
		}
	}
}

func TestANewNodeMovesPartOfOnePieceAtMost(t *testing.T) {
	var edges [][]int
	for len(edges) < 400 {
		before := partition(edges)
		edges = append(edges, nil, []int{len(edges)}) // These are like a new type, and the one resource that uses it.
		after := partition(edges)
		left := map[string]bool{}
		for node, piece := range before {
			if after[node] != piece {
				left[piece] = true
			}
		}
		if last := len(edges) - 1; len(left) > 1 || after[last] != after[last-1] {
			t.Fatalf("with %d nodes, some left %v, and the new ones are in %s and %s",
				len(edges), left, after[last], after[last-1])
		}
	}
}

func TestAChainOfSharedNodesTakesFewPieces(t *testing.T) {
	edges := [][]int{nil, {0}}
	for n := 2; n < 100; n++ {
		edges = append(edges, []int{n - 1, n - 2})
	}
	names := map[string]bool{}
	for _, piece := range partition(edges) {
		names[piece] = true
	}
	if len(names) != 6 {
		t.Errorf("the pieces are %v", names)
	}
}
