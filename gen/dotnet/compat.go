package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// compatRules says which changes a C# program survives.
type compatRules struct{ compat.Nominal }

var compatibility = compatRules{compat.Nominal{Widens: widens, Narrows: narrows}}

// widens knows the implicit conversion that C# makes when a program sets an input. C# makes one conversion at most,
// so an Input that a program already holds fits no other Input, except an Input of object.
func widens(before, after *api.Type) bool {
	oldType := nonNull(before)
	newType := nonNull(after)
	isOldType := func(t *api.Type) bool { return api.Same(t, oldType) }
	switch {
	case isOldType(newType):
		return true
	case api.Same(withoutInputs(newType), anyType):
		return !isCollection(oldType)
	case newType.Is(inputType), newType.Is(inputUnionType), newType.Is(unionType):
		return slices.ContainsFunc(newType.Args, isOldType)
	default:
		return oldType == intType && newType == doubleType
	}
}

// narrows knows that a class stays the same type when it can no longer be null. A struct becomes another type.
func narrows(before, after *api.Type) bool {
	return before.Form == api.Pointer && isClass(after) && api.Same(before.Elem(), after)
}

// UnsetType is C#'s word for a type that may be null.
func (compatRules) UnsetType() string { return "nullable" }

// CanOmit holds for a parameter with a default value.
func (compatRules) CanOmit(param api.Param) bool { return param.Optional }

// LosesDefault covers the arguments object, which is optional only while no input is required.
func (compatRules) LosesDefault(before, after api.Param) bool {
	return before.Of == nil && before.Optional && !after.Optional
}

// IgnoresResult holds because a Task with a result is also a Task.
func (compatRules) IgnoresResult(*model.Function) bool { return true }
