package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// dialect is what a language lets a program get away with. The zero value lets it get away with nothing.
type dialect struct {
	// subtyping is set if a value fits any type that includes it. Otherwise a type whose spelling
	// changed is another type, unless widens says that it takes the same values.
	subtyping bool
	widens    func(before, after string) bool
	// structural is set if object types and enums fit by their contents, whatever their names.
	structural bool
	// oneNumber is set if integers and numbers are one type.
	oneNumber bool
	// keywords is set if arguments are mostly given by name, and their types not checked when they are not.
	keywords bool
	// inheritsID is set if a resource's "id" and "urn" outputs are those of its base class.
	inheritsID bool
	// zeroValues is set if any field may be left out, so that only the SDK's checks demand an input.
	zeroValues bool
}

var dialects = map[string]dialect{
	"nodejs": {subtyping: true, structural: true, oneNumber: true, inheritsID: true},
	"python": {subtyping: true, keywords: true, inheritsID: true},
	"go":     {widens: widensInGo, zeroValues: true},
}

// widensInGo knows that every input is a pulumi.Input, and that the runtime's StringInput is a
// StringPtrInput. The same is not true of the interfaces that an SDK declares.
func widensInGo(before, after string) bool {
	switch after {
	case "any", "interface{}":
		return true
	case "pulumi.Input":
		return strings.HasSuffix(before, "Input")
	case "pulumi.StringPtrInput", "pulumi.IntPtrInput", "pulumi.Float64PtrInput", "pulumi.BoolPtrInput":
		return before == strings.Replace(after, "Ptr", "", 1)
	default:
		return false
	}
}

// rejectsSpelling reports whether a language without subtyping refuses old code for a property.
func (d dialect) rejectsSpelling(at *place, symbols []*symbolPair) bool {
	return !d.subtyping && slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		if at.read || !p.isRetyped() {
			return p.isRetyped()
		}
		isGetter := p.kind == symbol.Function
		return !isGetter && (d.widens == nil || !d.widens(p.before.Type, p.after.Type))
	})
}

// demands reports whether a program that leaves an input out fails before the provider is asked.
// The input has the given symbols, and belongs to owner.
func (d dialect) demands(input *model.Property, at *place, symbols []*symbol.Symbol) bool {
	if !d.zeroValues {
		return slices.ContainsFunc(symbols, func(s *symbol.Symbol) bool { return !s.Optional && s.Role != symbol.Output })
	}
	isParameter := slices.ContainsFunc(symbols, func(s *symbol.Symbol) bool { return s.Kind == parameterKind })
	return input.Required && (isParameter || at == resourceInput && !input.HasDefault() && canBeNil(input.Type))
}

func canBeNil(t *model.Type) bool {
	switch t.Primitive() {
	case model.KindString, model.KindInteger, model.KindNumber, model.KindBoolean, model.KindObject:
		return !t.Plain
	default:
		return true
	}
}
