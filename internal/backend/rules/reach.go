package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// reachableObjects returns the wanted object types, and those that they and the subjects lead to. It starts also from
// the package's types that have defaults, because another package may take those and ask this SDK to fill them in.
func reachableObjects(pkg *model.Package, subjects []Subject, wanted []*model.Object) []*model.Object {
	lacksDefaults := func(o *model.Object) bool { return !o.HasDefaults || !pkg.Selects(&o.Decl) }
	withDefaults := slices.DeleteFunc(slices.Clone(pkg.Objects), lacksDefaults)
	properties := propertiesIn(subjects)
	for _, o := range append(withDefaults, wanted...) {
		properties = append(properties, &model.Property{Type: o.Type()})
	}
	return model.Reach(properties)
}

// propertiesIn returns the properties of some subjects that can lead to an object type.
func propertiesIn(subjects []Subject) []*model.Property {
	var properties []*model.Property
	for _, subject := range subjects {
		for _, property := range subject.Properties {
			if inner := property.Type.Innermost(); inner.Kind == model.KindObject || inner.Kind == model.KindUnion {
				properties = append(properties, property)
			}
		}
	}
	return properties
}

// classify decides which object types need an entry: those with a rule, and those that hold such a type.
func (t *Table) classify(subjects []Subject, objects []*model.Object) {
	t.inUnion = map[*model.Object]bool{}
	for _, subject := range subjects {
		t.findUnionMembers(subject.Properties)
	}
	for _, o := range objects {
		t.findUnionMembers(o.Properties)
	}
	if t.dialect.Keys != nil {
		t.findUntyped(subjects, objects)
	}
	t.hasEntry = model.Holding(objects, func(o *model.Object) bool {
		// A member of a union gets an entry even without a rule, so that it is not mistaken for a member with one.
		return t.inUnion[o] || o.HasDefaults || t.hasOwnRule(PropertiesOf(o))
	})
}

func (t *Table) findUnionMembers(properties []*model.Property) {
	for _, property := range properties {
		if inner := property.Type.Innermost(); inner.Kind == model.KindUnion {
			inner.Leaves(func(leaf *model.Type) { t.inUnion[leaf.Object] = leaf.Object != nil })
		}
	}
}

// findUntyped finds the object types whose keys Pulumi's runtime does not rename, because it has no type to go by.
// These are the types in unions, and the types in anything but the inputs of an ordinary resource.
func (t *Table) findUntyped(subjects []Subject, objects []*model.Object) {
	t.untyped = map[*model.Object]bool{}
	isTyped := func(subject Subject) bool { return subject.Place == InResource && !subject.isProvider() }
	properties := propertiesIn(slices.DeleteFunc(slices.Clone(subjects), isTyped))
	for _, o := range objects {
		if t.inUnion[o] {
			t.untyped[o] = true
			properties = append(properties, o.Properties...)
		}
	}
	for _, o := range model.Reach(properties) {
		t.untyped[o] = true
	}
}
