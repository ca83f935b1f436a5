package trace

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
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

	result := labels{removed: map[int]label{}, added: map[int]label{}}
	result.whole = l.explainAll(groups)
	result.whole = diff.Union(result.whole, l.always)
	for _, line := range all {
		if line.causes != nil && line.index >= 0 {
			result.side(line.IsNew)[line.index] = label{
				causes:    diff.Union(line.causes, l.always),
				declares:  l.declares(line),
				isComment: l.before.Text != nil && l.after.Text != nil && (line.Topic == printer.Comment || l.isBlank(line)),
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

func (l labels) side(isNew bool) map[int]label {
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
		for index := start; index < end; index++ {
			mark := l.side(isNew).marks[index]
			line := diff.Line{Mark: *mark, IsNew: isNew}
			lines = append(lines, &changedLine{Line: line, index: index, identity: l.Identify(mark.Key)})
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

// findEchoes looks for each changed line among the other version's lines of the same declaration.
// A diff often takes the end of one declaration for the end of the next, and such lines say nothing of the cause.
func (l *labeler) findEchoes(lines []*changedLine) {
	type content struct {
		identity diff.Identity
		text     uint64
	}
	if l.before.Text == nil || l.after.Text == nil {
		return
	}
	isChanged := map[diff.Identity]bool{}
	for _, line := range lines {
		isChanged[line.identity] = true
	}
	// surplus is how many more of each line the new version has.
	surplus := map[content]int{}
	for _, isNew := range []bool{false, true} {
		for index, identity := range l.identities(isNew) {
			if isChanged[identity] {
				surplus[content{identity, bare(l.side(isNew).Lines()[index])}] += sign(isNew)
			}
		}
	}
	for _, line := range lines {
		text := bare(l.side(line.IsNew).Lines()[line.index])
		line.isEcho = text == 0 || surplus[content{line.identity, text}]*sign(line.IsNew) <= 0
	}
}

func sign(isNew bool) int {
	if isNew {
		return 1
	}
	return -1
}

// bare returns a hash of a line without what its neighbours decide: its alignment, and the separator at its end.
// A blank line gives 0.
func bare(line string) (hash uint64) {
	const prime = 1099511628211
	for _, c := range []byte(strings.TrimRight(line, ",; \n")) {
		if c != ' ' && c != '\t' {
			hash = (hash ^ uint64(c)) * prime
		}
	}
	return hash
}

// identities yields the identity of each line of a version.
func (l *labeler) identities(isNew bool) func(yield func(int, diff.Identity) bool) {
	return func(yield func(int, diff.Identity) bool) {
		var key api.Key
		var identity diff.Identity
		for index, mark := range l.side(isNew).marks {
			// Most lines have the key of the line before them, which saves looking it up.
			if mark.Key != key {
				key = mark.Key
				identity = l.Identify(key)
			}
			if !yield(index, identity) {
				return
			}
		}
	}
}

func (l *labeler) findMissingForms(lines []*changedLine) {
	for _, isNew := range []bool{false, true} {
		lacked := map[diff.Identity]bool{}
		for _, line := range lines {
			if line.IsNew == isNew {
				lacked[line.identity.Form()] = true
			}
		}
		var previous diff.Identity
		for _, identity := range l.identities(!isNew) {
			if identity.Form() != previous {
				previous = identity.Form()
				delete(lacked, previous)
			}
		}
		for _, line := range lines {
			if line.IsNew == isNew {
				line.LacksForm = lacked[line.identity.Form()]
			}
		}
	}
}

// narrowMentions deals with a line that lists elements, such as a signature. If the list differs between the versions,
// only the elements that came or went are why the line changed.
func (l *labeler) narrowMentions(lines []*changedLine) {
	type list struct {
		identity diff.Identity
		topic    printer.Topic
	}
	// balances has 0 for an element that both versions list, 1 for a new one and -1 for an old one.
	balances := map[list]map[diff.Identity]int{}
	identify := func(e model.Element) diff.Identity { return l.Identify(api.Key{Member: e}) }
	for _, line := range lines {
		key := list{line.identity, line.Topic}
		for _, e := range line.Mentions {
			if balances[key] == nil {
				balances[key] = map[diff.Identity]int{}
			}
			balances[key][identify(e)] += sign(line.IsNew)
		}
	}
	differs := map[list]bool{}
	for key, balance := range balances {
		for _, count := range balance {
			differs[key] = differs[key] || count != 0
		}
	}
	for _, line := range lines {
		key := list{line.identity, line.Topic}
		if differs[key] {
			isInBoth := func(e model.Element) bool { return balances[key][identify(e)] == 0 }
			line.Mentions = slices.DeleteFunc(slices.Clone(line.Mentions), isInBoth)
		}
	}
}

// explainAll gives causes to the lines of each hunk, and returns those of the file's code.
func (l *labeler) explainAll(groups [][]*changedLine) []string {
	var ofCode []string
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
				ofCode = diff.Union(ofCode, line.causes)
			}
		}
	}
	// A hunk that names no element, such as the import of a helper, comes with the code in the rest of the file.
	if ofCode != nil {
		return ofCode
	}
	for _, group := range framing {
		ofCode = diff.Union(ofCode, l.explain(group))
	}
	if ofCode == nil {
		return l.OfPackage()
	}
	return ofCode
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

func ask(lines []*changedLine, explain func(diff.Line) []string) (all []string) {
	var previous *changedLine
	for _, line := range lines {
		if previous != nil && previous.isLike(line) {
			line.causes = previous.causes
			continue
		}
		line.causes = explain(line.Line)
		all = diff.Union(all, line.causes)
		previous = line
	}
	return all
}

// isLike reports whether two lines must have the same causes.
func (a *changedLine) isLike(b *changedLine) bool {
	return a.Key == b.Key && a.Topic == b.Topic && slices.Equal(a.Mentions, b.Mentions) && a.IsNew == b.IsNew
}
