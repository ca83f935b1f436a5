package diff

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Direct returns the IDs of the changes that a line's own mark leads to. The outermost cause wins: the fields of a new
// class are there because of the class.
func (x *Explainer) Direct(line Line) []string {
	if line.LacksForm && line.Role != api.Frame && line.Mentions == nil {
		if module, isModule := line.Of.(*plan.Module); isModule {
			return x.causesOfModule(module, line.IsNew)
		}
	}
	// The lines of a module count as the package's, so that only their mentions matter.
	holder := cmp.Or(x.elementOf(line.Of), &x.pkg.element)
	if ids := x.presenceOf(holder, line.IsNew); ids != nil {
		return ids
	}
	if line.LacksForm && line.Role == api.Frame {
		return nil // The whole file came or went, and its declarations say why.
	}
	if line.LacksForm && line.Topic != printer.Wire {
		if ids := x.causesOfForm(holder.owner, line); ids != nil {
			return ids
		}
	}
	var ids []string
	for _, subject := range x.subjectsOf(line) {
		ids = Union(ids, x.editsBehind(subject, line))
	}
	if ids != nil {
		return Union(ids, x.shiftsIn(holder, line))
	}
	return x.renamingOf(holder.owner)
}

// elementOf returns the pair of an element of either version, or nil if the element is of another package.
func (x *Explainer) elementOf(e model.Element) *element {
	if _, isPackage := e.(*model.Package); isPackage {
		return &x.pkg.element // Lines are marked with a view of the package, which has no pair of its own.
	}
	return x.elements[e]
}

// subjectsOf returns the elements that a line is there for. The package is never one, since its settings are
// traced in another way.
func (x *Explainer) subjectsOf(line Line) []*element {
	named := line.Mentions
	if line.Role != api.Frame {
		named = append(slices.Clip(named), line.Subject())
	}
	var subjects []*element
	for _, e := range named {
		if subject := x.elements[e]; subject != nil && subject.owner != x.pkg {
			subjects = append(subjects, subject)
		}
	}
	return subjects
}

// editsBehind returns the changes to an element that a line of its topic shows.
func (x *Explainer) editsBehind(subject *element, line Line) []string {
	if ids := x.presenceOf(subject, line.IsNew); ids != nil {
		return ids
	}
	ids := idsOf(x.edits[subject], effectOfTopic[line.Topic])
	version := subject.version(line.IsNew)
	switch line.Topic {
	case printer.Comment, printer.Warning:
		return Union(ids, x.editsOfReferences(version))
	case printer.Wire:
		return firstOf(
			func() []string { return ids },
			func() []string { return idsOf(x.edits[subject], onCode) },
			func() []string { return x.rulesInside(subject, line.IsNew) },
			func() []string { return x.renamingsInside(version) },
		)
	default:
		return Union(ids, x.renamingsInside(version))
	}
}

// presenceOf returns the changes by which only one version has code for an element, or nil if both have.
func (x *Explainer) presenceOf(e *element, isNew bool) []string {
	d := e.owner
	if d.receiver != nil {
		if ids := x.presenceOf(&d.receiver.element, isNew); ids != nil {
			return ids
		}
	}
	switch {
	case d.kind == packageKind:
		return nil
	case !d.isGenerated() && d.isType():
		return x.causesOfType(d, isNew)
	case !d.isGenerated():
		hasCode := func(e edit) bool { return e.rule != overlayChanged }
		return idsOf(filter(slices.Concat(x.edits[&d.element], x.editsElsewhere[&d.element]), hasCode), onAnyLine)
	case e.isPaired():
		return nil
	case x.isPartOfNewResult(e):
		return idsOf(x.edits[&d.element], onCode)
	default:
		return x.editsInAnyLanguage(e, onAnyLine)
	}
}

// editsInAnyLanguage prefers this language's findings. It has none for an element that it has code for but no symbol.
func (x *Explainer) editsInAnyLanguage(e *element, wanted effect) []string {
	if ids := idsOf(x.edits[e], wanted); ids != nil {
		return ids
	}
	return idsOf(x.editsElsewhere[e], wanted)
}

// renamingOf returns the changes that gave a declaration, or the resource of a method, another name or token.
func (x *Explainer) renamingOf(d *declaration) []string {
	if d.kind == packageKind {
		return nil
	}
	ids := idsOf(x.edits[&d.element], onReferrers)
	if d.receiver != nil {
		return Union(ids, x.renamingOf(d.receiver))
	}
	return ids
}

// renamingsInside returns the renamings of the types that a property, or the result of a function, names.
func (x *Explainer) renamingsInside(e model.Element) (ids []string) {
	var t *model.Type
	switch e := e.(type) {
	case *model.Property:
		t = e.Type
	case *model.Function:
		t = e.Returns
	}
	if t == nil {
		return nil
	}
	t.Leaves(func(leaf *model.Type) {
		if named := x.elements[leaf.Element()]; named != nil {
			ids = Union(ids, x.renamingOf(named.owner))
		}
	})
	return ids
}

// shiftsIn returns the changes to the parameters of the function that a line is a part of.
func (x *Explainer) shiftsIn(holder *element, line Line) []string {
	if line.Topic != printer.Code {
		return nil
	}
	shifts := filter(x.edits[holder], func(e edit) bool {
		return slices.ContainsFunc(e.symbols, func(symbol *symbolPair) bool { return symbol.role == line.Role })
	})
	return idsOf(shifts, onParameters)
}

// editsOfReferences returns the changes to the names of what an element's description refers to.
func (x *Explainer) editsOfReferences(e model.Element) (ids []string) {
	docs := docsOf(e)
	for _, pointer := range x.markupAfter.References(docs.Description + "\n" + docs.Deprecation) {
		for _, target := range x.byPointer()[pointer] {
			ids = Union(ids, x.presenceOf(target, target.after != nil))
			ids = Union(ids, idsOf(x.edits[target], onReferrers))
			ids = Union(ids, x.renamingOf(target.owner))
		}
	}
	return ids
}
