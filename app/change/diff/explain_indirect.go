package diff

import (
	"iter"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Indirect is for a line that has no [Explainer.Direct] cause. It looks ever further from the line's mark. If it meets
// some of the known causes, which are those of the lines around, it returns them. Otherwise it returns the nearest.
func (x *Explainer) Indirect(line Line, known []string) []string {
	var nearest []string
	for ids := range x.surroundings(line) {
		if met := filter(ids, func(id string) bool { return slices.Contains(known, id) }); met != nil {
			return met
		}
		if nearest == nil {
			nearest = ids
		}
		if nearest != nil && known == nil {
			break
		}
	}
	return nearest
}

// surroundings yields the changes at each distance from a line's mark, the nearest first.
func (x *Explainer) surroundings(line Line) iter.Seq[[]string] {
	subjects := x.subjectsOf(line)
	holder := x.elementOf(line.Of)
	if subjects == nil && holder != nil && holder.owner != x.pkg {
		subjects = []*element{holder}
	}
	return func(yield func([]string) bool) {
		for _, search := range x.searches(line.IsNew, effectOfTopic[line.Topic]|onCode|onWire) {
			var ids []string
			for _, subject := range subjects {
				ids = Union(ids, search(subject))
			}
			if !yield(ids) {
				return
			}
		}
		if module, isModule := line.Of.(*plan.Module); isModule {
			yield(x.causesOfModule(module, line.IsNew))
		}
	}
}

// searches lists the ways from an element to the changes that may show in its lines, the shortest first.
func (x *Explainer) searches(isNew bool, wanted effect) []func(*element) []string {
	return []func(*element) []string{
		func(e *element) []string { return x.presenceOf(e, isNew) },
		func(e *element) []string { return x.editsInAnyLanguage(e, wanted) },
		func(e *element) []string { return idsOf(x.edits[e], onWarnings) },
		func(e *element) []string { return x.shownBy[e] },
		x.rewritingOf,
		func(e *element) []string { return x.editsOf(namesakesOf(e), wanted) },
		func(*element) []string { return x.editsOfEveryDeclaration() },
		func(e *element) []string { return x.dependenciesInside(e.version(isNew)) },
		func(e *element) []string { return x.formsNamedBy(e, isNew) },
		func(e *element) []string { return idsOf(x.edits[&e.owner.element], onCode|onForms) },
		func(e *element) []string { return x.rulesInside(e, isNew) },
		func(e *element) []string { return x.editsOf(x.partsOf(e), wanted) },
		func(e *element) []string { return x.editsInAnyLanguage(&e.owner.element, onParameters) },
		func(e *element) []string { return x.rewritingOf(&e.owner.element) },
		func(e *element) []string { return x.formsOf(e.owner, isNew) },
		func(e *element) []string { return x.editsOf(x.partsInside(e, isNew), wanted) },
		func(e *element) []string { return x.usesInside(e, isNew) },
		func(e *element) []string { return x.editsOf(x.partsInside(&e.owner.element, isNew), wanted) },
		func(e *element) []string { return x.usesInside(&e.owner.element, isNew) },
		func(e *element) []string { return x.causesOfUse(e.owner, isNew) },
		func(e *element) []string { return x.rewritingsInside(e, isNew) },
	}
}

// namesakesOf returns the edited properties that share a declaration and a name with a property, as an input may
// with an output.
func namesakesOf(e *element) []*element {
	if e.place == nil {
		return nil
	}
	return filter(e.owner.parts, func(part *element) bool { return part.member() == e.member() })
}

// Neighbours returns the changes by which a declaration came, went or was renamed in the module of a line, or in one
// around it. Such a declaration may hide a name, which the line then spells in another way.
func (x *Explainer) Neighbours(line Line) (ids []string) {
	here := model.DeclOf(line.Of)
	if here == nil {
		return nil
	}
	for _, d := range x.declarations {
		for _, isNew := range []bool{false, true} {
			other := model.DeclOf(d.version(isNew))
			if d.edited && other != nil && isWithin(here.Module, other.Module) {
				ids = Union(ids, Union(x.presenceOf(&d.element, isNew), x.renamingOf(d)))
			}
		}
	}
	return ids
}

func isWithin(module, outer string) bool {
	return outer == "" || strings.HasPrefix(module+"/", outer+"/")
}

// causesOfModule returns the changes by which a module came or went. If both versions have the module, its files of
// types are what may have come or gone.
func (x *Explainer) causesOfModule(module *plan.Module, isNew bool) []string {
	var ofAll, ofTypes []string
	isInBoth := false
	for _, member := range module.Members() {
		e := x.elements[member]
		if e == nil {
			continue
		}
		ids := Union(x.presenceOf(e, isNew), x.renamingOf(e.owner))
		ofAll = Union(ofAll, ids)
		if e.owner.isType() {
			ofTypes = Union(ofTypes, Union(ids, x.formsOf(e.owner, isNew)))
		} else if ids == nil {
			isInBoth = true
		}
	}
	if isInBoth && ofTypes != nil {
		return ofTypes
	}
	return Union(ofAll, ofTypes)
}
