package golang

import "github.com/sdkgen/sdkgen/internal/core/model"

// spellGeneric spells a type for the variant that uses package pulumix.
func (l leaf) spellGeneric(s *spelling, optional bool) {
	name, args := l.name(), l.name()
	if l.Kind == model.KindObject {
		args = l.args()
	}
	pointer := l.Kind == model.KindObject || l.Kind == model.KindResource || optional && s.of.Elem == nil
	s.stored = collections(s.of) + pointerIf(pointer, name)
	s.input = collections(s.of) + pointerIf(pointer, args)
	if !s.of.Plain {
		s.input = "pulumix.Input[" + s.input + "]"
	}
	s.output, s.element = l.genericOutput(s)
}

func (l leaf) genericOutput(s *spelling) (output, element string) {
	t, name := s.of, l.name()
	if l.hasGenericOutput() && depthOf(t) <= 1 {
		arguments := "Output[" + name + ", " + l.stem(valueForm) + "Output]"
		if t.Elem == nil {
			return "pulumix.GPtr" + arguments, "*" + name
		}
		return "pulumix.G" + collectionSuffix(t) + arguments, collections(t) + name
	}
	switch {
	case t.Elem != nil:
		return "pulumix." + collectionSuffix(t) + "Output[" + l.plain(t.Elem, false) + "]", s.plain
	case kindOf(t) == model.KindAny:
		return "pulumix.Output[any]", "any"
	default:
		return "pulumix.Output[" + s.stored + "]", s.stored
	}
}

// hasGenericOutput reports whether the type has an Output that pulumix takes as one of its value.
// Where there are two variants, types in other folders are the classic ones.
func (l leaf) hasGenericOutput() bool {
	if l.names == nil || l.Kind == model.KindEnum || !l.names.has(valueForm, outputSide) {
		return false
	}
	o := &l.owner.options
	return l.qualifier == "" || o.isGenericsOnly() || o.isSideBySide() && l.Kind == model.KindObject
}
