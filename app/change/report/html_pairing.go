package report

import (
	"slices"
	"strings"
)

const (
	// leastLikeness is how alike two lines must be for one to be shown as an edit of the other.
	leastLikeness = 0.4
	// leastPhrase is the number of bytes that lines of very different lengths must share.
	leastPhrase = 16
	// maxPairings is the most pairs of lines that are tried in one block. A larger block is paired by position.
	maxPairings = 10_000
	// likenessWidth is the number of bytes of a line by which it is judged.
	likenessWidth = 1000
)

// pairing is a removed line and the added line that it became, by their places in a block.
type pairing struct{ removed, added int }

// pairLines finds the removed lines that were edited into added ones. Of the pairings that keep both lists in order,
// it takes the one with the most [likeness] in all, unless the block exceeds [maxPairings].
func pairLines(removed, added []string) []pairing {
	if len(removed) == 0 || len(added) == 0 {
		return nil
	}
	a := vocabularies(removed)
	b := vocabularies(added)
	var pairs []pairing
	if len(a)*len(b) > maxPairings {
		for i := range min(len(a), len(b)) {
			if likeness(a[i], b[i]) > 0 {
				pairs = append(pairs, pairing{i, i})
			}
		}
		return pairs
	}
	// best[i][j] is the most likeness that the lines from a[i] and b[j] on can add up to.
	best := make([][]float64, len(a)+1)
	best[len(a)] = make([]float64, len(b)+1)
	for i := range slices.Backward(a) {
		best[i] = make([]float64, len(b)+1)
		for j := range slices.Backward(b) {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(a[i], b[j]))
		}
	}
	var i, j int
	for i < len(a) && j < len(b) {
		switch score := likeness(a[i], b[j]); {
		case score > 0 && best[i][j] == best[i+1][j+1]+score:
			pairs = append(pairs, pairing{i, j})
			i++
			j++
		case best[i][j] == best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return pairs
}

// vocabularies returns the sorted words of each line.
func vocabularies(lines []string) [][]string {
	sorted := make([][]string, len(lines))
	for i, line := range lines {
		sorted[i] = splitWords(line[:min(len(line), likenessWidth)])
		sorted[i] = slices.DeleteFunc(sorted[i], func(word string) bool { return strings.TrimSpace(word) == "" })
		slices.Sort(sorted[i])
	}
	return sorted
}

// likeness takes the sorted words of two lines. It returns the share of bytes in words that both have,
// or 0 if that share is too small. A line that was only lengthened or cut short counts as at least half alike,
// however much was added, if the two share [leastPhrase] bytes.
func likeness(a, b []string) float64 {
	var shared, onlyA, onlyB float64
	for len(a) > 0 || len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			onlyA += float64(len(a[0]))
			a = a[1:]
		case len(a) == 0 || b[0] < a[0]:
			onlyB += float64(len(b[0]))
			b = b[1:]
		default:
			shared += float64(len(a[0]))
			a = a[1:]
			b = b[1:]
		}
	}
	if onlyA+onlyB == 0 {
		return 1
	}
	share := 2 * shared / (2*shared + onlyA + onlyB)
	if shared >= leastPhrase {
		share = max(share, shared/(shared+min(onlyA, onlyB))/2)
	}
	if share < leastLikeness {
		return 0
	}
	return share
}
