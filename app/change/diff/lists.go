package diff

// filter returns the wanted items in a new slice.
func filter[T any](items []T, isWanted func(T) bool) []T {
	var wanted []T
	for _, item := range items {
		if isWanted(item) {
			wanted = append(wanted, item)
		}
	}
	return wanted
}

// groupBy puts the items that have the same key together. The groups, and the items in each, keep their order.
func groupBy[T any, K comparable](items []T, keyOf func(T) K) [][]T {
	var groups [][]T
	positions := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		position, known := positions[key]
		if !known {
			position = len(groups)
			positions[key] = position
			groups = append(groups, nil)
		}
		groups[position] = append(groups[position], item)
	}
	return groups
}
