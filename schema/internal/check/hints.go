package check

import "github.com/sdkgen/sdkgen/internal/core/suggest"

// maxHints is how many names may be missing from one map and still get a suggestion each, as
// every suggestion reads all the keys.
const maxHints = 50

// hintAmong suggests one of a map's keys. Edit distances are slow, so it takes them only for keys
// that are the word but for a few characters in one place.
func hintAmong[T any](word string, known map[string]T) string {
	const slack = 3
	var candidates []string
	for name := range known {
		if gap := len(name) - len(word); -slack <= gap && gap <= slack && sharedEnds(name, word) >= len(word)-slack {
			candidates = append(candidates, name)
		}
	}
	return suggest.Hint(word, candidates)
}

// sharedEnds counts the bytes that two texts have in common at their starts and at their ends.
func sharedEnds(a, b string) int {
	start := 0
	end := 0
	shorter := min(len(a), len(b))
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}
