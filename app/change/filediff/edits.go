package filediff

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/rogpeppe/go-internal/diff"
)

// An Edit replaces old[OldStart:OldEnd] by new[NewStart:NewEnd].
type Edit struct{ OldStart, OldEnd, NewStart, NewEnd int }

func (e Edit) size() int { return e.OldEnd - e.OldStart + e.NewEnd - e.NewStart }

// moved returns the edit with offsets added to its positions.
func (e Edit) moved(oldOffset, newOffset int) Edit {
	return Edit{e.OldStart + oldOffset, e.OldEnd + oldOffset, e.NewStart + newOffset, e.NewEnd + newOffset}
}

const (
	// shortestReach is the total size of edits up to which package lcs finds the shortest. Past it,
	// that package soon gives up and replaces all that is left.
	shortestReach = 100
	// maxSplits bounds how often a part is split again, so that the time stays in line with the size.
	maxSplits = 8
)

// Edits returns the edits that turn before into after, in order. No two of them touch.
func Edits(before, after []string) []Edit { return editsOf(before, after, maxSplits) }

// editsOf finds the shortest edits if they are few. Otherwise it splits the lists with a patience diff,
// which is fast at any size but coarse, and then refines each of that diff's edits.
func editsOf(before, after []string, splits int) []Edit {
	var edits []Edit
	total := 0
	for _, d := range lcs.DiffLines(before, after) {
		edit := Edit{OldStart: d.Start, OldEnd: d.End, NewStart: d.ReplStart, NewEnd: d.ReplEnd}
		edits = appendEdit(edits, edit)
		total += edit.size()
	}
	if total < shortestReach || splits == 0 || len(before) == 0 || len(after) == 0 {
		return edits
	}
	coarse := patienceEdits(before, after)
	if coarse[0].size() == len(before)+len(after) {
		return edits // The lists have no line by which to split them.
	}
	edits = nil
	for _, part := range coarse {
		for _, edit := range editsOf(before[part.OldStart:part.OldEnd], after[part.NewStart:part.NewEnd], splits-1) {
			edits = appendEdit(edits, edit.moved(part.OldStart, part.NewStart))
		}
	}
	return edits
}

// appendEdit adds an edit to a list, and joins it to the last edit if the two touch.
func appendEdit(edits []Edit, edit Edit) []Edit {
	last := len(edits) - 1
	if last < 0 || edits[last].OldEnd != edit.OldStart {
		return append(edits, edit)
	}
	edits[last].OldEnd = edit.OldEnd
	edits[last].NewEnd = edit.NewEnd
	return edits
}

// patienceEdits calls a library that takes and gives only text. Each distinct element becomes a line with a number,
// so that no content can be mistaken for the syntax of a patch.
func patienceEdits(before, after []string) []Edit {
	numbers := map[string]int{}
	encode := func(elements []string) (text []byte) {
		for _, element := range elements {
			if numbers[element] == 0 {
				numbers[element] = len(numbers) + 1
			}
			text = strconv.AppendInt(text, int64(numbers[element]), 10)
			text = append(text, '\n')
		}
		return text
	}
	patch := diff.Diff("old", encode(before), "new", encode(after))
	_, hunks, _ := strings.Cut(string(patch), "+++ new\n")

	var edits []Edit
	var oldAt, newAt int
	for line := range strings.Lines(hunks) {
		switch Op(line[0]) {
		case Keep:
			oldAt++
			newAt++
		case Delete:
			edits = appendEdit(edits, Edit{oldAt, oldAt + 1, newAt, newAt})
			oldAt++
		case Insert:
			edits = appendEdit(edits, Edit{oldAt, oldAt, newAt, newAt + 1})
			newAt++
		default:
			// A hunk's header counts lines from 1. Neither list is empty, so each hunk has lines of both.
			_, _ = fmt.Sscanf(line, "@@ -%d,%d +%d", &oldAt, new(int), &newAt)
			oldAt--
			newAt--
		}
	}
	return edits
}
