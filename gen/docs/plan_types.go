package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// A page shows the types that it uses. But copying every type to every page that reaches it would make a site grow
// much faster than its schema. So a type that few pages reach is shown on each of them. Any other type gets a page of
// its own, and is copied only while a page has room, nearest types first.
const (
	fewPages = 3
	// roomForCopies is in the unit of [weigh]. It is enough for about fifty short properties.
	roomForCopies = 6000
)

// namedType is an object type or an enum of the package.
type namedType struct {
	of     model.Element
	decl   *model.Decl
	weight int
	// reachedBy holds the first pages that reach the type. It stops growing once it has more than fewPages.
	reachedBy []*page
}

func (t *namedType) hasOwnPage() bool { return len(t.reachedBy) == 0 || len(t.reachedBy) > fewPages }

func (t *namedType) visitLeaves(visit func(*model.Type)) {
	if o, isObject := t.of.(*model.Object); isObject {
		for _, property := range o.Properties {
			property.Type.Leaves(visit)
		}
	}
}

// shownType is a type that a page shows in full.
type shownType struct {
	*namedType
	propertyList
}

type typeIndex map[*model.Decl]*namedType

// placeTypes decides which pages show each type, and adds the pages of the types that get their own.
func (s *site) placeTypes() {
	var types []*namedType
	index := typeIndex{}
	add := func(of model.Element, decl *model.Decl) {
		if s.pkg.Selects(decl) {
			index[decl] = &namedType{of: of, decl: decl, weight: weigh(of)}
			types = append(types, index[decl])
		}
	}
	for _, o := range s.pkg.Objects {
		add(o, &o.Decl)
	}
	for _, e := range s.pkg.Enums {
		add(e, &e.Decl)
	}
	usingPages := s.pages
	for _, p := range usingPages {
		index.markReached(p)
	}
	for _, t := range types {
		if t.hasOwnPage() {
			s.addDeclarationPage(newTypePage(t))
		}
	}
	for _, p := range usingPages {
		index.showOn(p)
		for _, t := range p.types {
			if s.homes[t.decl].page == nil {
				s.homes[t.decl] = location{page: p, anchor: t.anchor}
			}
		}
	}
	s.findUsers(usingPages, types)
}

// weigh estimates how many bytes a type takes in the schema.
func weigh(of model.Element) int {
	const bytesPerEntry = 60
	size := func(docs model.Docs) int { return bytesPerEntry + len(docs.Description) + len(docs.Deprecation) }
	weight := size(model.DeclOf(of).Docs)
	switch of := of.(type) {
	case *model.Object:
		for _, property := range of.Properties {
			weight += size(property.Docs)
		}
	case *model.Enum:
		for _, member := range of.Members {
			weight += size(member.Docs)
		}
	}
	return weight
}

// markReached records a page on the types that it reaches. It stops at a type that many pages reach, because those
// pages also reach everything below that type. So no type is visited more than a few times.
func (index typeIndex) markReached(p *page) {
	var queue []*namedType
	visit := func(leaf *model.Type) {
		if t := index[leaf.Decl()]; t != nil && len(t.reachedBy) <= fewPages && !slices.Contains(t.reachedBy, p) {
			t.reachedBy = append(t.reachedBy, p)
			queue = append(queue, t)
		}
	}
	for _, list := range p.subjectLists() {
		list.visitLeaves(visit)
	}
	for i := 0; i < len(queue); i++ {
		queue[i].visitLeaves(visit)
	}
}

// showOn adds the types that a page reaches to the page. A type of both an input and an output is shown as an input.
func (index typeIndex) showOn(p *page) {
	seen := map[*namedType]bool{}
	room := roomForCopies
	for _, list := range p.subjectLists() {
		queue := []*propertyList{list}
		visit := func(leaf *model.Type) {
			t := index[leaf.Decl()]
			if t == nil || seen[t] {
				return
			}
			if len(seen) == 0 {
				p.anchors.claim(typesAnchor)
			}
			seen[t] = true
			if t.hasOwnPage() && t.weight > room {
				p.linkedTypes = append(p.linkedTypes, t.decl)
				return
			}
			if t.hasOwnPage() {
				room -= t.weight
			}
			anchor := anchorFor("type", t.decl.Name)
			shown := &shownType{namedType: t, propertyList: p.planTypeList(anchor, t.of, list.typeRoles)}
			p.types = append(p.types, shown)
			queue = append(queue, &shown.propertyList)
		}
		for i := 0; i < len(queue); i++ {
			queue[i].visitLeaves(visit)
		}
	}
	slices.SortStableFunc(p.types, func(a, b *shownType) int { return compareNames(a.decl.Name, b.decl.Name) })
	slices.SortStableFunc(p.linkedTypes, func(a, b *model.Decl) int { return compareNames(a.Name, b.Name) })
}

func (p *page) planTypeList(anchor string, of model.Element, roles []api.Role) propertyList {
	if o, isObject := of.(*model.Object); isObject {
		return p.planList(anchor, o.Properties, roles, roles)
	}
	list := p.planList(anchor, nil, roles, roles)
	for _, member := range of.(*model.Enum).Members {
		wanted := anchorFor(list.anchor, member.Spelling())
		list.rows = append(list.rows, row{of: member, anchor: p.anchors.claim(wanted)})
	}
	return list
}

func newTypePage(t *namedType) *page {
	p := newPage(typePage, t.decl.Name, t.of)
	o, isObject := t.of.(*model.Object)
	switch {
	case !isObject:
		p.kind = enumPage
		p.inputs = p.planTypeList("values", t.of, inputTypeRoles)
	case o.Use != 0 && !o.Use.Has(model.InInputs):
		p.inputs = p.planTypeList("properties", o, outputTypeRoles)
	default:
		p.inputs = p.planTypeList("properties", o, inputTypeRoles)
	}
	return p
}

// findUsers tells each type's own page which declarations refer to the type.
func (s *site) findUsers(pages []*page, types []*namedType) {
	var user *model.Decl
	visit := func(leaf *model.Type) {
		home := s.homes[leaf.Decl()].page
		if home == nil || home.decl != leaf.Decl() || leaf.Kind == model.KindResource {
			return
		}
		isListed := home.usedBy != nil && home.usedBy[len(home.usedBy)-1] == user
		if user != nil && user != home.decl && !isListed {
			home.usedBy = append(home.usedBy, user)
		}
	}
	for _, p := range pages {
		user = p.decl
		for _, list := range p.subjectLists() {
			list.visitLeaves(visit)
		}
	}
	for _, t := range types {
		user = t.decl
		t.visitLeaves(visit)
	}
}
