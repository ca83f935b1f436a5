package diff

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// symbolPair is one declaration of an SDK in both versions. It is nil in a version that lacks it.
// This package calls those symbols, as its declarations are the schema's.
type symbolPair struct {
	symbolKey
	before, after *api.Decl
	// file is the path of the one that declares it, in the new SDK if that has it.
	file string
}

// symbolKey is an [api.Key] with the elements of both versions paired, so that it outlasts a new token.
type symbolKey struct {
	// of is the element behind the symbol, and holder that of its resource, function or type.
	of, holder *element
	role       api.Role
	// foreign names a field that a function's result has copied from a type of another package.
	// The symbol is then of the function.
	foreign string
}

func (p *symbolPair) latest() *api.Decl { return cmp.Or(p.after, p.before) }

func (p *symbolPair) is(kind api.Kind) bool { return p.latest().Kind == kind }

func (p *symbolPair) isPaired() bool { return p.before != nil && p.after != nil }

func (p *symbolPair) isRetyped() bool { return p.isPaired() && !api.Same(p.before.Type, p.after.Type) }

// isRenamed leaves out a field or a method whose type alone has another name.
func (p *symbolPair) isRenamed() bool {
	return p.isPaired() && (p.before.Name != p.after.Name || !p.before.IsMember() && p.before.Module != p.after.Module)
}

func (p *symbolPair) differs() bool { return !p.isPaired() || !sameSymbol(p.before, p.after) }

func sameSymbol(a, b *api.Decl) bool {
	return sameName(a, b) && a.Module == b.Module && a.Keyword == b.Keyword && a.Optional == b.Optional &&
		api.Same(a.Type, b.Type) && sameValue(a.Value(), b.Value()) &&
		slices.EqualFunc(a.Params, b.Params, func(a, b api.Param) bool {
			return a.Name == b.Name && a.Optional == b.Optional && a.KeywordOnly == b.KeywordOnly && api.Same(a.Type, b.Type)
		})
}

func sameName(a, b *api.Decl) bool {
	return a == b || a != nil && b != nil && a.Name == b.Name && sameName(a.Owner, b.Owner)
}

// movedImport returns where a type of another SDK was imported from and where it is now, or "" twice.
func (p *symbolPair) movedImport() (from, to string) {
	if !p.isRetyped() {
		return "", ""
	}
	packages := map[string]string{}
	foreignTypes(p.before.Type, func(token, pkg string) { packages[token] = pkg })
	foreignTypes(p.after.Type, func(token, pkg string) {
		if was, known := packages[token]; known && was != pkg {
			from = was
			to = pkg
		}
	})
	return from, to
}

func (p *symbolPair) movesImport() bool {
	from, _ := p.movedImport()
	return from != ""
}

func foreignTypes(t *api.Type, visit func(token, pkg string)) {
	t.Refs(func(ref *api.Ref) {
		if ref.IsForeign() {
			visit(model.DeclOf(ref.Of).Token, ref.Package)
		}
	})
}

// symbolMerge walks the symbols of two versions side by side. Nearly all come in the same order and
// are the same, so it holds on to few: those that differ, and those of an element that was edited.
type symbolMerge struct {
	*matching
	pairs []*symbolPair
	// waiting has the symbols that one version has listed and the other has not, so far.
	waiting map[symbolKey]*symbolPair
}

func pairSymbols(m *matching, before, after *plan.SDK) []*symbolPair {
	merge := symbolMerge{matching: m, waiting: map[symbolKey]*symbolPair{}}
	next, stop := iter.Pull2(before.StatedInFiles)
	defer stop()
	for file, s := range after.StatedInFiles {
		merge.place(file, s, next)
	}
	for file, s, more := next(); more; file, s, more = next() {
		merge.park(symbolPair{merge.key(s), s, nil, file})
	}
	return slices.DeleteFunc(merge.pairs, func(p *symbolPair) bool { return !p.isWorthJudging() })
}

// isWorthJudging leaves the fields of another package's type to that package, unless their imports moved.
func (p *symbolPair) isWorthJudging() bool {
	if p.foreign != "" {
		return p.movesImport()
	}
	return p.of != nil && (p.of.edited || p.differs())
}

func (m *symbolMerge) key(s *api.Decl) symbolKey {
	key := symbolKey{holder: m.elements[s.Of], role: s.Role}
	key.of = key.holder
	if s.Member == nil {
		return key
	}
	if member := m.elements[s.Member]; member != nil {
		key.of = member
	} else if p := s.Property(); p != nil {
		key.foreign = p.Name
	}
	return key
}

// place finds the partner of a new symbol. It reads old symbols while they are known to lag behind.
func (m *symbolMerge) place(file string, after *api.Decl, next func() (string, *api.Decl, bool)) {
	key := m.key(after)
	for lagging := m.waiting[key] == nil; lagging; {
		oldFile, before, more := next()
		if !more {
			break
		}
		if other := m.key(before); other != key {
			lagging = m.park(symbolPair{other, before, nil, oldFile})
			continue
		}
		if pair := (symbolPair{key, before, after, file}); pair.isWorthJudging() {
			m.pairs = append(m.pairs, new(pair))
		}
		return
	}
	m.park(symbolPair{key, nil, after, file})
}

// park takes a symbol of one version, and reports whether its partner was waiting for it.
func (m *symbolMerge) park(half symbolPair) bool {
	pair := m.waiting[half.symbolKey]
	if pair == nil {
		m.waiting[half.symbolKey] = new(half)
		m.pairs = append(m.pairs, m.waiting[half.symbolKey])
		return false
	}
	pair.before = cmp.Or(pair.before, half.before)
	if half.after != nil {
		pair.after = half.after
		pair.file = half.file
	}
	delete(m.waiting, half.symbolKey)
	return true
}

// parametersOf makes symbols of the parameters that stand for inputs, so that an input is judged
// in the same way whether it is a field or a parameter.
func (m *matching) parametersOf(callable *symbolPair) []*symbolPair {
	var pairs []*symbolPair
	byInput := map[*element]*symbolPair{}
	list := func(of *api.Decl, set func(*symbolPair, *api.Decl)) {
		for _, param := range orEmpty(of).Params {
			input := m.inputOf(param)
			if input == nil {
				continue
			}
			if byInput[input] == nil {
				byInput[input] = &symbolPair{symbolKey: symbolKey{of: input, holder: callable.holder, role: callable.role}, file: callable.file}
				pairs = append(pairs, byInput[input])
			}
			set(byInput[input], of.ParamAsDecl(param))
		}
	}
	list(callable.before, func(p *symbolPair, s *api.Decl) { p.before = s })
	list(callable.after, func(p *symbolPair, s *api.Decl) { p.after = s })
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
