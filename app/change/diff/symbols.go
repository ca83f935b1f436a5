package diff

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// symbolPair is one symbol of an SDK in both versions.
type symbolPair struct {
	symbolKey
	// Either side is nil if that version lacks the symbol.
	before, after *api.Decl
	// file is the path of the file that declares the symbol in the new SDK, or else in the old.
	file string
}

// symbolKey is an [api.Key] made of paired elements, so it is the same in both versions even if a token changed.
type symbolKey struct {
	// of is the element behind the symbol, and holder is the resource, function or type that has that element.
	of, holder *element
	role       api.Role
	// foreign names a field that a function's result has copied from a type of another package.
	// Such a field has no element in this package, so of is the function.
	foreign string
}

func (p *symbolPair) latest() *api.Decl { return cmp.Or(p.after, p.before) }

func (p *symbolPair) earliest() *api.Decl { return cmp.Or(p.before, p.after) }

// isCallable reports whether a symbol is a function, a method, or the constructor or lookup of a resource.
func (p *symbolPair) isCallable() bool {
	return p.is(api.FunctionDecl) && p.of.isDeclaration() && !p.of.owner.isType()
}

func (p *symbolPair) changesOptional() bool { return p.before.Optional != p.after.Optional }

func (p *symbolPair) is(kind api.Kind) bool { return p.latest().Kind == kind }

func (p *symbolPair) isPaired() bool { return p.before != nil && p.after != nil }

func (p *symbolPair) isRetyped() bool { return p.isPaired() && !api.Same(p.before.Type, p.after.Type) }

// isRenamed reports whether a symbol has another name or module. A member does not count as renamed with its class.
func (p *symbolPair) isRenamed() bool {
	if !p.isPaired() {
		return false
	}
	return p.before.Name != p.after.Name || !p.before.IsMember() && p.before.Module != p.after.Module
}

func (p *symbolPair) differs() bool { return !p.isPaired() || !sameSymbol(p.before, p.after) }

func sameSymbol(a, b *api.Decl) bool {
	return sameName(a, b) &&
		a.Module == b.Module &&
		a.Keyword == b.Keyword &&
		a.Optional == b.Optional &&
		api.Same(a.Type, b.Type) &&
		sameValue(a.Value(), b.Value()) &&
		slices.EqualFunc(a.Params, b.Params, sameParam)
}

func sameParam(a, b api.Param) bool {
	return a.Name == b.Name && a.Optional == b.Optional && a.KeywordOnly == b.KeywordOnly && api.Same(a.Type, b.Type)
}

func sameName(a, b *api.Decl) bool {
	return a == b || a != nil && b != nil && a.Name == b.Name && sameName(a.Owner, b.Owner)
}

// movedImport returns where a type of another SDK was imported from and where it is now. Both are "" if none moved.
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
