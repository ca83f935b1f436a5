package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file follows types downwards, to the edits inside the types that an element has.

// partsOf returns the edited properties and the methods of a declaration, and nothing for any other element.
func (x *Explainer) partsOf(e *element) []*element {
	if !e.isDeclaration() {
		return nil
	}
	return slices.Concat(e.owner.parts, x.methodsOf(e))
}

// partsInside is [Explainer.partsOf], and the edited parts of the types that an element leads to.
func (x *Explainer) partsInside(e *element, isNew bool) []*element {
	parts := x.partsOf(e)
	properties := x.propertiesInside(e, isNew)
	for _, object := range model.Reach(properties) {
		if named := x.elements[object]; named != nil && named.isPaired() {
			parts = append(parts, named.owner.parts...)
		}
	}
	for _, property := range properties {
		property.Type.Leaves(func(leaf *model.Type) {
			if named := x.elements[leaf.Element()]; leaf.Enum != nil && named != nil && named.isPaired() {
				parts = append(parts, named)
				parts = append(parts, named.owner.parts...)
			}
		})
	}
	return parts
}

// propertiesInside returns a property itself, or those of a declaration.
func (x *Explainer) propertiesInside(e *element, isNew bool) []*model.Property {
	switch version := e.version(isNew).(type) {
	case *model.Property:
		return []*model.Property{version}
	case *model.Member:
		return nil
	case *model.Function:
		return slices.Concat(version.Params(), orEmpty(version.Reply).Properties)
	default:
		return x.propertiesOf(e.owner, isNew)
	}
}

func (x *Explainer) editsOf(parts []*element, wanted effect) (ids []string) {
	for _, part := range parts {
		ids = Union(ids, x.editsInAnyLanguage(part, wanted))
	}
	return ids
}

// rulesInside returns the changes that give or take a default, a constant or a secret somewhere inside an element.
func (x *Explainer) rulesInside(e *element, isNew bool) (ids []string) {
	for _, part := range x.partsInside(e, isNew) {
		before, after := versions[model.Property](part)
		if hasRules(before) || hasRules(after) {
			ids = Union(ids, x.editsInAnyLanguage(part, onWire))
		}
		if part.isPaired() && hasRules(before) != hasRules(after) {
			ids = Union(ids, x.editsInAnyLanguage(part, onCode))
		}
	}
	return ids
}

// hasRules reports whether an SDK does something of itself to a property, which may be nil, or to a part of it.
func hasRules(property *model.Property) bool {
	if property == nil {
		return false
	}
	isRuled := func(p *model.Property) bool {
		return p.HasDefault() || p.Const != nil || p.Secret || p.ReplaceOnChanges
	}
	holdsRuled := func(o *model.Object) bool { return slices.ContainsFunc(o.Properties, isRuled) }
	return isRuled(property) || slices.ContainsFunc(model.Reach([]*model.Property{property}), holdsRuled)
}

// methodsOf returns the methods that either version of a resource has.
func (m *matching) methodsOf(e *element) []*element {
	before, after := versions[model.Resource](e)
	var methods []*element
	for _, method := range slices.Concat(orEmpty(before).Methods, orEmpty(after).Methods) {
		methods = append(methods, m.elements[method])
	}
	return methods
}
