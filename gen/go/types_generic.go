package golang

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumix returns a generic type of the package of that name.
func pulumix(name string, args ...*api.Type) *api.Type {
	return api.Ref{Package: importPulumix.path, Qualifier: "pulumix", Name: name}.Type().With(args...)
}

// spellGeneric spells a type for the variant that uses package pulumix.
func (l leaf) spellGeneric(s *spelling, optional bool) {
	name, args := l.name(), l.name()
	if l.Kind == model.KindObject {
		args = cmp.Or(l.args(), name) // a type without that struct is never an input
	}
	pointer := l.Kind == model.KindObject || l.Kind == model.KindResource || optional && s.of.Elem == nil
	s.stored, s.input = inCollections(s.of, pointerIf(pointer, name)), inCollections(s.of, pointerIf(pointer, args))
	if !s.of.Plain {
		s.input = pulumix("Input", s.input)
	}
	s.output, s.element = l.genericOutput(s)
}

func (l leaf) genericOutput(s *spelling) (output, element *api.Type) {
	switch t, name := s.of, l.name(); {
	case l.hasGenericOutput() && t.Elem == nil:
		return pulumix("GPtrOutput", name, l.form(valueForm, "Output")), pointerTo(name)
	case l.hasGenericOutput() && depthOf(t) == 1:
		return pulumix("G"+collectionSuffix(t)+"Output", name, l.form(valueForm, "Output")), collectionOf(t, name)
	case t.Elem != nil:
		return pulumix(collectionSuffix(t)+"Output", l.plain(t.Elem, false)), s.plain
	case kindOf(t) == model.KindAny:
		return pulumix("Output", anyType), anyType
	default:
		return pulumix("Output", s.stored), s.stored
	}
}

// hasGenericOutput reports whether the type has an Output that pulumix takes as one of its value.
// Where there are two variants, types in other folders are the classic ones.
func (l leaf) hasGenericOutput() bool {
	if l.owner == nil || l.Kind == model.KindEnum || !l.forms.has(valueForm, outputSide) {
		return false
	}
	o := &l.owner.options
	return l.owner.moduleOf(l.Decl()) == l.from.module || o.isGenericsOnly() || o.isSideBySide() && l.Kind == model.KindObject
}
