package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// rejectsSpelling reports whether a language without subtyping refuses old code for a property.
func (j *judge) rejectsSpelling(at *place, symbols []*symbolPair) bool {
	return !j.Subtyping && slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		if at.read || !p.isRetyped() {
			return p.isRetyped() && (j.Narrows == nil || !j.Narrows(p.before.Type, p.after.Type))
		}
		isGetter := p.is(api.FunctionDecl)
		return !isGetter && (j.Widens == nil || !j.Widens(p.before.Type, p.after.Type))
	})
}

// losesMembers reports whether a property's Output was sure to have members of its value, and now is not.
func (j *judge) losesMembers(p *symbolPair) bool {
	before, after := versions[model.Property](p.of)
	return j.LiftsMembers && p.of.place == resourceOutput && after.Type.IsAny() && before.Required && hasMembers(before.Type)
}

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

// newlyDemands reports whether a program that leaves an input out now fails before the provider is
// asked, though it did not with the old SDK.
func (j *judge) newlyDemands(input *element, symbols []*symbolPair) bool {
	before, after := versions[model.Property](input)
	if !input.place.written {
		return false
	}
	if j.ZeroValues {
		was := slices.ContainsFunc(symbols, func(p *symbolPair) bool { return isDemanded(p.before) })
		is := slices.ContainsFunc(symbols, func(p *symbolPair) bool { return isDemanded(p.after) })
		return is && !was || after.Required && couldOmitAll(input)
	}
	return slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		// A form that a type has only just gained is used by no program.
		couldOmit := before == nil || p.before != nil && p.before.Optional
		return couldOmit && p.after != nil && !p.after.Optional && p.role != api.Output && !isSetByConstructor(p.after, symbols)
	})
}

// isSetByConstructor reports whether a field has a parameter, which may fill in a default for it.
func isSetByConstructor(field *api.Decl, symbols []*symbolPair) bool {
	return field.Kind == api.FieldDecl && slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		return p.is(api.ParamDecl) && p.after != nil && p.after.Owner.Owner == field.Owner
	})
}

// isDemanded reports whether an input cannot be left at its zero value. The symbol may be nil.
func isDemanded(input *api.Decl) bool {
	return input != nil && (input.Checked || input.Kind == api.ParamDecl && !input.Optional)
}

// couldOmitAll reports whether an input is of a resource that old programs could give no arguments at all.
func couldOmitAll(input *element) bool {
	before, _ := versions[model.Resource](&input.owner.element)
	return input.place == resourceInput && !model.AnyRequired(before.Inputs)
}
