package docs

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// A page shows the types that it uses, yet a type that every page uses must not be on every page
// at any cost. So a type that few pages reach is on each of them. Any other has a page of its
// own, and is copied, nearest first, only while a page has room. Either way the site grows in
// line with the schema.
const (
	fewPages = 3
	// roomForCopies is in the unit of [weigh]: about fifty short properties.
	roomForCopies = 6000
)

// namedType is an object type or an enum of the package.
type namedType struct {
	of   model.Element
	decl *model.Decl
}

// shownType is a type on a page.
type shownType struct {
	namedType
	list
}

// reach is what is known of where a type is used.
type reach struct {
	namedType
	// pages holds the first pages that reach the type, up to one more than a few.
	pages  []*page
	weight int
}

func (r *reach) hasOwnPage() bool { return len(r.pages) == 0 || len(r.pages) > fewPages }

type reaches map[*model.Decl]*reach

func (s *site) placeTypes() {
	var types []namedType
	for _, o := range s.pkg.Objects {
		types = append(types, namedType{o, &o.Decl})
	}
	for _, e := range s.pkg.Enums {
		types = append(types, namedType{e, &e.Decl})
	}
	types = slices.DeleteFunc(types, func(t namedType) bool { return !s.pkg.Selects(t.decl) })
	all := make(reaches, len(types))
	for _, t := range types {
		all[t.decl] = &reach{namedType: t, weight: weigh(t)}
	}
	users := s.pages
	for _, p := range users {
		all.mark(p)
	}
	for _, t := range types {
		if all[t.decl].hasOwnPage() {
			s.homes[t.decl] = place{page: s.add(newTypePage(t))}
		}
	}
	for _, p := range users {
		all.show(p)
		for _, t := range p.types {
			if s.homes[t.decl].page == nil {
				s.homes[t.decl] = place{p, t.anchor}
			}
		}
	}
	s.noteUsers(users, types)
}

// weigh is about the number of bytes that a type takes in the schema.
func weigh(t namedType) int {
	const perEntry = 60
	size := func(docs model.Docs) int { return perEntry + len(docs.Description) + len(docs.Deprecation) }
	weight := size(t.decl.Docs)
	switch of := t.of.(type) {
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

// mark notes the page on the types that it reaches. It stops at those that many pages reach, as
// the same is true of all below them, so no type is walked more than a few times.
func (all reaches) mark(p *page) {
	var queue []*reach
	visit := func(leaf *model.Type) {
		if r := all[leaf.Decl()]; r != nil && len(r.pages) <= fewPages && !slices.Contains(r.pages, p) {
			r.pages, queue = append(r.pages, p), append(queue, r)
		}
	}
	for l := range p.ownLists() {
		l.leaves(visit)
	}
	for i := 0; i < len(queue); i++ {
		queue[i].leaves(visit)
	}
}

func (t namedType) leaves(visit func(*model.Type)) {
	if o, isObject := t.of.(*model.Object); isObject {
		for _, property := range o.Properties {
			property.Type.Leaves(visit)
		}
	}
}

// show puts types on a page. One that both an input and an output have is shown as an input.
func (all reaches) show(p *page) {
	seen := map[*reach]bool{}
	room := roomForCopies
	for own := range p.ownLists() {
		queue := []*list{own}
		visit := func(leaf *model.Type) {
			r := all[leaf.Decl()]
			if r == nil || seen[r] {
				return
			}
			if len(seen) == 0 {
				p.anchors.claim(typesAnchor)
			}
			seen[r] = true
			if r.hasOwnPage() && r.weight > room {
				p.moreTypes = append(p.moreTypes, r.namedType)
				return
			}
			if r.hasOwnPage() {
				room -= r.weight
			}
			t := &shownType{r.namedType, p.planType("type-"+cmp.Or(prose.Slug(r.decl.Name), "unnamed"), r.of, own.typeRoles)}
			p.types = append(p.types, t)
			queue = append(queue, &t.list)
		}
		for i := 0; i < len(queue); i++ {
			queue[i].leaves(visit)
		}
	}
	slices.SortStableFunc(p.types, func(a, b *shownType) int { return compareNames(a.decl.Name, b.decl.Name) })
	slices.SortStableFunc(p.moreTypes, func(a, b namedType) int { return compareNames(a.decl.Name, b.decl.Name) })
}

func (p *page) planType(anchor string, of model.Element, roles []api.Role) list {
	if o, isObject := of.(*model.Object); isObject {
		return p.planList(anchor, o.Properties, roles, roles)
	}
	l := list{anchor: p.anchors.claim(anchor), roles: roles, typeRoles: roles}
	for _, member := range of.(*model.Enum).Members {
		l.rows = append(l.rows, row{of: member, anchor: p.claimAnchor(l.anchor, member.Spelling())})
	}
	return l
}

func newTypePage(t namedType) *page {
	p := &page{kind: typePage, name: t.decl.Name, of: t.of, decl: t.decl}
	switch o, isObject := t.of.(*model.Object); {
	case !isObject:
		p.kind, p.inputs = enumPage, p.planType("values", t.of, inputTypeRoles)
	case o.Use != 0 && !o.Use.Has(model.InInputs):
		p.inputs = p.planType("properties", o, outputTypeRoles)
	default:
		p.inputs = p.planType("properties", o, inputTypeRoles)
	}
	return p
}

// noteUsers tells each type's own page which declarations name the type.
func (s *site) noteUsers(pages []*page, types []namedType) {
	var user *model.Decl
	visit := func(leaf *model.Type) {
		home := s.homes[leaf.Decl()].page
		isTypePage := home != nil && home.decl == leaf.Decl() && leaf.Kind != model.KindResource
		if isTypePage && user != nil && user != home.decl && (home.usedBy == nil || home.usedBy[len(home.usedBy)-1] != user) {
			home.usedBy = append(home.usedBy, user)
		}
	}
	for _, p := range pages {
		user = p.decl
		for l := range p.ownLists() {
			l.leaves(visit)
		}
	}
	for _, t := range types {
		user = t.decl
		t.leaves(visit)
	}
}
