package compat

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Subtyping answers for a language in which a value fits any type that includes it, as in TypeScript and Python.
// It takes from [Nominal] the answers that do not depend on the type system.
type Subtyping struct {
	Nominal
	Fit Fit
}

// SurvivesType implements [Rules].
func (s Subtyping) SurvivesType(change TypeChange, before, after *api.Decl) bool {
	return api.Same(before.Type, after.Type) || s.Fit.TypeChecks(change)
}

// KeepsValues implements [Rules].
func (s Subtyping) KeepsValues(change TypeChange) bool { return s.Fit.Values(change) }

// SurvivesSpelling implements [Rules]. An optional value has a wider type, and other questions cover that change.
func (Subtyping) SurvivesSpelling(_ TypeChange, before, after *api.Decl) bool {
	return before.Optional != after.Optional
}

// SurvivesOtherClass implements [Rules]. All the classes of one schema type hold the same values.
func (Subtyping) SurvivesOtherClass(t *model.Type) bool { return t.Element() != nil }

// SurvivesConstant implements [Rules]. A constant can have a literal type, which then changes with it.
func (Subtyping) SurvivesConstant(before, after *api.Decl) bool {
	return api.Same(before.Type, after.Type)
}

// SurvivesEnumBase implements [Rules].
func (s Subtyping) SurvivesEnumBase(before, after model.Kind) bool {
	return s.Fit.primitive(after, before)
}

// MustCheckUnset implements [Rules].
func (Subtyping) MustCheckUnset(before, after *api.Decl) bool {
	return !before.Optional && after.Optional
}

// Inherits implements [Rules].
func (Subtyping) Inherits(resource *model.Resource, output string) bool {
	return output == "urn" || output == "id" && !resource.IsComponent
}

// CanOmit implements [Rules].
func (Subtyping) CanOmit(param api.Param) bool { return param.Optional }

// IgnoresResult implements [Rules].
func (Subtyping) IgnoresResult(*model.Function) bool { return true }
