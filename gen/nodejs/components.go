package nodejs

import "slices"

// components returns the strongly connected components that the roots lead to, each after all that it
// leads to. It is Tarjan's algorithm, and takes linear time.
func components(roots []any, next func(node any) []any) [][]any {
	s := componentSearch{next: next, order: map[any]int{}, placed: map[any]bool{}}
	for _, root := range roots {
		if s.order[root] == 0 {
			s.visit(root)
		}
	}
	return s.found
}

type componentSearch struct {
	next func(node any) []any
	// order counts the nodes from 1, as they are first met.
	order map[any]int
	// pending are the nodes that have been met, and not yet placed in a component.
	pending []any
	placed  map[any]bool
	found   [][]any
}

// visit returns the order of the earliest pending node that a node leads to.
func (s *componentSearch) visit(node any) int {
	start, earliest := len(s.pending), len(s.order)+1
	s.order[node], s.pending = earliest, append(s.pending, node)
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
		s.pending, s.found = s.pending[:start], append(s.found, component)
	}
	return earliest
}
