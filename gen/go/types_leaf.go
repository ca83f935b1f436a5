package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// leafType is the type inside all of a type's arrays and maps, as one Go package sees it.
type leafType struct {
	*model.Type
	seenFrom *goPackage
	// owner and forms are nil unless the leaf is an object type, an enum or a resource.
	owner *names
	forms *formSet
}

func (g *goPackage) leafTypeOf(t *model.Type) leafType {
	leaf := leafType{Type: t.Innermost(), seenFrom: g}
	if d := leaf.Decl(); d != nil {
		leaf.owner = g.NamesOf(d)
		leaf.forms = leaf.owner.formsOf(leaf.Element())
	}
	return leaf
}

// refer returns the type that has a name.
func (g *goPackage) refer(name *naming.Name) *api.Type {
	d := model.DeclOf(name.Of)
	ref := name.Ref()
	ref.Own = g.pkg.Owns(d)
	if spec := g.importOf(d); spec != nil {
		ref.Package = spec.path
		ref.Qualifier = spec.name
	} else {
		ref.Role = g.variantRole(ref.Role)
		ref.Module = g.modulePath()
	}
	return ref.Type()
}

// mainType returns the leaf's own type, such as string or Rule.
func (l leafType) mainType() *api.Type {
	if l.owner == nil {
		return builtins[kindOf(l.Type)].plain
	}
	name := l.owner.mainName(l.Element())
	return l.seenFrom.refer(name)
}

// argsType returns the Args struct of an object type, or nil if the type is never an input.
func (l leafType) argsType() *api.Type {
	if name := l.owner.table.Get(l.Object, api.Input); name != nil {
		return l.seenFrom.refer(name)
	}
	return nil
}

// formType returns a form's Input or Output type. With an empty ending, it returns the form's concrete type.
func (l leafType) formType(suffix, ending string) *api.Type {
	if l.owner == nil {
		return pulumiType(builtins[kindOf(l.Type)].stem + suffix + ending)
	}
	name := *l.owner.table.Get(l.Element(), formRole(suffix))
	name.Role += api.Role(ending)
	name.Public = l.owner.formName(name.Of, suffix, ending)
	return l.seenFrom.refer(&name)
}

// needsPointer reports whether a type with this leaf needs a pointer in order to be unset.
func (l leafType) needsPointer(t *model.Type) bool {
	return t.Elem == nil && (l.Kind == model.KindObject || l.Kind == model.KindEnum || builtins[kindOf(l.Type)].scalar)
}

// inCollections puts a Go type inside the slices and maps that t has.
func inCollections(t *model.Type, inner *api.Type) *api.Type {
	if t.Elem == nil {
		return inner
	}
	return collectionOf(t, inCollections(t.Elem, inner))
}

func collectionOf(t *model.Type, element *api.Type) *api.Type {
	if t.Kind == model.KindArray {
		return api.Wrap(api.List, element)
	}
	return api.Wrap(api.Map, element)
}

func (l leafType) plainType(t *model.Type, isOptional bool) *api.Type {
	isPointer := l.Kind == model.KindResource || isOptional && l.needsPointer(t)
	return inCollections(t, pointerIf(isPointer, l.mainType()))
}

// pickForm returns the suffix of the form for a type, and reports whether another package lacks the pointer form
// that the type would take. The pointer form of a type that its own package does not use counts as lacking,
// because existing programs were written against SDKs without that form.
func (l leafType) pickForm(t *model.Type, isOptional bool, side sides) (suffix string, lacksPtr bool) {
	if !isOptional || !l.needsPointer(t) {
		return suffixOf(t), false
	}
	if l.owner == nil || l.forms.has(ptrForm, side) && (l.owner == l.seenFrom.names || !l.forms.unused) {
		return ptrForm, false
	}
	return valueForm, true
}

func (l leafType) setClassicTypes(types *goTypes, isOptional bool, needs sides) {
	if needs&inputSide != 0 {
		types.input = l.classicInput(types.of, isOptional)
	}
	if needs&outputSide == 0 {
		return
	}
	suffix, lacksPtr := l.pickForm(types.of, isOptional, outputSide)
	types.output = l.formType(suffix, "Output")
	if kindOf(types.of) == model.KindAny {
		types.output = pulumiType("AnyOutput")
	}
	if lacksPtr {
		types.element = l.mainType()
		types.lacksPtrOutput = true
	}
}

func (l leafType) classicInput(t *model.Type, isOptional bool) *api.Type {
	switch {
	case !t.Plain:
		suffix, lacksPtr := l.pickForm(t, isOptional, inputSide)
		return pointerIf(lacksPtr, l.formType(suffix, "Input"))
	case t.Elem != nil:
		return collectionOf(t, l.classicInput(t.Elem, false))
	case t.Kind == model.KindObject:
		return pointerIf(isOptional, l.argsType())
	case t.Kind == model.KindUnion:
		return anyType
	default:
		return l.plainType(t, isOptional)
	}
}
