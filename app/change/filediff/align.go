package filediff

import (
	"math"
	"strings"
)

// maxSlide bounds how far up a block is tried.
const maxSlide = 100

// align moves blocks that were only added, or only removed, to where a person would put them. Such a block can often
// slide: a new member may as well start at the closing brace of the member above. The counts of lines stay the same.
func align(edits []Edit, before, after []string) []Edit {
	aligned := edits[:0]
	for i, edit := range edits {
		roomAbove := edit.OldStart
		if len(aligned) > 0 {
			roomAbove -= aligned[len(aligned)-1].OldEnd
		}
		roomBelow := len(before) - edit.OldEnd
		if i+1 < len(edits) {
			roomBelow = edits[i+1].OldStart - edit.OldEnd
		}
		shift := 0
		if edit.OldStart == edit.OldEnd {
			shift = bestShift(after, edit.NewStart, edit.NewEnd, roomAbove, roomBelow)
		} else if edit.NewStart == edit.NewEnd {
			shift = bestShift(before, edit.OldStart, edit.OldEnd, roomAbove, roomBelow)
		}
		aligned = appendEdit(aligned, edit.moved(shift, shift))
	}
	return aligned
}

// bestShift returns how far to move lines[start:end] down, given the room above and below. A negative shift is up.
// It joins the block to a neighbouring edit if it can. Otherwise the cheapest seams win, and of equals the last.
func bestShift(lines []string, start, end, up, down int) int {
	highest := 0
	lowest := 0
	for -highest < min(up, maxSlide) && lines[start+highest-1] == lines[end+highest-1] {
		highest--
	}
	for lowest < min(down, maxSlide) && lines[start+lowest] == lines[end+lowest] {
		lowest++
	}
	switch {
	case -highest == up && up < start:
		return highest // The block joins the edit above.
	case lowest == down && end+down < len(lines):
		return lowest // The block joins the edit below.
	}
	best := 0
	least := math.MaxInt
	for shift := highest; shift <= lowest; shift++ {
		cost := seamCost(lines, start+shift) + seamCost(lines, end+shift)
		if cost <= least {
			best = shift
			least = cost
		}
	}
	return best
}

// seamCost rates lines[at] as the start of a block. It is low after a blank line, and at little indentation.
func seamCost(lines []string, at int) int {
	if at == len(lines) {
		return 0
	}
	const continuing = 4
	text := strings.TrimLeft(lines[at], " \t")
	cost := len(lines[at]) - len(text)
	if text == "" || strings.ContainsAny(text[:1], ")]}\r\n") {
		cost += 2 * continuing
	}
	if at > 0 && strings.TrimSpace(lines[at-1]) != "" {
		cost += continuing
	}
	return cost
}
