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
	for _, named := range x.typesIn(x.propertiesInside(e, isNew)) {
		for _, edited := range x.editedInside[isNew]()[named] {
			parts = append(parts, edited.parts...)
			if edited.kind == enumKind {
				parts = append(parts, &edited.element)
			}
		}
	}
	return parts
}

// findEdited follows each edited type up to the types that hold it, which costs less than searching below each type.
func (x *Explainer) findEdited(isNew bool) map[*declaration][]*declaration {
	holdersOf := func(d *declaration) (holders []*declaration) {
		for _, u := range x.usersOf(d, isNew) {
			if u.owner.isType() {
				holders = append(holders, u.owner)
			}
		}
		return holders
	}
	found := map[*declaration][]*declaration{}
	for _, d := range x.all {
		if d.isType() && d.isPaired() && d.edited {
			for _, holder := range spread(d, holdersOf) {
				found[holder] = append(found[holder], d)
			}
		}
	}
	return found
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
