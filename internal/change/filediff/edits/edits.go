// Package edits finds what was removed from one sequence and added to make another.
//
// Its counts are those of git's default diff. That is Myers' algorithm, which finds the shortest
// edit, with shortcuts that bound its time on sequences that differ widely. The shortcuts change the
// counts, so they have git's thresholds here. Libraries that cut the search short in other ways
// count several times too many lines in a large file with many changes.
package edits

import "math/bits"

// An Edit replaces old[OldStart:OldEnd] by new[NewStart:NewEnd].
type Edit struct{ OldStart, OldEnd, NewStart, NewEnd int }

// Between returns the edits that turn before into after, in order. No two of them touch.
func Between(before, after []string) []Edit {
	ids := make(map[string]int32, len(before))
	a, b := newSide(before, ids), newSide(after, ids)
	head, tail := commonEnds(a.ids, b.ids)
	inA, inB := a.tally(len(ids)), b.tally(len(ids))
	a.keepCandidates(head, len(a.ids)-tail, inB)
	b.keepCandidates(head, len(b.ids)-tail, inA)
	newSearch(a, b).solve(box{0, len(a.candidates), 0, len(b.candidates)}, false)
	return collect(a.changed, b.changed)
}

// side is one sequence, with a number in place of each distinct element.
type side struct {
	ids     []int32
	changed []bool
	// candidates are the ids that the search tries to match, and origins their places in ids.
	candidates, origins []int32
}

func newSide(elements []string, ids map[string]int32) *side {
	s := &side{ids: make([]int32, len(elements)), changed: make([]bool, len(elements))}
	for i, element := range elements {
		id, known := ids[element]
		if !known {
			id = int32(len(ids))
			ids[element] = id
		}
		s.ids[i] = id
	}
	return s
}

func (s *side) tally(distinct int) []int32 {
	counts := make([]int32, distinct)
	for _, id := range s.ids {
		counts[id]++
	}
	return counts
}

func commonEnds(a, b []int32) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for tail < shorter-head && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

const (
	// An element is common if the other side has it about as often as the root of this side's length, or this often.
	alwaysCommon = 1024
	// neighbourhood is how far to look, each way, to see whether a common element is in a rewritten block.
	neighbourhood = 100
)

// keepCandidates marks as changed the elements of ids[from:to] that the other side lacks, and the
// common ones, such as blank lines, that stand in a block of those. The rest are left to the search.
func (s *side) keepCandidates(from, to int, inOther []int32) {
	common := int32(min(roughRoot(len(s.ids)), alwaysCommon))
	look := func(at, step int) (lacking, commons int) {
		for i := at + step; from <= i && i < to && (i-at)*step <= neighbourhood; i += step {
			switch count := inOther[s.ids[i]]; {
			case count == 0:
				lacking++
			case count >= common:
				commons++
			default:
				return lacking, commons
			}
		}
		return lacking, commons
	}
	inRewrittenBlock := func(at int) bool {
		lackingAbove, commonAbove := look(at, -1)
		if lackingAbove == 0 {
			return false
		}
		lackingBelow, commonBelow := look(at, +1)
		return lackingBelow > 0 && lackingAbove+lackingBelow > 3*(commonAbove+commonBelow+2)
	}
	for i := from; i < to; i++ {
		if count := inOther[s.ids[i]]; count == 0 || count >= common && inRewrittenBlock(i) {
			s.changed[i] = true
			continue
		}
		s.candidates = append(s.candidates, s.ids[i])
		s.origins = append(s.origins, int32(i))
	}
}

func (s *side) markCandidates(from, to int) {
	for _, origin := range s.origins[from:to] {
		s.changed[origin] = true
	}
}

// roughRoot is the least power of two above the square root of n.
func roughRoot(n int) int { return 1 << ((bits.Len(uint(n)) + 1) / 2) }

func collect(removed, added []bool) []Edit {
	var edits []Edit
	for i, j := 0, 0; i < len(removed) || j < len(added); i, j = i+1, j+1 {
		edit := Edit{OldStart: i, NewStart: j}
		for i < len(removed) && removed[i] {
			i++
		}
		for j < len(added) && added[j] {
			j++
		}
		if edit.OldEnd, edit.NewEnd = i, j; i > edit.OldStart || j > edit.NewStart {
			edits = append(edits, edit)
		}
	}
	return edits
}
