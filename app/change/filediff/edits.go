package filediff

import (
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// An Edit replaces old[OldStart:OldEnd] by new[NewStart:NewEnd].
type Edit struct{ OldStart, OldEnd, NewStart, NewEnd int }

const (
	// libraryReach is the size of edit up to which the library finds the shortest. Past it, the
	// library soon gives up, and replaces all that is left.
	libraryReach = 100
	// maxSplits bounds how often a part is split again, so that the time stays in line with the size.
	maxSplits = 8
)

// Edits returns those that turn before into after, in order. No two of them touch.
func Edits(before, after []string) []Edit {
	e := editor{before: before, after: after}
	e.compare(Edit{0, len(before), 0, len(after)}, maxSplits)
	return e.edits
}

type editor struct {
	before, after []string
	edits         []Edit
}

// compare gives the library a part whole. If that is beyond its reach, it gives it the pieces between anchors.
func (e *editor) compare(part Edit, splits int) {
	a := e.before[part.OldStart:part.OldEnd]
	b := e.after[part.NewStart:part.NewEnd]
	found := lcs.DiffLines(a, b)
	size := 0
	for _, d := range found {
		size += d.End - d.Start + d.ReplEnd - d.ReplStart
	}
	var cuts [][2]int
	if size >= libraryReach && splits > 0 {
		cuts = anchors(a, b)
	}
	if len(cuts) == 0 {
		for _, d := range found {
			e.add(Edit{part.OldStart + d.Start, part.OldStart + d.End, part.NewStart + d.ReplStart, part.NewStart + d.ReplEnd})
		}
		return
	}
	piece := Edit{OldStart: part.OldStart, NewStart: part.NewStart}
	for _, cut := range append(cuts, [2]int{len(a), len(b)}) {
		piece.OldEnd = part.OldStart + cut[0]
		piece.NewEnd = part.NewStart + cut[1]
		if piece.OldEnd > piece.OldStart || piece.NewEnd > piece.NewStart {
			e.compare(piece, splits-1)
		}
		piece.OldStart, piece.NewStart = piece.OldEnd+1, piece.NewEnd+1
	}
}

func (e *editor) add(edit Edit) {
	if last := len(e.edits) - 1; last >= 0 && e.edits[last].OldEnd == edit.OldStart {
		e.edits[last].OldEnd = edit.OldEnd
		e.edits[last].NewEnd = edit.NewEnd
	} else {
		e.edits = append(e.edits, edit)
	}
}

// anchors returns the places, in a and in b, of the most lines that each has once and in the same order.
func anchors(a, b []string) [][2]int {
	type tally struct{ inA, inB, placeInB int }
	tallies := make(map[string]tally, len(a))
	for _, line := range a {
		tallies[line] = tally{inA: tallies[line].inA + 1}
	}
	for j, line := range b {
		if t := tallies[line]; t.inA == 1 {
			tallies[line] = tally{1, t.inB + 1, j}
		}
	}
	// ends[n] is the last link of the run of n+1 lines that ends soonest in b.
	var ends []*link
	for i, line := range a {
		if t := tallies[line]; t.inA == 1 && t.inB == 1 {
			n, _ := slices.BinarySearchFunc(ends, t.placeInB, func(end *link, j int) int { return end.place[1] - j })
			next := &link{place: [2]int{i, t.placeInB}}
			if n > 0 {
				next.previous = ends[n-1]
			}
			if n == len(ends) {
				ends = append(ends, nil)
			}
			ends[n] = next
		}
	}
	places := make([][2]int, len(ends))
	if n := len(ends) - 1; n >= 0 {
		for at := ends[n]; at != nil; at, n = at.previous, n-1 {
			places[n] = at.place
		}
	}
	return places
}

type link struct {
	place    [2]int
	previous *link
}
