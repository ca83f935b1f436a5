package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// compatRules says which changes a TypeScript program survives. Its types match by their contents.
type compatRules struct{ compat.Subtyping }

var compatibility = compatRules{compat.Subtyping{Fit: compat.Fit{ByContents: true, OneNumber: true}}}

// SurvivesType knows that an Output has the members of its value, so an Output of any fits no Output that has some.
func (r compatRules) SurvivesType(change compat.TypeChange, before, after *api.Decl) bool {
	isOutput := before.Role == api.Resource && before.Property() != nil
	if isOutput && change.New.IsAny() && before.Property().Required && hasMembers(change.Old) {
		return false
	}
	return r.Subtyping.SurvivesType(change, before, after)
}

// hasMembers reports whether every value of a type has some member, such as a field or a length.
func hasMembers(t *model.Type) bool {
	switch t.Kind {
	case model.KindUnion:
		return !slices.ContainsFunc(t.Union.Members, func(member *model.Type) bool { return !hasMembers(member) })
	case model.KindObject:
		return model.AnyRequired(t.Object.Properties)
	default:
		return t.Elem != nil || t.Kind == model.KindResource || t.Primitive() == model.KindString
	}
}

// SurvivesMovedImport holds because the type has the same contents wherever it comes from.
func (compatRules) SurvivesMovedImport(_, _ *api.Decl) bool { return true }

// MustCheckUnset knows that the type any includes undefined.
func (r compatRules) MustCheckUnset(before, after *api.Decl) bool {
	isAny := after.Property() != nil && after.Property().Type.IsAny()
	return !isAny && r.Subtyping.MustCheckUnset(before, after)
}

// TakesLiteral holds for every type: an object literal fits an interface, and a member's value fits its enum.
func (compatRules) TakesLiteral(model.Element) bool { return true }

// RefusesUnknownInput knows that any object fits an interface without fields.
func (r compatRules) RefusesUnknownInput(before, after model.Element) bool {
	if function, isFunction := after.(*model.Function); isFunction {
		return len(function.Params()) > 0 && r.Subtyping.RefusesUnknownInput(before, after)
	}
	return len(after.(*model.Resource).Inputs) > 0
}
