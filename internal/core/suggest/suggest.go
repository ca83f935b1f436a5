// Package suggest finds what a user may have meant by a word that matches nothing.
package suggest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// Near returns at most limit candidates that are a few edits from word, nearest first.
func Near(word string, candidates []string, limit int) []string {
	reach := max(2, len(word)/4)
	distances := map[string]int{}
	var near []string
	for _, candidate := range candidates {
		distance := levenshtein.Distance(strings.ToLower(word), strings.ToLower(candidate), nil)
		if distance <= reach && distance < len(word) {
			distances[candidate] = distance
			near = append(near, candidate)
		}
	}
	slices.SortFunc(near, func(a, b string) int {
		return cmp.Or(cmp.Compare(distances[a], distances[b]), cmp.Compare(a, b))
	})
	return near[:min(limit, len(near))]
}

// Hint returns `; did you mean "x"?` to end a message with, or "" if nothing is near.
func Hint(word string, candidates []string) string {
	if near := Near(word, candidates, 1); len(near) > 0 {
		return `; did you mean "` + near[0] + `"?`
	}
	return ""
}
