package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// classify settles which object types need an entry.
func (t *Table) classify(roots []Subject, objects []*model.Object) {
	subjects := slices.Clone(roots)
	holders := map[*model.Object][]*model.Object{}
	for _, o := range objects {
		subjects = append(subjects, ofType(o))
		for _, p := range o.Properties {
			p.Type.Leaves(func(leaf *model.Type) { holders[leaf.Object] = append(holders[leaf.Object], o) })
		}
	}
	t.findUnions(propertiesOf(subjects))
	t.findUntyped(roots, objects)

	var ruled []*model.Object
	for _, o := range objects {
		// A member of a union is listed even if it has no rule, so that it is not taken for one that has.
		if t.inUnion[o] || o.HasDefaults || slices.ContainsFunc(t.fieldsOf(ofType(o)), Rule.hasRule) {
			ruled = append(ruled, o)
		}
	}
	t.ruled = model.Spread(ruled, holders)
}

func (t *Table) findUnions(properties []*model.Property) {
	t.inUnion = map[*model.Object]bool{}
	for _, p := range properties {
		of := p.Type
		for of.Elem != nil {
			of = of.Elem
		}
		if of.Kind == model.KindUnion {
			of.Leaves(func(leaf *model.Type) { t.inUnion[leaf.Object] = leaf.Object != nil })
		}
	}
}

// findUntyped finds the object types in which a runtime does not rename keys, for want of a type to
// go by: those in unions, and in whatever is not sent as the typed inputs of a resource.
func (t *Table) findUntyped(roots []Subject, objects []*model.Object) {
	t.untyped = map[*model.Object]bool{}
	if t.dialect.Keys == nil {
		return
	}
	untyped := slices.DeleteFunc(slices.Clone(roots), func(s Subject) bool { return s.Place == InResource && !s.isProvider() })
	for _, o := range objects {
		if t.inUnion[o] {
			t.untyped[o] = true
			untyped = append(untyped, ofType(o))
		}
	}
	for _, o := range model.Reach(propertiesOf(untyped)) {
		t.untyped[o] = true
	}
}
