package diff

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdkgen/sdkgen/internal/symbol"
)

// symbolPair is one symbol in both versions. It is nil in a version that lacks it.
type symbolPair struct {
	symbolKey
	before, after *symbol.Symbol
}

// symbolKey is what stays the same when a symbol changes its name.
type symbolKey struct {
	of   *element
	role symbol.Role
	kind symbol.Kind
}

// parameterKind is the kind of the symbols that [parametersOf] makes.
const parameterKind symbol.Kind = "parameter"

func (p *symbolPair) isPaired() bool { return p.before != nil && p.after != nil }

func (p *symbolPair) isRetyped() bool { return p.isPaired() && p.before.Type != p.after.Type }

// isRenamed leaves out a field or a method whose type alone has another name.
func (p *symbolPair) isRenamed() bool {
	return p.isPaired() && (p.before.Name != p.after.Name || p.before.Owner == "" && p.before.Module != p.after.Module)
}

func (p *symbolPair) differs() bool { return !p.isPaired() || !sameSymbol(p.before, p.after) }

func sameSymbol(a, b *symbol.Symbol) bool {
	return a.Signature == b.Signature && a.Type == b.Type && a.Name == b.Name && a.Owner == b.Owner && a.Module == b.Module &&
		a.Optional == b.Optional
}

// symbolMerge walks the symbols of two versions side by side. Nearly all come in the same order and
// are the same, so it holds on to few: those that differ, and those of an element that was edited.
type symbolMerge struct {
	*matching
	pairs []*symbolPair
	// waiting has the symbols that one version has listed and the other has not, so far.
	// A key is there twice only if two methods each have a copy of one result type.
	waiting map[symbolKey][]*symbolPair
}

func pairSymbols(m *matching, before, after iter.Seq[symbol.Symbol]) []*symbolPair {
	merge := symbolMerge{matching: m, waiting: map[symbolKey][]*symbolPair{}}
	next, stop := iter.Pull(before)
	defer stop()
	for s := range after {
		merge.place(s, next)
	}
	for s, more := next(); more; s, more = next() {
		merge.park(merge.key(&s), &s, nil)
	}
	return slices.DeleteFunc(merge.pairs, func(p *symbolPair) bool { return p.of == nil || !p.of.edited && !p.differs() })
}

func (m *symbolMerge) key(s *symbol.Symbol) symbolKey {
	return symbolKey{m.elements[s.Of], s.Role, s.Kind}
}

// place finds the partner of a new symbol. It reads old symbols while they are known to lag behind.
func (m *symbolMerge) place(after symbol.Symbol, next func() (symbol.Symbol, bool)) {
	key := m.key(&after)
	for lagging := !m.awaits(key, false); lagging; {
		before, more := next()
		if !more {
			break
		}
		if other := m.key(&before); other != key {
			lagging = m.park(other, new(before), nil)
			continue
		}
		if key.of != nil && key.of.edited || !sameSymbol(&before, &after) {
			m.pairs = append(m.pairs, &symbolPair{key, new(before), new(after)})
		}
		return
	}
	m.park(key, nil, new(after))
}

// awaits reports whether a symbol of one version, the old one or not, has a partner waiting.
func (m *symbolMerge) awaits(key symbolKey, old bool) bool {
	queue := m.waiting[key]
	return len(queue) > 0 && (queue[0].before == nil) == old
}

// park takes a symbol of one version, and reports whether its partner was waiting for it.
func (m *symbolMerge) park(key symbolKey, before, after *symbol.Symbol) bool {
	if !m.awaits(key, before != nil) {
		pair := &symbolPair{key, before, after}
		m.pairs, m.waiting[key] = append(m.pairs, pair), append(m.waiting[key], pair)
		return false
	}
	pair := m.waiting[key][0]
	pair.before, pair.after = cmp.Or(pair.before, before), cmp.Or(pair.after, after)
	if m.waiting[key] = m.waiting[key][1:]; len(m.waiting[key]) == 0 {
		delete(m.waiting, key)
	}
	return true
}

// parametersOf makes symbols of the parameters that stand for inputs, so that an input is judged
// in the same way whether it is a field or a parameter.
func (m *matching) parametersOf(callable *symbolPair) []*symbolPair {
	var pairs []*symbolPair
	byInput := map[*element]*symbolPair{}
	list := func(of *symbol.Symbol, set func(*symbolPair, *symbol.Symbol)) {
		for _, param := range orEmpty(of).Params {
			input := m.inputOf(param)
			if input == nil {
				continue
			}
			if byInput[input] == nil {
				byInput[input] = &symbolPair{symbolKey: symbolKey{input, callable.role, parameterKind}}
				pairs = append(pairs, byInput[input])
			}
			set(byInput[input], &symbol.Symbol{
				Of: param.Of, Role: of.Role, Kind: parameterKind, Module: of.Module, Owner: of.Local(), Name: param.Name,
				Type: param.Type, Optional: param.Optional, Signature: param.Name + ": " + param.Type,
			})
		}
	}
	list(callable.before, func(p *symbolPair, s *symbol.Symbol) { p.before = s })
	list(callable.after, func(p *symbolPair, s *symbol.Symbol) { p.after = s })
	return pairs
}

// inputOf returns the input behind a parameter, or nil.
func (m *matching) inputOf(param symbol.Param) *element {
	if param.Of == nil {
		return nil
	}
	if e := m.elements[param.Of]; e != nil && e.place.written {
		return e
	}
	return nil
}
