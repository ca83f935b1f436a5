package lock

import (
	"maps"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// move is a resource, and the index of the alias that it was released under.
type move struct {
	to    *model.Resource
	alias int
}

func (m move) formerToken() string { return m.to.Aliases[m.alias] }

func (m move) from() subject {
	return subject{kind: resourceKind, name: shortToken(m.to.Package.Name, m.formerToken())}
}

// isRespelling reports whether only the token differs, so that the SDKs have the same names for both.
func (m move) isRespelling() bool {
	name := m.formerToken()[strings.LastIndexByte(m.formerToken(), ':')+1:]
	return strings.EqualFold(m.to.AliasModules[m.alias], m.to.Module) && name == m.to.Name
}

// moves are the released resources that have gone, and whose tokens are aliases now.
type moves struct {
	// recent has the move of each resource that has not been released under its own token.
	recent map[*model.Resource]move
	// forwarded are the moves that need a forwarder, whether they are recent or recorded.
	forwarded []move
}

// findMoves takes a resource to have moved only if it arrived as the other left. An alias between two released
// resources, such as two versions of an API, says nothing of their inputs.
func (l *Lock) findMoves(pkg *model.Package) moves {
	// taken has the tokens that the schema has, or that a move has been found for.
	taken := map[subject]bool{}
	for _, r := range pkg.Resources {
		taken[subjectOf(r)] = true
	}
	// A token that has only a forwarder counts as new if its resource moves back.
	current := maps.Clone(l.records)
	for _, r := range l.records {
		for f := range r {
			if f.key == formerKey {
				delete(current, subject{kind: resourceKind, name: f.value})
			}
		}
	}
	found := moves{recent: map[*model.Resource]move{}}
	// Recorded moves go first, so that no newcomer takes a forwarder over.
	for _, isReleased := range []bool{true, false} {
		for _, r := range pkg.Resources {
			if own := current[subjectOf(r)]; (own != nil) == isReleased && !r.Overlay {
				l.findMovesTo(r, own, taken, &found)
			}
		}
	}
	return found
}

// findMovesTo is given the resource's own record, which is nil if the resource is new.
func (l *Lock) findMovesTo(r *model.Resource, own record, taken map[subject]bool, found *moves) {
	for alias := range r.Aliases {
		m := move{to: r, alias: alias}
		if l.records[m.from()] == nil || taken[m.from()] || own != nil && !own.has(formerKey, m.from().name) {
			continue
		}
		taken[m.from()] = true
		if !m.isRespelling() {
			found.forwarded = append(found.forwarded, m)
		}
		// After two moves, the token in between has the newer record.
		earlier, hasEarlier := found.recent[r]
		if own == nil && (!hasEarlier || l.records[m.from()].has(formerKey, earlier.from().name)) {
			found.recent[r] = m
		}
	}
}

// source returns the subject whose record holds for a declaration: its own, or that of the token it has just left.
func (m moves) source(of model.Element) (from subject, isInherited bool) {
	switch of := of.(type) {
	case *model.Resource:
		if move, hasMoved := m.recent[of]; hasMoved {
			return move.from(), !move.isRespelling()
		}
	case *model.Function:
		if move, hasMoved := m.recent[of.Receiver]; hasMoved {
			name := shortToken(of.Package.Name, move.formerToken()+"/"+of.Name)
			return subject{kind: functionKind, name: name}, !move.isRespelling()
		}
	}
	return subjectOf(of), false
}
