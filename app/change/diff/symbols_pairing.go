package diff

import (
	"cmp"
	"iter"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// symbolPairer walks the symbols of two SDKs side by side. Nearly all come in the same order and are unchanged,
// so it keeps only the few that are worth judging, and never holds a whole SDK.
type symbolPairer struct {
	*matching
	// nextOld yields the old SDK's symbols, each after the path of its file.
	nextOld func() (string, *api.Decl, bool)
	pairs   []*symbolPair
	// waiting has the symbols that only one version has listed so far.
	waiting map[symbolKey]*symbolPair
}

func pairSymbols(m *matching, before, after *plan.SDK) []*symbolPair {
	nextOld, stop := iter.Pull2(before.StatedInFiles)
	defer stop()
	pairer := symbolPairer{matching: m, nextOld: nextOld, waiting: map[symbolKey]*symbolPair{}}
	for file, symbol := range after.StatedInFiles {
		pairer.pairNew(file, symbol)
	}
	for file, symbol, more := nextOld(); more; file, symbol, more = nextOld() {
		pairer.addHalf(symbolPair{symbolKey: pairer.keyOf(symbol), before: symbol, file: file})
	}
	return filter(pairer.pairs, (*symbolPair).isWorthJudging)
}

// isWorthJudging reports whether a symbol differs, or belongs to an element that was edited. The fields of another
// package's type are that package's concern, unless their imports moved.
func (p *symbolPair) isWorthJudging() bool {
	if p.foreign != "" {
		return p.movesImport()
	}
	return p.of != nil && (p.of.edited || p.differs())
}

func (m *matching) keyOf(symbol *api.Decl) symbolKey {
	holder := m.elements[symbol.Of]
	key := symbolKey{of: holder, holder: holder, role: symbol.Role}
	if symbol.Member == nil || model.IsOfForwarder(symbol.Of) {
		return key
	}
	if member := m.elements[symbol.Member]; member != nil {
		key.of = member
	} else if property := symbol.Property(); property != nil {
		key.foreign = property.Name
	}
	return key
}

// pairNew finds the partner of a symbol of the new SDK. Unless the partner is waiting, it reads the next old symbol.
// It reads on for as long as old symbols turn out to have been passed already in the new SDK.
//
// Say that the old SDK lists x, a, b and the new one a, b. The new a reads x, and both wait. The new b reads the
// old a, which pairs with the waiting one, and so reads on to the old b. That leaves x alone, as a removed symbol.
func (s *symbolPairer) pairNew(file string, after *api.Decl) {
	key := s.keyOf(after)
	oldIsBehind := s.waiting[key] == nil
	for oldIsBehind {
		oldFile, before, more := s.nextOld()
		if !more {
			break
		}
		oldKey := s.keyOf(before)
		if oldKey == key {
			pair := symbolPair{symbolKey: key, before: before, after: after, file: file}
			if pair.isWorthJudging() {
				s.pairs = append(s.pairs, new(pair))
			}
			return
		}
		oldIsBehind = s.addHalf(symbolPair{symbolKey: oldKey, before: before, file: oldFile})
	}
	s.addHalf(symbolPair{symbolKey: key, after: after, file: file})
}

// addHalf takes a symbol of one version, and reports whether its partner was waiting for it.
func (s *symbolPairer) addHalf(half symbolPair) bool {
	pair := s.waiting[half.symbolKey]
	if pair == nil {
		pair = new(half)
		s.waiting[half.symbolKey] = pair
		s.pairs = append(s.pairs, pair)
		return false
	}
	pair.before = cmp.Or(pair.before, half.before)
	if half.after != nil {
		pair.after = half.after
		pair.file = half.file
	}
	delete(s.waiting, half.symbolKey)
	return true
}

// parametersOf makes symbols of the parameters that stand for inputs, so that an input is judged
// in the same way whether it is a field or a parameter.
func (m *matching) parametersOf(callable *symbolPair) []*symbolPair {
	var pairs []*symbolPair
	byInput := map[*element]*symbolPair{}
	pairOf := func(input *element) *symbolPair {
		if byInput[input] == nil {
			key := symbolKey{of: input, holder: callable.holder, role: callable.role}
			byInput[input] = &symbolPair{symbolKey: key, file: callable.file}
			pairs = append(pairs, byInput[input])
		}
		return byInput[input]
	}
	for _, param := range orEmpty(callable.before).Params {
		if input := m.inputOf(param); input != nil {
			pairOf(input).before = callable.before.ParamAsDecl(param)
		}
	}
	for _, param := range orEmpty(callable.after).Params {
		if input := m.inputOf(param); input != nil {
			pairOf(input).after = callable.after.ParamAsDecl(param)
		}
	}
	return pairs
}

// inputOf returns the input behind a parameter, or nil.
func (m *matching) inputOf(param api.Param) *element {
	if param.Of == nil {
		return nil
	}
	if e := m.elements[param.Of]; e != nil && e.place.written {
		return e
	}
	return nil
}
