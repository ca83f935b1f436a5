package filediff

import (
	"math"
	"strings"
)

// maxSlide bounds how far up a block is tried.
const maxSlide = 100

// align moves blocks that were only added, or only removed, to where a person would put them. Such a
// block can often slide: a new member may as well start at the end of the one above as at its own
// first line. The counts stay the same.
func align(changes []Edit, a, b []string) []Edit {
	aligned := changes[:0]
	for i, change := range changes {
		top := 0
		bottom := len(a)
		if len(aligned) > 0 {
			top = aligned[len(aligned)-1].OldEnd
		}
		if i+1 < len(changes) {
			bottom = changes[i+1].OldStart
		}
		shift := 0
		if up, down := change.OldStart-top, bottom-change.OldEnd; change.OldStart == change.OldEnd {
			shift = bestShift(b, change.NewStart, change.NewEnd, up, down)
		} else if change.NewStart == change.NewEnd {
			shift = bestShift(a, change.OldStart, change.OldEnd, up, down)
		}
		change = Edit{
			OldStart: change.OldStart + shift, OldEnd: change.OldEnd + shift,
			NewStart: change.NewStart + shift, NewEnd: change.NewEnd + shift,
		}
		if len(aligned) > 0 && change.OldStart == top {
			previous := &aligned[len(aligned)-1]
			previous.OldEnd = change.OldEnd
			previous.NewEnd = change.NewEnd
			continue
		}
		aligned = append(aligned, change)
	}
	return aligned
}

// bestShift returns how far to move lines[start:end], given the room above and below.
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
		// It joins the change above.
		return highest
	case lowest == down && end+down < len(lines):
		return lowest
	}
	best := 0
	least := math.MaxInt
	for shift := highest; shift <= lowest; shift++ {
		if cost := seamCost(lines, start+shift) + seamCost(lines, end+shift); cost <= least {
			best = shift
			least = cost
		}
	}
	return best
}

// seamCost is low where something new starts at lines[at]: after a blank line, and not far indented.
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
