package naming

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Table holds every name that one language gives to one package. It is filled for the whole package,
// and for a referenced one in the same way, so that all SDKs agree on it. After that it is only read.
type Table map[model.Element][]tableEntry

// tableEntry is an element's name in one role. An element has few roles, so searching them is faster than hashing one.
type tableEntry struct {
	role api.Role
	name *Name
}

// Name is an entry of a [Table].
type Name struct {
	Of   model.Element
	Role api.Role
	// Module and Local are as in [api.Decl], and Public is its Name.
	Module, Public, Local string
	// Members has the name of each property or enum member, at its Index.
	Members []string
}

// Add enters the name that an element wants. A [Claim] on the entry's Public may still change it.
func (t Table) Add(of model.Element, role api.Role, module, wanted string) *Name {
	name := &Name{Of: of, Role: role, Module: module, Public: wanted}
	t.Share(name, role)
	return name
}

// Share lets one declaration serve in a second role.
func (t Table) Share(name *Name, role api.Role) {
	t[name.Of] = append(t[name.Of], tableEntry{role: role, name: name})
}

// Get returns a name, or nil if the element has none in that role.
func (t Table) Get(of model.Element, role api.Role) *Name {
	for _, entry := range slices.Backward(t[of]) {
		if entry.role == role {
			return entry.name
		}
	}
	return nil
}

// Public returns what programs call something that has a name in that role.
func (t Table) Public(of model.Element, role api.Role) string { return t.Get(of, role).Public }

// Declare returns a declaration of the name that an element has in a role.
func (t Table) Declare(of model.Element, role api.Role, kind api.Kind) *api.Decl {
	return t.Get(of, role).Declare(kind)
}

// InSource returns the name that the declaration has in its own file.
func (n *Name) InSource() string { return cmp.Or(n.Local, n.Public) }

// Declare returns a declaration of this name.
func (n *Name) Declare(kind api.Kind) *api.Decl {
	return &api.Decl{Key: api.KeyOf(n.Of, n.Role), Kind: kind, Module: n.Module, Name: n.Public, Local: n.Local}
}

// Ref returns a reference to this name from its own SDK. The caller adds whatever qualifier its file needs.
func (n *Name) Ref() api.Ref {
	return api.Ref{Key: api.KeyOf(n.Of, n.Role), Module: n.Module, Name: n.Public, Local: n.Local, Own: true}
}

// DeclareMembers returns a value for each member of the enum that has this name.
func (n *Name) DeclareMembers() []*api.Decl {
	members := n.Of.(*model.Enum).Members
	values := make([]*api.Decl, len(members))
	for i, member := range members {
		key := api.Key{Of: n.Of, Member: member, Role: n.Role}
		values[i] = &api.Decl{Key: key, Kind: api.ValueDecl, Module: n.Module, Name: n.Members[i]}
	}
	return values
}

// DeclareEnum returns the enum that has this name, with its members inside it.
func (n *Name) DeclareEnum() *api.Decl {
	enum := n.Declare(api.TypeDecl)
	for _, member := range n.DeclareMembers() {
		enum.Add(member)
	}
	return enum
}
