package check

import "github.com/sdkgen/sdkgen/internal/core/suggest"

// maxHints is how many missing names get a suggestion, because each suggestion has to read all the keys of a map.
const maxHints = 50

// hintAmong suggests one of a map's keys in place of a word. Computing edit distances is slow, so it considers only
// the keys that differ from the word by a few characters in one place.
func hintAmong[T any](word string, known map[string]T) string {
	const slack = 3
	var candidates []string
	for name := range known {
		gap := len(name) - len(word)
		if -slack <= gap && gap <= slack && sharedEnds(name, word) >= len(word)-slack {
			candidates = append(candidates, name)
		}
	}
	return suggest.Hint(word, candidates)
}

// sharedEnds counts the bytes that two texts have in common at their starts and at their ends.
func sharedEnds(a, b string) int {
	var start, end int
	shorter := min(len(a), len(b))
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}
