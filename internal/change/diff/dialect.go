package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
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

// newlyDemands reports whether a program that leaves an input out now fails before the provider is
// asked, though it did not with the old SDK.
func (d dialect) newlyDemands(input *element, symbols []*symbolPair) bool {
	before, after := versions[model.Property](input)
	if !input.place.written {
		return false
	}
	if d.zeroValues {
		return isChecked(input, after, symbols) && (before == nil || !isChecked(input, before, symbols))
	}
	return slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		// A form that a type has only just gained is used by no program.
		couldOmit := before == nil || p.before != nil && p.before.Optional
		return couldOmit && p.after != nil && !p.after.Optional && p.role != symbol.Output && !isSetByConstructor(p.after, symbols)
	})
}

// isSetByConstructor reports whether a field has a parameter, which may fill in a default for it.
func isSetByConstructor(field *symbol.Symbol, symbols []*symbolPair) bool {
	return field.Kind == symbol.Field && slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		return p.kind == parameterKind && strings.HasPrefix(orEmpty(p.after).Owner, field.Owner+".")
	})
}

// isChecked reports whether an input cannot be left at its zero value: it is a parameter, or the
// constructor checks that it is not nil. So it does for all the arguments, if any is required.
func isChecked(input *element, version *model.Property, symbols []*symbolPair) bool {
	if input.place != resourceInput {
		return version.Required && slices.ContainsFunc(symbols, func(p *symbolPair) bool { return p.kind == parameterKind })
	}
	resource, _ := versions[model.Resource](&input.owner.element)
	return version.Required && (!version.HasDefault() && canBeNil(version.Type) || !model.AnyRequired(resource.Inputs))
}

func canBeNil(t *model.Type) bool {
	switch t.Primitive() {
	case model.KindString, model.KindInteger, model.KindNumber, model.KindBoolean, model.KindObject:
		return !t.Plain
	default:
		return true
	}
}
