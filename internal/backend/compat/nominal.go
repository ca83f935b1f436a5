package compat

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Nominal answers for a language in which a type with another name is another type, as in Go, Java and C#.
// With the zero value, a program survives no change of type.
type Nominal struct {
	// Widens, if set, reports whether an input of a new type takes every value of the old type.
	Widens func(before, after *api.Type) bool
	// Narrows, if set, reports whether a value of a new type can still be read as the old type.
	Narrows func(before, after *api.Type) bool
}

// SurvivesType implements [Rules].
func (n Nominal) SurvivesType(change TypeChange, before, after *api.Decl) bool {
	switch {
	case api.Same(before.Type, after.Type):
		return true
	case change.IsRead:
		return n.Narrows != nil && n.Narrows(before.Type, after.Type)
	case after.Kind == api.FunctionDecl:
		return true // It is the getter of a value that programs only write.
	default:
		return n.Widens != nil && n.Widens(before.Type, after.Type)
	}
}

// KeepsValues implements [Rules].
func (Nominal) KeepsValues(change TypeChange) bool { return Fit{}.Values(change) }

// SurvivesSpelling implements [Rules]. The compiler sees only the SDK's types, so the cause makes no difference.
func (n Nominal) SurvivesSpelling(change TypeChange, before, after *api.Decl) bool {
	return n.SurvivesType(change, before, after)
}

// SurvivesOtherClass implements [Rules].
func (Nominal) SurvivesOtherClass(*model.Type) bool { return false }

// SurvivesMovedImport implements [Rules].
func (Nominal) SurvivesMovedImport(_, _ *api.Decl) bool { return false }

// SurvivesConstant implements [Rules]. No type holds the value of a constant.
func (Nominal) SurvivesConstant(_, _ *api.Decl) bool { return true }

// SurvivesEnumBase implements [Rules].
func (Nominal) SurvivesEnumBase(_, _ model.Kind) bool { return false }

// MustCheckUnset implements [Rules]. A value that may be unset has another type, which SurvivesType sees.
func (Nominal) MustCheckUnset(_, _ *api.Decl) bool { return false }

// UnsetType implements [Rules].
func (Nominal) UnsetType() string { return "a pointer" }

// Inherits implements [Rules].
func (Nominal) Inherits(*model.Resource, string) bool { return false }

// NewlyDemands implements [Rules].
func (Nominal) NewlyDemands(change InputChange) bool {
	for _, symbol := range change.Symbols {
		// No program uses a class that a type has only just gained, so that class cannot break one.
		couldOmit := change.Old == nil || symbol.Before != nil && symbol.Before.Optional
		mustGive := symbol.After != nil && !symbol.After.Optional && symbol.After.Role != api.Output
		if couldOmit && mustGive && !isSetByConstructor(symbol.After, change.Symbols) {
			return true
		}
	}
	return false
}

// isSetByConstructor reports whether a field has a parameter in its class's constructor, which may have a default.
func isSetByConstructor(field *api.Decl, symbols []Symbol) bool {
	return field.Kind == api.FieldDecl && slices.ContainsFunc(symbols, func(symbol Symbol) bool {
		param := symbol.After
		return param != nil && param.Kind == api.ParamDecl && param.Owner.Owner == field.Owner
	})
}

// CanOmit implements [Rules].
func (Nominal) CanOmit(api.Param) bool { return false }

// LosesDefault implements [Rules].
func (Nominal) LosesDefault(_, _ api.Param) bool { return false }

// TakesNames implements [Rules].
func (Nominal) TakesNames(*api.Decl) bool { return false }

// IgnoresResult implements [Rules].
func (Nominal) IgnoresResult(*model.Function) bool { return false }

// TakesLiteral implements [Rules].
func (Nominal) TakesLiteral(model.Element) bool { return false }

// RefusesUnknownInput implements [Rules]. Arguments by position have no names to refuse.
func (Nominal) RefusesUnknownInput(before, _ model.Element) bool {
	function, isFunction := before.(*model.Function)
	return !isFunction || !function.MultiArgument
}
