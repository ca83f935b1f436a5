package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// compatRules says which changes a Java program survives.
type compatRules struct{ compat.Nominal }

var compatibility = compatRules{compat.Nominal{Widens: widens}}

// widens knows the overloads of a builder's setter. A setter that takes an Output also takes the Output's value.
// A setter that takes an Object takes anything, except a list's elements as separate arguments.
func widens(before, after *api.Type) bool {
	oldValue := before.Unwrap(outputType)
	newValue := after.Unwrap(outputType)
	return api.Same(before, newValue) || api.Same(newValue, anyType) && !oldValue.Is(listType)
}

// UnsetType names the class that wraps an output which may be unset.
func (compatRules) UnsetType() string { return "an `Optional`" }
