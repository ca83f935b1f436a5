package golang

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// sides is a set of the two Go types that make a form: its Output, and its Input.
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

// formRole returns the role of a form's stem, such as RuleArray.
// The roles of the form's two types add the word Input or Output to it.
func formRole(suffix string) api.Role { return api.Role(formPrefix + suffix) }

const formPrefix = "form"

// formUse is one way to wrap a type, such as RuleArrayInput and RuleArrayOutput.
type formUse struct {
	suffix string
	// sides never has the input side alone, since an Input converts to an Output.
	sides sides
}

// formSet is the forms that a type has, which depend on how it is used.
type formSet struct {
	// list is in the order of printing, with each form after the form that it wraps.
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

// add gives the type some sides of a form, and reports whether it lacked any of them.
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

// formsOf returns a type's forms. Callers must not change them.
func (n *names) formsOf(of model.Element) *formSet { return cmp.Or(n.forms[of], noForms) }

// formsFor returns a type's forms for a caller that adds to them.
func (n *names) formsFor(of model.Element) *formSet {
	if n.forms[of] == nil {
		n.forms[of] = &formSet{}
	}
	return n.forms[of]
}

// demand is what one use asks of the forms of a type.
type demand struct {
	sides sides
	// optional is set inside an object that may be missing, since the getters of a pointer give pointers.
	optional bool
}

// formFinder gives each type the forms that the code of the whole package needs. Overlays count as code.
type formFinder struct {
	*names
	walk model.Walk[demand]
	// read and written are the demands of a value that a program gets from the SDK, and of one that it gives.
	read, written demand
}

func (n *names) findForms() {
	finder := formFinder{names: n, read: demand{sides: outputSide}, written: demand{sides: bothSides}}
	finder.walk = model.Walk[demand]{Enter: n.addOwnForms, Leave: n.addCollectionForms}
	if n.options.GenerateExtraInputTypes {
		finder.read = finder.written
	}
	users := n.pkg.Users()
	for _, r := range users.Resources {
		finder.useResource(r)
	}
	for _, forwarder := range n.pkg.Forwarders {
		n.forms[forwarder] = n.forms[forwarder.Successor]
	}
	for _, function := range users.Functions {
		finder.useFunction(function)
	}
	for _, o := range n.pkg.Objects {
		finder.usePlainObjects(o.Properties)
	}
	if n.options.GenerateExtraInputTypes {
		finder.useAllAsInputs()
	} else if !n.options.OmitExtraInputTypes {
		finder.offerUnused(users.Offered)
	}
}

// addResourceForms adds the forms that a resource has whether or not anything refers to it.
func (n *names) addResourceForms(r *model.Resource, forms *formSet) {
	forms.add(valueForm, bothSides)
	if n.options.GenerateResourceContainerTypes && !r.IsProvider {
		forms.add(arrayForm, bothSides)
		forms.add(mapForm, bothSides)
	}
}

func (f formFinder) useResource(r *model.Resource) {
	f.addResourceForms(r, f.formsFor(r))
	// A provider's inputs may all come from config instead, so they count as optional.
	f.walk.Properties(r.Inputs, demand{sides: bothSides, optional: r.IsProvider})
	f.walk.Properties(r.Outputs, f.read)
	f.usePlainObjects(r.Outputs)
	f.walk.Properties(r.StateInputs(), f.written)
}

func (f formFinder) useFunction(function *model.Function) {
	if function.HasOutputForm() || function.Receiver != nil || f.options.GenerateExtraInputTypes {
		f.walk.Properties(function.Params(), f.written)
	}
	switch result := function.Returns; {
	case result == nil:
	case result.Kind == model.KindObject:
		f.walk.Properties(result.Object.Properties, f.read)
		f.usePlainObjects(result.Object.Properties)
		if !result.Object.Inline {
			f.walk.Type(result, f.read)
		}
	default:
		f.walk.Type(singleReply(function), f.read)
	}
}

// singleReply is what a provider answers for a function whose result is no object: a map with one entry.
func singleReply(f *model.Function) *model.Type {
	return &model.Type{Kind: model.KindMap, Elem: f.Returns}
}

// usePlainObjects keeps some forms that Pulumi's SDKs have whether or not anything needs them:
// those of the first property that is a plain object, and of every property after it.
func (f formFinder) usePlainObjects(properties []*model.Property) {
	isPlainObject := func(p *model.Property) bool { return p.DeclaredPlain && p.Type.Kind == model.KindObject }
	if first := slices.IndexFunc(properties, isPlainObject); first >= 0 {
		f.walk.Properties(properties[first:], f.written)
	}
}

func (f formFinder) useAllAsInputs() {
	for _, o := range f.pkg.Objects {
		f.walk.Type(o.Type(), f.written)
	}
	for _, e := range f.pkg.Enums {
		f.walk.Type(e.Type(), f.written)
	}
	for _, variable := range f.pkg.Users().Config {
		f.walk.Type(variable.Type, f.written)
	}
}

// offerUnused gives forms to the types that the package does not use, since they are there for other packages.
// It finds them all first, because offering one gives forms to the types that it holds.
// A type that was released with those forms keeps them, and so do the types that an inline object in kept holds.
func (f formFinder) offerUnused(kept []*model.Type) {
	var offered []*model.Type
	consider := func(t *model.Type, use model.Use) {
		isUnused := use == 0 && len(f.formsOf(t.Element()).list) == 0
		if f.ledger.Remember(t.Element(), roleOffered, isUnused) {
			f.formsFor(t.Element()).unused = isUnused
			offered = append(offered, t)
		}
	}
	for _, e := range f.pkg.Enums {
		consider(e.Type(), e.Use)
	}
	for _, o := range f.pkg.Objects {
		consider(o.Type(), o.Use)
	}
	for _, t := range offered {
		f.walk.Type(&model.Type{Kind: model.KindArray, Elem: t}, f.written)
		f.walk.Type(&model.Type{Kind: model.KindMap, Elem: t}, f.written)
	}
	for _, t := range kept {
		if t.Object != nil && t.Object.Inline {
			f.walk.Properties(t.Object.Properties, f.written)
		}
	}
}

// ownForms returns the forms of the type at an occurrence, or nil unless this package declares that type.
func (n *names) ownForms(at model.Occurrence) *formSet {
	decl := at.Leaf.Decl()
	if decl == nil || !n.pkg.Owns(decl) {
		return nil
	}
	return n.formsFor(at.Leaf.Element())
}

// addOwnForms adds the value and pointer forms that an occurrence needs. It goes into an object type that lacked one.
func (n *names) addOwnForms(at model.Occurrence, wanted demand) (demand, bool) {
	forms := n.ownForms(at)
	// The elements of a collection need no pointer form, even if the collection is optional.
	wanted.optional = (wanted.optional || at.Optional) && !at.InCollection
	switch {
	case forms == nil:
	case at.Leaf.Kind == model.KindObject:
		lackedValue := forms.add(valueForm, wanted.sides)
		lackedPointer := wanted.optional && forms.add(ptrForm, wanted.sides)
		return wanted, lackedValue || lackedPointer
	case at.Leaf.Kind == model.KindEnum:
		forms.add(valueForm, wanted.sides)
		forms.add(ptrForm, wanted.sides)
	default:
		forms.add(valueForm, bothSides)
	}
	return wanted, false
}

func (n *names) addCollectionForms(at model.Occurrence, wanted demand) {
	if forms := n.ownForms(at); forms != nil {
		forms.addCollections(at.Wrapped, wanted.sides)
	}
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
