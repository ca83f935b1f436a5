package golang

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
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

// formRole is that of a form's stem. The role of its Input or Output type has that word after it.
func formRole(suffix string) api.Role { return api.Role(formPrefix + suffix) }

const formPrefix = "form"

// formUse is one way to wrap a type, such as RuleArrayInput and RuleArrayOutput.
type formUse struct {
	suffix string
	// sides has the output side if it has the input side, which converts to it.
	sides sides
}

// formSet is the forms that a type has, which depend on how it is used.
type formSet struct {
	// list has each form after the one that it wraps.
	list []*formUse
	// unused marks a type that has forms only for the sake of other packages.
	unused bool
}

func (t *formSet) form(suffix string) *formUse {
	if at := slices.IndexFunc(t.list, func(f *formUse) bool { return f.suffix == suffix }); at >= 0 {
		return t.list[at]
	}
	return nil
}

func (t *formSet) has(suffix string, s sides) bool {
	f := t.form(suffix)
	return f != nil && f.sides&s == s
}

// valueSides returns the sides that an object type has, and so needs of the types of its fields.
func (t *formSet) valueSides() sides {
	if value := t.form(valueForm); value != nil {
		return value.sides
	}
	return 0
}

// add reports whether the type lacked any of the sides.
func (t *formSet) add(suffix string, s sides) bool {
	f := t.form(suffix)
	if f == nil {
		f = &formUse{suffix: suffix}
		t.list = append(t.list, f)
	}
	lacked := f.sides&s != s
	f.sides |= s
	return lacked
}

var noForms = &formSet{}

// formsOf returns a type's forms, to be read.
func (n *names) formsOf(of model.Element) *formSet { return cmp.Or(n.forms[of], noForms) }

// formsFor returns a type's forms, to be added to.
func (n *names) formsFor(of model.Element) *formSet {
	if n.forms[of] == nil {
		n.forms[of] = &formSet{}
	}
	return n.forms[of]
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
		n.usePlainObjects(o.Properties)
	}
	if n.options.GenerateExtraInputTypes {
		n.useAllAsInputs()
	} else if !n.options.OmitExtraInputTypes {
		n.offerUnused()
	}
}

func (n *names) useResource(r *model.Resource, read sides) {
	own := n.formsFor(r)
	own.add(valueForm, bothSides)
	if n.options.GenerateResourceContainerTypes && !r.IsProvider {
		own.add(arrayForm, bothSides)
		own.add(mapForm, bothSides)
	}
	// A provider's inputs may all come from config instead, so they count as optional.
	n.useProperties(r.Inputs, r.IsProvider, bothSides)
	n.useProperties(r.Outputs, false, read)
	n.usePlainObjects(r.Outputs)
	n.useProperties(r.StateInputs(), false, bothSides)
}

func (n *names) useFunction(f *model.Function, read sides) {
	if f.HasOutputForm() || f.Receiver != nil || n.options.GenerateExtraInputTypes {
		n.useProperties(f.Params(), false, bothSides)
	}
	switch {
	case f.Returns == nil:
	case f.Returns.Kind == model.KindObject:
		n.useProperties(f.Returns.Object.Properties, false, read)
		n.usePlainObjects(f.Returns.Object.Properties)
		if !f.Returns.Object.Inline {
			n.use(f.Returns, false, read)
		}
	default:
		n.use(singleReply(f), false, read)
	}
}

// singleReply is what a provider answers for a function whose result is no object: a map with one entry.
func singleReply(f *model.Function) *model.Type {
	return &model.Type{Kind: model.KindMap, Elem: f.Returns}
}

// usePlainObjects keeps forms that Pulumi's SDKs have however the properties are used: those of
// every property from the first that is a plain object.
func (n *names) usePlainObjects(properties []*model.Property) {
	isPlainObject := func(p *model.Property) bool { return p.DeclaredPlain && p.Type.Kind == model.KindObject }
	if first := slices.IndexFunc(properties, isPlainObject); first >= 0 {
		n.useProperties(properties[first:], false, bothSides)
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
		if own := n.formsFor(o); o.Use == 0 && len(own.list) == 0 {
			own.unused = true
		}
	}
	for _, e := range n.pkg.Enums {
		if own := n.formsFor(e); e.Use == 0 && len(own.list) == 0 {
			own.unused = true
			n.offer(&model.Type{Kind: model.KindEnum, Enum: e})
		}
	}
	for _, o := range n.pkg.Objects {
		if n.formsOf(o).unused {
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
		n.formsFor(leaf.Element()).add(valueForm, bothSides)
	}
	n.formsFor(leaf.Element()).addCollections(t, s)
}

func (n *names) useObject(o *model.Object, optional bool, s sides) {
	own := n.formsFor(o)
	lacked := own.add(valueForm, s)
	if optional && own.add(ptrForm, s) || lacked {
		n.useProperties(o.Properties, optional, s)
	}
}

func (n *names) useEnum(e *model.Enum, s sides) {
	n.formsFor(e).add(valueForm, s)
	n.formsFor(e).add(ptrForm, s)
}

// addCollections adds the form of each collection in a type, and returns the outermost suffix.
func (t *formSet) addCollections(of *model.Type, s sides) string {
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
