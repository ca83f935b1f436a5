package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file follows types upwards, to the edits that made a type or one of its forms come or go.

// users says where each type is named in one version.
type users map[*declaration][]user

// user is a property, or a function through its result, that names a type.
type user struct {
	*element
	use model.Use
	// wrapping says how the type is held, such as "array map". It decides which forms some languages need.
	wrapping string
}

var useOfPlace = map[*place]model.Use{
	resourceInput:  model.InResourceInputs,
	stateInput:     model.InResourceState,
	resourceOutput: model.InResourceOutputs,
	functionInput:  model.InFunctionInputs | model.InOutputFormInputs,
	functionOutput: model.InFunctionResult,
	configVariable: model.InConfig,
}

func (m *matching) findUsers(isNew bool) users {
	found := users{}
	walk := model.Walk[user]{Enter: func(at model.Occurrence, u user) (user, bool) {
		if named := m.elements[at.Leaf.Element()]; named != nil && named.owner.isType() {
			u.wrapping = wrappingOf(at)
			found[named.owner] = append(found[named.owner], u)
		}
		return u, false
	}}
	for _, d := range m.all {
		version := d.version(isNew)
		for _, property := range m.propertiesOf(d, isNew) {
			e := m.elements[property]
			use := useOfPlace[e.place] | model.UseOf(version)
			walk.Properties([]*model.Property{property}, user{element: e, use: use})
		}
		if function, isFunction := version.(*model.Function); isFunction {
			walk.Type(function.Returns, user{element: &d.element, use: model.InFunctionResult})
		}
	}
	return found
}

func wrappingOf(at model.Occurrence) string {
	if at.Optional && at.Wrapped == at.Leaf && !at.InUnion {
		return "optional"
	}
	var wrapping string
	if at.InUnion {
		wrapping = "union "
	}
	for t := at.Wrapped; t != at.Leaf; t = t.Elem {
		wrapping += t.Kind.String() + " "
	}
	return wrapping
}

// propertiesOf returns all the properties that one version of a declaration has.
func (m *matching) propertiesOf(d *declaration, isNew bool) []*model.Property {
	switch version := d.version(isNew).(type) {
	case *model.Resource:
		return slices.Concat(version.Inputs, version.Outputs, version.StateInputs())
	case *model.Function:
		return slices.Concat(version.Params(), orEmpty(version.InlineResult()).Properties)
	case *model.Object:
		return version.Properties
	}
	if d.kind == configKind {
		return m.pkg.version(isNew).(*model.Package).Config
	}
	return nil
}

func (x *Explainer) usersOf(d *declaration, isNew bool) []user {
	if isNew {
		return x.newUsers()[d]
	}
	return x.oldUsers()[d]
}

// changedUse is an edit that leads to a type, directly or through other types.
type changedUse struct {
	ids []string
	use model.Use
	// isDirect is set if the edited element names the type itself.
	isDirect bool
	// hasNewWrapping is set if nothing in the other version holds the named type as the edited element does.
	hasNewWrapping bool
	// isFirstUse is set if the other version does not use the named type at all.
	isFirstUse bool
}

// typeSearch says what changedUses looks for.
type typeSearch struct {
	isNew bool
	// passesPaired lets the search go through the types that both versions have.
	passesPaired bool
}

// changedUses returns the edits that lead to a type.
func (x *Explainer) changedUses(d *declaration, search typeSearch) []changedUse {
	return x.usesOfTypes[search]()[d]
}

// findChangedUses follows each edit down to the types that it leads to. There are far fewer edits than types.
func (x *Explainer) findChangedUses(search typeSearch) map[*declaration][]changedUse {
	found := map[*declaration][]changedUse{}
	for _, named := range x.all {
		for _, u := range x.usersOf(named, search.isNew) {
			ids := x.editsOfUser(u, search.isNew)
			if ids == nil {
				continue
			}
			isAlike := func(other user) bool { return other.wrapping == u.wrapping && other.use&u.use == u.use }
			use := changedUse{
				ids:            ids,
				use:            u.use,
				hasNewWrapping: !slices.ContainsFunc(x.usersOf(named, !search.isNew), isAlike),
				isFirstUse:     u.use != 0 && named.isPaired() && model.UseOf(named.version(!search.isNew)) == 0,
			}
			for _, reached := range x.typesFrom(named, search) {
				use.isDirect = reached == named
				found[reached] = append(found[reached], use)
			}
		}
	}
	return found
}

// typesFrom returns a type, and those that it leads to.
func (x *Explainer) typesFrom(start *declaration, search typeSearch) []*declaration {
	return spread(start, func(d *declaration) []*declaration {
		if d.isPaired() && !search.passesPaired {
			return nil
		}
		return x.typesIn(x.propertiesOf(d, search.isNew))
	})
}

// typesIn returns the package's own object types and enums that some properties name.
func (m *matching) typesIn(properties []*model.Property) (types []*declaration) {
	for _, property := range properties {
		property.Type.Leaves(func(leaf *model.Type) {
			if named := m.elements[leaf.Element()]; named != nil && named.owner.isType() {
				types = append(types, named.owner)
			}
		})
	}
	return types
}

// spread returns a declaration and all that can be reached from it, each once.
func spread(start *declaration, next func(*declaration) []*declaration) []*declaration {
	reached := []*declaration{start}
	seen := map[*declaration]bool{start: true}
	for i := 0; i < len(reached); i++ {
		for _, d := range next(reached[i]) {
			if !seen[d] {
				seen[d] = true
				reached = append(reached, d)
			}
		}
	}
	return reached
}

func (x *Explainer) editsOfUser(u user, isNew bool) []string {
	if u.owner.isType() && !u.owner.isGenerated() {
		// Such a type seldom has a finding of its own. The search goes on to its users.
		return idsOf(x.edits[&u.owner.element], onAnyLine)
	}
	if ids := x.presenceOf(u.element, isNew); ids != nil {
		return ids
	}
	edits := filter(x.edits[u.element], func(e edit) bool { return e.effect&onReferrers == 0 })
	return idsOf(edits, onCode)
}

func idsOfUses(uses []changedUse, isWanted func(changedUse) bool) (ids []string) {
	for _, use := range filter(uses, isWanted) {
		ids = Union(ids, use.ids)
	}
	return ids
}

func anyUse(changedUse) bool { return true }

// causesOfType returns the changes by which only one version has a type: its own, or those of its users.
func (x *Explainer) causesOfType(d *declaration, isNew bool) []string {
	return firstOf(
		func() []string { return idsOf(x.edits[&d.element], onAnyLine) },
		func() []string { return idsOfUses(x.changedUses(d, typeSearch{isNew: isNew}), anyUse) },
		func() []string { return x.shownBy[&d.element] },
		func() []string { return idsOf(x.editsElsewhere[&d.element], onAnyLine) },
	)
}

// causesOfForm returns the changes by which only one version has a declaration in the role of a line.
func (x *Explainer) causesOfForm(d *declaration, line Line) []string {
	if ids := x.renamingOf(d); ids != nil || d.kind == packageKind {
		return ids
	}
	own := idsOf(x.edits[&d.element], onCode|onForms)
	if !d.isType() {
		return own
	}
	uses := x.changedUses(d, typeSearch{isNew: line.IsNew, passesPaired: true})
	relevant := usesOfRole(line.Role)
	gained := model.UseOf(d.version(line.IsNew)) &^ model.UseOf(d.version(!line.IsNew)) & relevant
	// A type that nothing uses gets all its forms, and so do the types that it holds.
	isOfUnused := func(u changedUse) bool { return u.use == 0 }
	wrapsAnew := func(u changedUse) bool { return u.hasNewWrapping && u.use&relevant != 0 }
	return Union(own, firstOf(
		func() []string { return idsOfUses(uses, func(u changedUse) bool { return u.use&gained != 0 }) },
		func() []string { return idsOfUses(uses, func(u changedUse) bool { return u.isDirect && wrapsAnew(u) }) },
		func() []string { return Union(idsOfUses(uses, isOfUnused), x.causesOfDisuse(d, line.IsNew)) },
		func() []string { return idsOfUses(uses, wrapsAnew) },
		func() []string { return x.formsOf(d, line.IsNew) },
	))
}

// formsOf returns the changes by which a type that both versions have is used in other places, if that gave it
// other forms in this language.
func (x *Explainer) formsOf(d *declaration, isNew bool) (ids []string) {
	if !d.isType() || !d.isGenerated() || !slices.ContainsFunc(x.symbolsOf[&d.element], (*symbolPair).differs) {
		return nil
	}
	for _, isNew := range []bool{isNew, !isNew} {
		gained := directionsOf(d.version(isNew)) &^ directionsOf(d.version(!isNew))
		isCause := func(u changedUse) bool { return u.use&gained != 0 || u.use == 0 || u.isFirstUse }
		ids = Union(ids, idsOfUses(x.changedUses(d, typeSearch{isNew: isNew, passesPaired: true}), isCause))
	}
	return ids
}

// directionsOf is [model.UseOf], with all the uses that need the same form taken as one.
func directionsOf(e model.Element) (directions model.Use) {
	groups := []model.Use{
		model.InResourceInputs | model.InResourceState | model.InOutputFormInputs,
		model.InFunctionInputs,
		model.InResourceOutputs | model.InFunctionResult,
		model.InConfig,
	}
	for _, group := range groups {
		if model.UseOf(e).Has(group) {
			directions |= group
		}
	}
	return directions
}

// formsNamedBy is [Explainer.formsOf] for a type, or for the types that a property names.
func (x *Explainer) formsNamedBy(e *element, isNew bool) (ids []string) {
	property, isProperty := e.version(isNew).(*model.Property)
	if !isProperty {
		// An edit to one of a type's own fields is as likely a cause as its forms are.
		if e.isDeclaration() && !e.edited {
			ids = x.formsOf(e.owner, isNew)
		}
		return ids
	}
	property.Type.Leaves(func(leaf *model.Type) {
		if named := x.elements[leaf.Element()]; named != nil {
			ids = Union(ids, x.formsOf(named.owner, isNew))
		}
	})
	return ids
}

// usesInside returns the changes by which others use, or hold in another way, the types that an element leads to.
func (x *Explainer) usesInside(e *element, isNew bool) (ids []string) {
	wrapsAnew := func(u changedUse) bool { return u.hasNewWrapping }
	for _, object := range model.Reach(x.propertiesInside(e, isNew)) {
		named := x.elements[object]
		if named == nil {
			continue
		}
		ids = Union(ids, x.formsOf(named.owner, isNew))
		for _, isNew := range []bool{false, true} {
			uses := x.changedUses(named.owner, typeSearch{isNew: isNew, passesPaired: true})
			ids = Union(ids, idsOfUses(uses, wrapsAnew))
		}
	}
	return ids
}

// usesOfRole returns the uses that can make a type need a form.
func usesOfRole(role api.Role) model.Use {
	main, _, _ := strings.Cut(string(role), ".")
	switch api.Role(main) {
	case api.Input:
		return model.InInputs | model.InOutputFormInputs | model.InConfig
	case api.PlainInput:
		return model.InFunctionInputs | model.InConfig
	case api.Output:
		return model.InOutputs
	default:
		return ^model.Use(0)
	}
}

// causesOfDisuse returns the changes by which only the other version uses a type. An unused type gets all its forms.
func (x *Explainer) causesOfDisuse(d *declaration, isNew bool) []string {

	uses := x.changedUses(d, typeSearch{isNew: !isNew, passesPaired: true})
	return idsOfUses(uses, func(u changedUse) bool { return u.isFirstUse })
}

// causesOfUse returns every change that leads to a type in either version, the line's own version first.
func (x *Explainer) causesOfUse(d *declaration, isNew bool) []string {
	inVersion := func(isNew bool) func() []string {
		return func() []string {
			return idsOfUses(x.changedUses(d, typeSearch{isNew: isNew, passesPaired: true}), anyUse)
		}
	}
	return firstOf(inVersion(isNew), inVersion(!isNew))
}
