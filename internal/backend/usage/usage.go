// Package usage finds the classes that an SDK needs, for the languages that give an object type a class for each way
// in which it is used.
package usage

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Form is one class of an object type or an enum. An enum has only the role [api.Enum].
type Form struct {
	Of   model.Element
	Role api.Role
}

// Forms has some forms, each with the rank of its claim to a name.
type Forms map[Form]int

// Has reports whether a type has the class of some role.
func (f Forms) Has(of model.Element, role api.Role) bool {
	_, isThere := f[Form{of, role}]
	return isThere
}

// Marker collects the forms of a package's own types that some uses need, however indirectly.
type Marker struct {
	Package *model.Package
	Found   Forms
	// Rank is given to the object types that are found from now on. A form keeps the rank that it got first,
	// so callers mark the uses with the best rank first.
	Rank int
	// Kept, if set, maps a type to the type whose classes it shares.
	Kept func(model.Element) model.Element
	// Inside, if set, returns the role of the types that a form holds. By default they have the form's own role.
	Inside func(*model.Object, api.Role) api.Role
}

// Properties marks the types of some properties.
func (m *Marker) Properties(properties []*model.Property, role api.Role) {
	m.walk().Properties(properties, role)
}

// Type marks what a type names. The type may be nil.
func (m *Marker) Type(t *model.Type, role api.Role) { m.walk().Type(t, role) }

func (m *Marker) walk() model.Walk[api.Role] { return model.Walk[api.Role]{Enter: m.enter} }

func (m *Marker) enter(at model.Occurrence, role api.Role) (api.Role, bool) {
	element := at.Leaf.Element()
	if m.Kept != nil && m.Kept(element) != element {
		m.Mark(m.Kept(element), role)
		return role, false
	}
	if at.Leaf.Enum != nil {
		m.Found[Form{Of: element, Role: api.Enum}] = 0
	}
	object := at.Leaf.Object
	if object == nil || m.Found.Has(object, role) || !m.Package.Owns(&object.Decl) {
		return role, false
	}
	m.Found[Form{Of: object, Role: role}] = m.Rank
	if m.Inside != nil {
		return m.Inside(object, role), true
	}
	return role, true
}

// Mark marks an object type or an enum, and passes over anything else.
func (m *Marker) Mark(of model.Element, role api.Role) {
	switch of := of.(type) {
	case *model.Enum:
		m.Type(of.Type(), role)
	case *model.Object:
		m.Type(of.Type(), role)
	}
}

// Unused marks every wanted enum, and gives some roles to each wanted object type that nothing uses.
// Such a type is in the schema for other packages, or for overlays. A type that was released so keeps the roles.
func (m *Marker) Unused(isWanted func(*model.Decl) bool, roles ...api.Role) {
	for _, o := range m.Package.Objects {
		if o.Use == 0 && isWanted(&o.Decl) {
			for _, role := range roles {
				m.Mark(o, role)
			}
		}
	}
	for _, t := range m.Package.Users().Offered {
		if isWanted(t.Decl()) {
			for _, role := range roles {
				m.Type(t, role)
			}
		}
	}
	for _, e := range m.Package.Enums {
		if isWanted(&e.Decl) {
			m.Mark(e, api.Enum)
		}
	}
}
