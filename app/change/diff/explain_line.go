package diff

import (
	"cmp"
	"iter"
	"slices"
	"strings"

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
	shifts := filter(x.edits[holder], func(e edit) bool {
		return slices.ContainsFunc(e.symbols, func(symbol *symbolPair) bool { return symbol.role == line.Role })
	})
	if line.Topic != printer.Code {
		return nil
	}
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
			if d.edited && other != nil &&
				(other.Module == "" || strings.HasPrefix(here.Module+"/", other.Module+"/")) {
				ids = Union(ids, Union(x.presenceOf(&d.element, isNew), x.renamingOf(d)))
			}
		}
	}
	return ids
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

// rewritingOf returns a change for an element that differs in the schema in a way that no rule reports.
func (x *Explainer) rewritingOf(e *element) []string {
	isUnreported := e.edited && !e.isDeclaration() && x.edits[e] == nil
	if !e.isPaired() || !isUnreported && !isRewritten(e) {
		return nil
	}
	return x.quietChange(e, "", "is written in another way")
}

func (x *Explainer) rewritingsInside(e *element, isNew bool) (ids []string) {
	properties := x.propertiesOf(e.owner, isNew)
	for _, object := range model.Reach(properties) {
		properties = slices.Concat(properties, object.Properties)
	}
	for _, property := range properties {
		if inner := x.elements[property]; inner != nil {
			ids = Union(ids, x.rewritingOf(inner))
		}
	}
	return ids
}

// isRewritten reports whether an element differs in what the judges pass over: its language options, the order of
// its members, of a union's or of its arguments, and a union's discriminator.
func isRewritten(e *element) bool {
	switch before := e.before.(type) {
	case *model.Property:
		after := e.after.(*model.Property)
		return !sameSections(before.Language, after.Language) || before.DeclaredPlain != after.DeclaredPlain || before.Type.Layout() != after.Type.Layout()
	case *model.Member:
		return before.Index != e.after.(*model.Member).Index
	case *model.Function:
		after := e.after.(*model.Function)
		return e.owner.hasOtherOptions || before.HasPlainForm != after.HasPlainForm ||
			before.Returns.Layout() != after.Returns.Layout() || !slices.Equal(argumentsOf(before), argumentsOf(after))
	default:
		return e.owner.hasOtherOptions
	}
}

// argumentsOf returns the names of a function's inputs if each is an argument of its own, and otherwise nil.
func argumentsOf(f *model.Function) (names []string) {
	if f.MultiArgument {
		for _, input := range f.Params() {
			names = append(names, input.Name)
		}
	}
	return names
}
