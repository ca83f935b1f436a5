package trace

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// labeler gives causes to the lines by which a file's old and new declarations differ.
type labeler struct {
	*diff.Explainer
	before, after marked
	// always are causes of every line: those of the stages that could not be planned.
	always []string
}

// changedLine is a line that an edit removes or adds.
type changedLine struct {
	diff.Line
	index    int
	identity diff.Identity
	// isEcho is set if the other version has the line too, so that it only moved, was realigned or got a comma.
	// A blank line counts as one.
	isEcho bool
	causes []string
}

func (l *labeler) label(edits []filediff.Edit) labels {
	var groups [][]*changedLine
	for _, group := range filediff.Group(edits) {
		groups = append(groups, l.linesOf(group))
	}
	if len(groups) == 0 {
		groups = append(groups, []*changedLine{l.frameOfEmptyFile()})
	}
	all := slices.Concat(groups...)
	l.findEchoes(all)
	l.findMissingForms(all)
	l.narrowMentions(all)

	result := labels{removed: make([]label, len(l.before.marks)), added: make([]label, len(l.after.marks))}
	result.whole = diff.Union(l.explainAll(groups), l.always)
	isModified := l.before.Text != nil && l.after.Text != nil
	for _, line := range all {
		if line.causes != nil && line.index >= 0 {
			result.side(line.IsNew)[line.index] = label{
				causes:    diff.Union(line.causes, l.always),
				declares:  l.declares(line),
				isComment: isModified && (line.Topic == printer.Comment || l.isBlank(line)),
			}
		}
	}
	return result
}

func (l *labeler) declares(line *changedLine) bool {
	return !line.isEcho && line.Role != api.Frame && line.Topic != printer.Comment && !l.isBlank(line)
}

func (l *labeler) isBlank(line *changedLine) bool {
	return strings.TrimSpace(l.side(line.IsNew).Lines()[line.index]) == ""
}

func (l labels) side(isNew bool) []label {
	if isNew {
		return l.added
	}
	return l.removed
}

func (l *labeler) side(isNew bool) marked {
	if isNew {
		return l.after
	}
	return l.before
}

func (l *labeler) linesOf(edits []filediff.Edit) []*changedLine {
	var lines []*changedLine
	add := func(isNew bool, start, end int) {
		marks := l.side(isNew).marks
		block := make([]changedLine, end-start)
		for i := range block {
			if i > 0 && marks[start+i] == marks[start+i-1] {
				block[i] = block[i-1]
			} else {
				block[i].Line = diff.Line{Mark: marks[start+i], IsNew: isNew}
				block[i].identity = l.Identify(marks[start+i].Key)
			}
			block[i].index = start + i
			lines = append(lines, &block[i])
		}
	}
	for _, edit := range edits {
		add(false, edit.OldStart, edit.OldEnd)
		add(true, edit.NewStart, edit.NewEnd)
	}
	return lines
}

// frameOfEmptyFile stands for a file that came or went and has no line.
func (l *labeler) frameOfEmptyFile() *changedLine {
	isNew := l.after.Text != nil
	return &changedLine{Line: diff.Line{Mark: l.side(isNew).frame, IsNew: isNew}, index: -1}
}

// explainAll gives causes to the lines of each hunk, and returns those of the file's code.
func (l *labeler) explainAll(groups [][]*changedLine) []string {
	var ofCode causeSet
	var framing [][]*changedLine
	for _, group := range groups {
		isFraming := !slices.ContainsFunc(group, func(line *changedLine) bool {
			return line.Role != api.Frame || len(line.Mentions) > 0
		})
		if isFraming {
			framing = append(framing, group)
			continue
		}
		l.explain(group)
		for _, line := range group {
			if l.declares(line) {
				ofCode.add(line.causes)
			}
		}
	}
	// A hunk that names no element, such as the import of a helper, comes with the code in the rest of the file.
	if ofCode.list != nil {
		return ofCode.list
	}
	for _, group := range framing {
		ofCode.add(l.explain(group))
	}
	if ofCode.list == nil {
		return l.OfPackage()
	}
	return ofCode.list
}

// explain gives causes to the lines of one hunk, and returns them all. It tries the surest way first.
func (l *labeler) explain(lines []*changedLine) []string {
	changed := slices.DeleteFunc(slices.Clone(lines), func(line *changedLine) bool { return line.isEcho })
	causes := ask(changed, l.Direct)
	rest := slices.DeleteFunc(changed, func(line *changedLine) bool {
		return line.causes != nil || causes != nil && !l.declares(line)
	})
	causes = diff.Union(causes, ask(rest, func(line diff.Line) []string { return l.Indirect(line, causes) }))
	if causes == nil {
		causes = ask(lines, l.Direct)
	}
	if causes == nil {
		causes = ask(lines, func(line diff.Line) []string { return l.Indirect(line, nil) })
	}
	if causes == nil {
		causes = ask(lines, l.Neighbours)
	}
	if causes == nil {
		return nil
	}
	// Blank lines, braces and echoes go with the line before them.
	previous := lines[slices.IndexFunc(lines, func(line *changedLine) bool { return line.causes != nil })].causes
	for _, line := range lines {
		if line.causes == nil {
			line.causes = previous
		}
		previous = line.causes
	}
	return causes
}

// ask gives each line the causes that a function finds, and returns them all.
func ask(lines []*changedLine, explain func(diff.Line) []string) []string {
	var all causeSet
	var previous *changedLine
	for _, line := range lines {
		if previous != nil && previous.isLike(line) {
			line.causes = previous.causes
			continue
		}
		line.causes = explain(line.Line)
		all.add(line.causes)
		previous = line
	}
	return all.list
}

// isLike reports whether two lines must have the same causes.
func (a *changedLine) isLike(b *changedLine) bool {
	return a.Key == b.Key && a.Topic == b.Topic && slices.Equal(a.Mentions, b.Mentions) && a.IsNew == b.IsNew
}
