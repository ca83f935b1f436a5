// Package usage finds the classes that an SDK needs, for languages in which an object type gets one for each way in which it is used.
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

// Has reports whether a form is among them.
func (f Forms) Has(of model.Element, role api.Role) bool {
	_, isThere := f[Form{of, role}]
	return isThere
}

// Marker collects the forms of a package's own types that some uses need, however indirectly.
type Marker struct {
	Package *model.Package
	Found   Forms
	// Rank is given to the object types that are found from now on. Start with the best.
	Rank int
	// Kept, if set, returns the type whose classes stand for one's own.
	Kept func(model.Element) model.Element
	// Inside, if set, returns the role of what a form holds. Otherwise that is the form's.
	Inside func(*model.Object, api.Role) api.Role
}

// Properties marks the types of some properties.
func (m *Marker) Properties(properties []*model.Property, role api.Role) {
	for _, p := range properties {
		m.Type(p.Type, role)
	}
}

// Type marks what a type names. It may be nil.
func (m *Marker) Type(t *model.Type, role api.Role) {
	if t != nil {
		t.Leaves(func(leaf *model.Type) { m.Mark(leaf.Element(), role) })
	}
}

// Mark marks an object type or an enum, and passes over anything else.
func (m *Marker) Mark(of model.Element, role api.Role) {
	if m.Kept != nil {
		of = m.Kept(of)
	}
	switch of := of.(type) {
	case *model.Enum:
		m.Found[Form{of, api.Enum}] = 0
	case *model.Object:
		if m.Found.Has(of, role) || !m.Package.Owns(&of.Decl) {
			return
		}
		m.Found[Form{of, role}] = m.Rank
		if m.Inside != nil {
			role = m.Inside(of, role)
		}
		m.Properties(of.Properties, role)
	}
}

// Unused marks the wanted enums, and in some roles the wanted object types that nothing uses. Those are
// there for other packages, or for overlays.
func (m *Marker) Unused(isWanted func(*model.Decl) bool, roles ...api.Role) {
	for _, o := range m.Package.Objects {
		if o.Use == 0 && isWanted(&o.Decl) {
			for _, role := range roles {
				m.Mark(o, role)
			}
		}
	}
	for _, e := range m.Package.Enums {
		if isWanted(&e.Decl) {
			m.Mark(e, api.Enum)
		}
	}
}
