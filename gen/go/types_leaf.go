package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// leaf is the type inside all of some collections, as one folder sees it.
type leaf struct {
	*model.Type
	from *folder
	// Only a declared type has an owner and forms, and only one from another folder is imported.
	owner    *names
	forms    *formSet
	imported *imported
}

func (g *folder) leafOf(t *model.Type) leaf {
	l := leaf{Type: leafOf(t), from: g}
	if d := l.Decl(); d != nil {
		l.owner = g.NamesOf(d)
		l.forms = l.owner.formsOf(l.Element())
		l.imported = g.importOf(d)
	}
	return l
}

// importOf returns the import for a declaration, or nil if it is in this folder.
func (g *folder) importOf(d *model.Decl) *imported {
	if module := g.NamesOf(d).moduleOf(d); module != g.module {
		return g.imports[module]
	}
	if piece := g.pieceOf[d]; g.piece != nil && piece != g.piece {
		return piece.imported
	}
	return nil
}

// refer returns the type of a name, with an ending such as "Input" if it is a form's stem.
func (g *folder) refer(name *naming.Name, ending string) *api.Type {
	d := model.DeclOf(name.Of)
	ref := name.Ref()
	ref.Name, ref.Role, ref.Own = ref.Name+ending, ref.Role+api.Role(ending), g.pkg.Owns(d)
	if i := g.importOf(d); i != nil {
		ref.Package = i.path
		ref.Qualifier = i.local
	} else {
		ref.Role = g.role(ref.Role)
		ref.Module = g.path()
	}
	return ref.Type()
}

func (l leaf) name() *api.Type {
	if l.owner == nil {
		return builtins[kindOf(l.Type)].plain
	}
	return l.from.refer(l.owner.main(l.Element()), "")
}

// args returns the struct of an object type that takes Inputs, or nil if it has none.
func (l leaf) args() *api.Type {
	if name := l.owner.table.Get(l.Object, api.Input); name != nil {
		return l.from.refer(name, "")
	}
	return nil
}

// form returns the Input or Output type of a form, or with no ending the type that implements the Input.
func (l leaf) form(suffix, ending string) *api.Type {
	if l.owner == nil {
		return pulumiType(builtins[kindOf(l.Type)].stem + suffix + ending)
	}
	return l.from.refer(l.owner.table.Get(l.Element(), formRole(suffix)), ending)
}

// isValue reports whether the Go type has no nil.
func (l leaf) isValue() bool {
	return l.Kind == model.KindObject || l.Kind == model.KindEnum || builtins[kindOf(l.Type)].scalar
}

// inCollections puts a type inside the slices and maps that t has.
func inCollections(t *model.Type, inner *api.Type) *api.Type {
	if t.Elem == nil {
		return inner
	}
	return collectionOf(t, inCollections(t.Elem, inner))
}

func collectionOf(t *model.Type, elem *api.Type) *api.Type {
	if t.Kind == model.KindArray {
		return api.Wrap(api.List, elem)
	}
	return api.Wrap(api.Map, elem)
}

func (l leaf) plain(t *model.Type, optional bool) *api.Type {
	return inCollections(t, pointerIf(l.Kind == model.KindResource || optional && t.Elem == nil && l.isValue(), l.name()))
}

// formFor picks the form of a type. Another package may lack the Ptr form that it would take. One that
// it has for an unused type does not count, since programs were written against SDKs without it.
func (l leaf) formFor(t *model.Type, optional bool, s sides) (suffix string, lacksPtr bool) {
	if !optional || t.Elem != nil || !l.isValue() {
		return suffixOf(t), false
	}
	if l.owner == nil || l.forms.has(ptrForm, s) && (l.owner == l.from.names || !l.forms.unused) {
		return ptrForm, false
	}
	return valueForm, true
}

func (l leaf) spellClassic(s *spelling, optional bool, needs sides) {
	if needs&inputSide != 0 {
		s.input = l.input(s.of, optional)
	}
	if needs&outputSide == 0 {
		return
	}
	suffix, lacksPtr := l.formFor(s.of, optional, outputSide)
	s.output = l.form(suffix, "Output")
	if kindOf(s.of) == model.KindAny {
		s.output = pulumiType("AnyOutput")
	}
	if lacksPtr {
		s.element = l.name()
		s.boxedOutput = true
	}
}

func (l leaf) input(t *model.Type, optional bool) *api.Type {
	switch {
	case !t.Plain:
		suffix, lacksPtr := l.formFor(t, optional, inputSide)
		return pointerIf(lacksPtr, l.form(suffix, "Input"))
	case t.Elem != nil:
		return collectionOf(t, l.input(t.Elem, false))
	case t.Kind == model.KindObject:
		return pointerIf(optional, l.args())
	case t.Kind == model.KindUnion:
		return anyType
	default:
		return l.plain(t, optional)
	}
}
