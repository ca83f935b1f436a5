package trace

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
)

// history follows the lines of one file through its versions, as git blame does through commits.
type history struct {
	// A version is nil where the file is missing.
	first *filediff.Text
	steps []step
}

// step leads from one version of a file to the next, which differs.
type step struct {
	to    *filediff.Text
	edits []filediff.Edit
	labels
}

// labels has the causes of one step.
type labels struct {
	// removed and added have the labels of single lines, by their indexes in the two versions.
	// They are nil if all lines have the same label.
	removed, added []label
	// whole has the causes of every other changed line, and of a change that has no lines.
	whole []string
}

// label is what is known of one changed line. Its causes and declares are as in [filediff.Line].
type label struct {
	causes   []string
	declares bool
	// isComment marks a line that is known to be a comment, or blank.
	isComment bool
}

func (l labels) of(lines []label, index int) label {
	if index < len(lines) && lines[index].causes != nil {
		return lines[index]
	}
	return label{causes: l.whole}
}

func (h *history) latest() *filediff.Text {
	if len(h.steps) == 0 {
		return h.first
	}
	return h.steps[len(h.steps)-1].to
}

// step adds a version in which every changed line has the same causes.
func (h *history) step(to *filediff.Text, causes []string) {
	h.stepBy(to, func([]filediff.Edit) labels { return labels{whole: causes} })
}

func (h *history) stepBy(to *filediff.Text, label func([]filediff.Edit) labels) {
	if !h.latest().Equal(to) {
		edits := filediff.Diff(h.latest(), to)
		h.steps = append(h.steps, step{to: to, edits: edits, labels: label(edits)})
	}
}

// file compares the first version with the latest. It has no status if they are the same.
func (h *history) file(path string) filediff.File {
	last := h.latest()
	if h.first.Equal(last) {
		return filediff.File{Path: path}
	}
	edits := h.steps[0].edits
	if len(h.steps) > 1 {
		edits = filediff.Diff(h.first, last)
	}
	file := filediff.NewFile(path, h.first, last, edits)
	var causes causeSet
	for i := range file.Hunks {
		h.blame(&file.Hunks[i])
		causes.add(file.Hunks[i].Causes)
	}
	file.Causes = causes.list
	file.CommentOnly = len(file.Hunks) > 0 &&
		!slices.ContainsFunc(file.Hunks, func(h filediff.Hunk) bool { return !h.SameCode })
	// Scanning is slow, and is of no use where the marks tell each hunk of code from those of comments.
	if slices.ContainsFunc(file.Hunks, mayKeepCode) {
		file.FindComments(h.first, last)
	}
	if len(file.Hunks) == 0 {
		for _, s := range h.steps {
			file.Causes = diff.Union(file.Causes, s.whole)
		}
	}
	return file
}

func mayKeepCode(hunk filediff.Hunk) bool {
	return !hunk.SameCode && !slices.ContainsFunc(hunk.Lines, func(line filediff.Line) bool { return line.Declares })
}

// blame gives a hunk and its changed lines their causes.
func (h *history) blame(hunk *filediff.Hunk) {
	var changed []*filediff.Line
	var causes causeSet
	hunk.SameCode = true
	for at, line := range hunk.Numbered {
		if line.Op == filediff.Keep {
			continue
		}
		found := h.whyAdded(at.New)
		if line.Op == filediff.Delete {
			found = h.whyRemoved(at.Old)
		}
		line.Causes = found.causes
		line.Declares = found.declares
		hunk.SameCode = hunk.SameCode && found.isComment
		changed = append(changed, line)
		causes.add(line.Causes)
	}
	hunk.Causes = causes.list
	if hunk.Causes == nil && len(h.steps) > 1 {
		hunk.Causes = h.nearest(hunk)
	}
	// A line such as a lone brace can be paired in one way here and in another way by the steps.
	previous := hunk.Causes
	for _, line := range changed {
		if line.Causes == nil {
			line.Causes = previous
		}
		previous = line.Causes
	}
}

// nearest returns the causes of the changed line that is nearest to a hunk whose own lines no step has touched.
func (h *history) nearest(hunk *filediff.Hunk) []string {
	oldSize := len(h.first.Lines())
	newSize := len(h.latest().Lines())
	for distance := range max(oldSize, newSize) {
		for _, offset := range []int{distance, -distance} {
			causes := diff.Union(h.whyRemoved(hunk.OldStart+offset).causes, h.whyAdded(hunk.NewStart+offset).causes)
			if causes != nil {
				return causes
			}
		}
	}
	return nil
}

// whyRemoved follows a line of the first version forwards, to the step that removes it.
func (h *history) whyRemoved(index int) label {
	for _, s := range h.steps {
		next, isKept := forwards(s.edits, index)
		if !isKept {
			return s.of(s.removed, index)
		}
		index = next
	}
	return label{}
}

// whyAdded follows a line of the latest version backwards, to the step that added it.
func (h *history) whyAdded(index int) label {
	for _, s := range slices.Backward(h.steps) {
		previous, isKept := backwards(s.edits, index)
		if !isKept {
			return s.of(s.added, index)
		}
		index = previous
	}
	return label{}
}

// forwards returns the index that an old line has after some edits, and false if they remove it.
func forwards(edits []filediff.Edit, index int) (int, bool) {
	passed, _ := slices.BinarySearchFunc(edits, index+1, func(e filediff.Edit, i int) int { return e.OldStart - i })
	if passed == 0 {
		return index, true
	}
	last := edits[passed-1]
	return index + last.NewEnd - last.OldEnd, index >= last.OldEnd
}

// backwards returns the index that a new line had before some edits, and false if they added it.
func backwards(edits []filediff.Edit, index int) (int, bool) {
	passed, _ := slices.BinarySearchFunc(edits, index+1, func(e filediff.Edit, i int) int { return e.NewStart - i })
	if passed == 0 {
		return index, true
	}
	last := edits[passed-1]
	return index + last.OldEnd - last.NewEnd, index >= last.NewEnd
}
