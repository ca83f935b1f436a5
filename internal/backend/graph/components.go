// Package graph holds the graph algorithms that back ends share.
package graph

import "slices"

// Components returns the strongly connected components that the roots lead to, each after the components
// that it leads to. It is Tarjan's algorithm, and takes linear time.
func Components[Node comparable](roots []Node, next func(Node) []Node) [][]Node {
	s := componentSearch[Node]{next: next, order: map[Node]int{}, placed: map[Node]bool{}}
	for _, root := range roots {
		if s.order[root] == 0 {
			s.visit(root)
		}
	}
	return s.found
}

type componentSearch[Node comparable] struct {
	next func(Node) []Node
	// order counts the nodes from 1, as they are first met.
	order map[Node]int
	// pending are the nodes that have been met, and not yet placed in a component.
	pending []Node
	placed  map[Node]bool
	found   [][]Node
}

// visit returns the order of the earliest pending node that a node leads to.
func (s *componentSearch[Node]) visit(node Node) int {
	start := len(s.pending)
	earliest := len(s.order) + 1
	s.order[node] = earliest
	s.pending = append(s.pending, node)
	for _, to := range s.next(node) {
		if s.order[to] == 0 {
			earliest = min(earliest, s.visit(to))
		} else if !s.placed[to] {
			earliest = min(earliest, s.order[to])
		}
	}
	if earliest == s.order[node] {
		component := slices.Clone(s.pending[start:])
		for _, member := range component {
			s.placed[member] = true
		}
		s.pending = s.pending[:start]
		s.found = append(s.found, component)
	}
	return earliest
}
