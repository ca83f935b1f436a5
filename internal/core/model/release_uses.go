package model

import "slices"

// Site is a set of the kinds of place where a type occurs. It tells apart all the places that give a type
// different forms in some language, and so is finer than [Use].
type Site uint16

// These are the sites. All but AtConfig and AtReturn also stand for what is nested inside such a place.
const (
	AtInput Site = 1 << iota
	AtState
	AtOutput
	// AtArgument is an input of a function that has a result, and AtVoidArgument of one that has none.
	AtArgument
	AtVoidArgument
	AtMethodArgument
	AtVoidMethodArgument
	// AtResult is a property of the object that a function returns.
	AtResult
	// AtReturn is the type that a function returns. InsideReturn is a type inside a result that is no object.
	AtReturn
	InsideReturn
	AtConfig
	InsideConfig
	// Nowhere is the site of a type that nothing uses. InsideUnused is that of the types which such a type holds.
	Nowhere
	InsideUnused

	AtResourceInputs    = AtInput | AtState
	AtFunctionArguments = AtArgument | AtVoidArgument
	AtMethodArguments   = AtMethodArgument | AtVoidMethodArgument
	AtResults           = AtResult | AtReturn | InsideReturn
	AtUnused            = Nowhere | InsideUnused
)

// inside returns the site of the types that an object type at this site holds.
func (s Site) inside() Site {
	switch s {
	case AtReturn:
		return InsideReturn
	case AtConfig:
		return InsideConfig
	default:
		return s
	}
}

// TypeUse is one way in which a type is used. The uses of a type decide which forms it has.
type TypeUse struct {
	Site Site
	// Wrapping is "" or [Optional], or else has a [List] or a [Map] for each collection, the innermost first.
	Wrapping string
}

// These are the parts of a [TypeUse.Wrapping].
const (
	Optional = "?"
	List     = "[]"
	Map      = "{}"
)

func wrappingOf(t *Type) string {
	switch t.Kind {
	case KindArray:
		return wrappingOf(t.Elem) + List
	case KindMap:
		return wrappingOf(t.Elem) + Map
	default:
		return ""
	}
}

// Wrap returns a type inside the use's collections.
func (u TypeUse) Wrap(t *Type) *Type {
	for _, bracket := range u.Wrapping {
		switch bracket {
		case '[':
			t = &Type{Kind: KindArray, Elem: t}
		case '{':
			t = &Type{Kind: KindMap, Elem: t}
		}
	}
	return t
}

// TypeUses has the uses of a package's own object types, enums and resources.
type TypeUses map[Element][]TypeUse

// FindUses returns the uses that the wanted declarations make, however indirectly, with those that the lock keeps.
func (p *Package) FindUses(isWanted func(*Decl) bool) TypeUses {
	finder := &useFinder{pkg: p, found: TypeUses{}, entered: map[useEntry]bool{}}
	finder.walk = Walk[useContext]{Enter: finder.enter}
	users := p.Users()
	finder.walk.Properties(users.Config, useContext{site: AtConfig})
	for _, r := range users.Resources {
		if isWanted(&r.Decl) {
			// A provider's inputs may all come from config instead.
			finder.walk.Properties(r.Inputs, useContext{site: AtInput, isOptional: r.IsProvider})
			finder.walk.Properties(r.StateInputs(), useContext{site: AtState})
			finder.walk.Properties(r.Outputs, useContext{site: AtOutput})
		}
	}
	for _, f := range users.Functions {
		if isWanted(&f.Decl) {
			finder.useFunction(f)
		}
	}
	for _, t := range slices.Concat(p.unusedTypes(), users.Offered) {
		if isWanted(t.Decl()) {
			finder.offer(t)
		}
	}
	return finder.found
}

// unusedTypes returns the object types and the enums that nothing uses, not even an overlay.
func (p *Package) unusedTypes() []*Type {
	isOverlay := func(d *Decl) bool { return d.Overlay }
	ofOverlays := p.Subset(isOverlay)
	var unused []*Type
	for _, o := range p.Objects {
		if o.Use == 0 && !ofOverlays.Selects(&o.Decl) {
			unused = append(unused, o.Type())
		}
	}
	for _, e := range p.Enums {
		if e.Use == 0 && !ofOverlays.Selects(&e.Decl) {
			unused = append(unused, e.Type())
		}
	}
	return unused
}

type useFinder struct {
	pkg     *Package
	walk    Walk[useContext]
	found   TypeUses
	entered map[useEntry]bool
}

// useContext is where a walk is. Everything in an object that may be missing counts as optional.
type useContext struct {
	site       Site
	isOptional bool
}

type useEntry struct {
	object *Object
	useContext
}

func (f *useFinder) useFunction(function *Function) {
	f.walk.Properties(function.Params(), useContext{site: argumentSite(function)})
	if function.Shape != ObjectResult {
		f.walk.Type(function.Returns, useContext{site: AtReturn})
		return
	}
	f.add(function.Returns, TypeUse{Site: AtReturn})
	f.walk.Properties(function.Reply.Properties, useContext{site: AtResult})
}

func argumentSite(f *Function) Site {
	switch {
	case f.Receiver == nil && f.HasOutputForm():
		return AtArgument
	case f.Receiver == nil:
		return AtVoidArgument
	case f.HasOutputForm():
		return AtMethodArgument
	default:
		return AtVoidMethodArgument
	}
}

func (f *useFinder) offer(t *Type) {
	f.add(t, TypeUse{Site: Nowhere})
	if t.Object != nil {
		f.walk.Properties(t.Object.Properties, useContext{site: InsideUnused})
	}
}

func (f *useFinder) enter(at Occurrence, around useContext) (useContext, bool) {
	isOptional := (around.isOptional || at.Optional) && !at.InCollection
	use := TypeUse{Site: around.site, Wrapping: wrappingOf(at.Wrapped)}
	if isOptional && at.Leaf.Object != nil {
		use.Wrapping = Optional
	}
	f.add(at.Leaf, use)

	entry := useEntry{object: at.Leaf.Object, useContext: useContext{around.site.inside(), isOptional}}
	if entry.object == nil || f.entered[entry] || !f.pkg.Owns(&entry.object.Decl) {
		return around, false
	}
	f.entered[entry] = true
	return entry.useContext, true
}

// add records a use of a type that the package declares. A resource gets forms only from its collections.
func (f *useFinder) add(t *Type, use TypeUse) {
	switch {
	case t.Decl() == nil || !f.pkg.Owns(t.Decl()):
	case t.Object != nil && t.Object.Inline:
	case t.Resource != nil && use.Wrapping == "":
	case !slices.Contains(f.found[t.Element()], use):
		f.found[t.Element()] = append(f.found[t.Element()], use)
	}
}
