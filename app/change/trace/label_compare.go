package trace

import (
	"iter"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file compares the changed lines of a file with those of the other version, by their marks.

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
		var previous diff.Identity
		var isWanted bool
		for index, identity := range l.identities(isNew) {
			if identity != previous {
				previous = identity
				isWanted = isChanged[identity]
			}
			if isWanted {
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
func (l *labeler) identities(isNew bool) iter.Seq2[int, diff.Identity] {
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

// findMissingForms sets [diff.Line.LacksForm].
func (l *labeler) findMissingForms(lines []*changedLine) {
	if l.before.Text == nil || l.after.Text == nil {
		for _, line := range lines {
			line.LacksForm = true
		}
		return
	}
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
		if line.Mentions != nil && differs[key] {
			isInBoth := func(e model.Element) bool { return balances[key][identify(e)] == 0 }
			narrowed := *line.Mark
			narrowed.Mentions = slices.DeleteFunc(slices.Clone(line.Mentions), isInBoth)
			line.Mark = &narrowed
		}
	}
}
