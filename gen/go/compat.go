package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// compatRules says which changes a Go program survives.
type compatRules struct{ compat.Nominal }

var compatibility = compatRules{compat.Nominal{Widens: widens}}

// widens knows that every input is a pulumi.Input, and that the runtime's StringInput is a StringPtrInput.
// The input interfaces that an SDK declares have no such relation.
func widens(before, after *api.Type) bool {
	if api.Same(after, anyType) || api.Same(after, pulumiType("Input")) && isInputInterface(before) {
		return true
	}
	for _, builtin := range builtins {
		wasValue := builtin.scalar && api.Same(before, pulumiType(builtin.stem+"Input"))
		if wasValue && api.Same(after, pulumiType(builtin.stem+"PtrInput")) {
			return true
		}
	}
	return false
}

// NewlyDemands knows that a struct literal may leave out any field, so only the SDK's own check demands an input.
func (compatRules) NewlyDemands(change compat.InputChange) bool {
	// A resource that gets its first required input no longer takes nil for its arguments.
	if change.New.Required && change.OldResource != nil && !model.AnyRequired(change.OldResource.Inputs) {
		return true
	}
	var wasDemanded, isDemanded bool
	for _, symbol := range change.Symbols {
		wasDemanded = wasDemanded || refusesZero(symbol.Before)
		isDemanded = isDemanded || refusesZero(symbol.After)
	}
	return isDemanded && !wasDemanded
}

// refusesZero reports whether an input, which may be nil, cannot be left at its zero value.
func refusesZero(input *api.Decl) bool {
	return input != nil && (input.Checked || input.Kind == api.ParamDecl && !input.Optional)
}
