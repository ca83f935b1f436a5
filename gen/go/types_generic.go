package golang

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumixType returns a generic type from the package pulumix of Pulumi's runtime.
func pulumixType(name string, args ...*api.Type) *api.Type {
	return api.Ref{Package: importPulumix.path, Qualifier: "pulumix", Name: name}.Type().With(args...)
}

func (l leafType) setGenericTypes(types *goTypes, isOptional bool) {
	value := l.mainType()
	input := value
	if l.Kind == model.KindObject {
		input = cmp.Or(l.argsType(), value) // An object type with no Args struct is never an input.
	}
	isPointer := l.Kind == model.KindObject || l.Kind == model.KindResource || isOptional && types.of.Elem == nil
	types.inObject = inCollections(types.of, pointerIf(isPointer, value))
	types.input = inCollections(types.of, pointerIf(isPointer, input))
	if !types.of.Plain {
		types.input = pulumixType("Input", types.input)
	}
	types.output, types.element = l.genericOutput(types, value)
}

// genericOutput returns an Output type and the type that it resolves to. The type value is the leaf's own type.
func (l leafType) genericOutput(types *goTypes, value *api.Type) (output, element *api.Type) {
	t := types.of
	switch {
	case l.hasGenericOutput() && t.Elem == nil:
		return pulumixType("GPtrOutput", value, l.formType(valueForm, "Output")), pointerTo(value)
	case l.hasGenericOutput() && depthOf(t) == 1:
		name := "G" + collectionSuffix(t) + "Output"
		return pulumixType(name, value, l.formType(valueForm, "Output")), collectionOf(t, value)
	case t.Elem != nil:
		return pulumixType(collectionSuffix(t)+"Output", l.plainType(t.Elem, false)), types.plain
	case kindOf(t) == model.KindAny:
		return pulumixType("Output", anyType), anyType
	default:
		return pulumixType("Output", types.inObject), types.inObject
	}
}

// hasGenericOutput reports whether the leaf has an Output type that pulumix accepts as an Output of the leaf.
// In an SDK with both variants, a reference to another Go package leads to the classic variant.
func (l leafType) hasGenericOutput() bool {
	if l.owner == nil || l.Kind == model.KindEnum || !l.forms.has(valueForm, outputSide) {
		return false
	}
	options := &l.owner.options
	isInSamePackage := l.owner.moduleOf(l.Decl()) == l.seenFrom.module
	return isInSamePackage || options.isGenericsOnly() || options.isSideBySide() && l.Kind == model.KindObject
}
