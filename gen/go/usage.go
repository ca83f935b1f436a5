package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// sides says which of the two types of a form there are, or are needed.
type sides uint8

const (
	outputSide sides = 1 << iota
	inputSide
	bothSides = inputSide | outputSide
)

// The suffixes of forms. Those of nested collections are joined from the inside out, as in ArrayMap.
const (
	valueForm = ""
	ptrForm   = "Ptr"
	arrayForm = "Array"
	mapForm   = "Map"
)

// formName is one way to wrap a type, such as RuleArrayInput and RuleArrayOutput.
type formName struct {
	suffix string
	// stem is the name without Input or Output.
	stem string
	// sides has the output side if it has the input side, which converts to it.
	sides sides
}

// typeNames are the names of an object type, an enum or a resource. Which forms it has depends on how it is used.
type typeNames struct {
	name string
	// args is the struct that takes Inputs.
	args string
	// forms has each form after the one that it wraps.
	forms []*formName
	// spare marks a type that has forms only for the sake of other packages.
	spare bool
}

func (t *typeNames) form(suffix string) *formName {
	if at := slices.IndexFunc(t.forms, func(f *formName) bool { return f.suffix == suffix }); at >= 0 {
		return t.forms[at]
	}
	return nil
}

func (t *typeNames) has(suffix string, s sides) bool {
	f := t.form(suffix)
	return f != nil && f.sides&s == s
}

// add reports whether the type lacked any of the sides.
func (t *typeNames) add(suffix string, s sides) bool {
	f := t.form(suffix)
	if f == nil {
		f = &formName{suffix: suffix}
		t.forms = append(t.forms, f)
	}
	lacked := f.sides&s != s
	f.sides |= s
	return lacked
}

func (n *names) typeOf(d *model.Decl) *typeNames {
	if n.types[d] == nil {
		n.types[d] = &typeNames{}
	}
	return n.types[d]
}

// findForms gives each type the forms that the code of the whole package needs. Overlays count as code.
func (n *names) findForms() {
	read := outputSide
	if n.options.GenerateExtraInputTypes {
		read = bothSides
	}
	for _, r := range n.pkg.AllResources() {
		n.useResource(r, read)
	}
	for _, f := range n.pkg.AllFunctions() {
		n.useFunction(f, read)
	}
	for _, o := range n.pkg.Objects {
		n.usePlainObjects(o)
	}
	if n.options.GenerateExtraInputTypes {
		n.useAllAsInputs()
	} else if !n.options.OmitExtraInputTypes {
		n.offerUnused()
	}
}

func (n *names) useResource(r *model.Resource, read sides) {
	own := n.typeOf(&r.Decl)
	own.add(valueForm, bothSides)
	if n.options.GenerateResourceContainerTypes && !r.IsProvider {
		own.add(arrayForm, bothSides)
		own.add(mapForm, bothSides)
	}
	// A provider's inputs may all come from config instead, so they count as optional.
	n.useProperties(r.Inputs, r.IsProvider, bothSides)
	n.useProperties(r.Outputs, false, read)
	if r.State != nil {
		n.useProperties(r.State.Properties, false, bothSides)
	}
}

func (n *names) useFunction(f *model.Function, read sides) {
	if f.HasOutputForm() || f.Receiver != nil || n.options.GenerateExtraInputTypes {
		n.useProperties(f.Params(), false, bothSides)
	}
	switch {
	case f.Returns == nil:
	case f.Returns.Kind == model.KindObject:
		n.useProperties(f.Returns.Object.Properties, false, read)
		if !f.Returns.Object.Inline {
			n.use(f.Returns, false, read)
		}
	default:
		n.use(replyOf(f), false, read)
	}
}

// replyOf is what a provider answers for a function whose result is no object: a map with one entry.
func replyOf(f *model.Function) *model.Type { return &model.Type{Kind: model.KindMap, Elem: f.Returns} }

// usePlainObjects keeps forms that Pulumi's SDKs have whether or not the type is used: those of
// every property from the first that is a plain object.
func (n *names) usePlainObjects(o *model.Object) {
	isPlainObject := func(p *model.Property) bool { return p.Type.Plain && p.Type.Kind == model.KindObject }
	if first := slices.IndexFunc(o.Properties, isPlainObject); first >= 0 {
		n.useProperties(o.Properties[first:], false, bothSides)
	}
}

func (n *names) useAllAsInputs() {
	for _, o := range n.pkg.Objects {
		n.useObject(o, false, bothSides)
	}
	for _, e := range n.pkg.Enums {
		n.useEnum(e, bothSides)
	}
	for _, variable := range n.pkg.Config {
		n.use(variable.Type, false, bothSides)
	}
}

// offerUnused gives forms to the types that the package does not use: they are there for other packages.
func (n *names) offerUnused() {
	for _, o := range n.pkg.Objects {
		if own := n.typeOf(&o.Decl); o.Use == 0 && len(own.forms) == 0 {
			own.spare = true
		}
	}
	for _, e := range n.pkg.Enums {
		if own := n.typeOf(&e.Decl); e.Use == 0 && len(own.forms) == 0 {
			own.spare = true
			n.offer(&model.Type{Kind: model.KindEnum, Enum: e})
		}
	}
	for _, o := range n.pkg.Objects {
		if n.types[&o.Decl].spare {
			n.offer(&model.Type{Kind: model.KindObject, Object: o})
		}
	}
}

func (n *names) offer(t *model.Type) {
	n.use(&model.Type{Kind: model.KindArray, Elem: t}, false, bothSides)
	n.use(&model.Type{Kind: model.KindMap, Elem: t}, false, bothSides)
}

// useProperties takes every property as optional if the object that holds them is: the getters
// of a pointer give pointers.
func (n *names) useProperties(properties []*model.Property, optional bool, s sides) {
	for _, p := range properties {
		n.use(p.Type, optional || !p.Required, s)
	}
}

func (n *names) use(t *model.Type, optional bool, s sides) {
	leaf := leafOf(t)
	optional = optional && leaf == t
	if leaf.Kind == model.KindUnion {
		for _, member := range leaf.Union.Members {
			n.use(member, optional, s)
		}
	}
	d := leaf.Decl()
	if d == nil || !n.pkg.Owns(d) {
		return
	}
	switch leaf.Kind {
	case model.KindObject:
		n.useObject(leaf.Object, optional, s)
	case model.KindEnum:
		n.useEnum(leaf.Enum, s)
	default:
		n.typeOf(d).add(valueForm, bothSides)
	}
	n.typeOf(d).addCollections(t, s)
}

func (n *names) useObject(o *model.Object, optional bool, s sides) {
	own := n.typeOf(&o.Decl)
	lacked := own.add(valueForm, s)
	if optional && own.add(ptrForm, s) || lacked {
		n.useProperties(o.Properties, optional, s)
	}
}

func (n *names) useEnum(e *model.Enum, s sides) {
	n.typeOf(&e.Decl).add(valueForm, s)
	n.typeOf(&e.Decl).add(ptrForm, s)
}

// addCollections adds the form of each collection in a type, and returns the outermost suffix.
func (t *typeNames) addCollections(of *model.Type, s sides) string {
	if of.Elem == nil {
		return valueForm
	}
	suffix := t.addCollections(of.Elem, s) + collectionSuffix(of)
	t.add(suffix, s)
	return suffix
}

// leafOf returns what is inside all of a type's arrays and maps.
func leafOf(t *model.Type) *model.Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

func collectionSuffix(t *model.Type) string {
	if t.Kind == model.KindArray {
		return arrayForm
	}
	return mapForm
}

// suffixOf returns the form of a type's collections, such as ArrayMap for a map of arrays.
func suffixOf(t *model.Type) string {
	if t.Elem == nil {
		return valueForm
	}
	return suffixOf(t.Elem) + collectionSuffix(t)
}
