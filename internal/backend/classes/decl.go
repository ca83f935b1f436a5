// Package classes holds what the back ends for Java and C# share. Both languages put every declaration in a class,
// write a type before its name, and have runtimes of the same design.
package classes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// AddMember is [api.Decl.AddImplied] for a field, a value or a nested class.
func AddMember(owner *api.Decl, kind api.Kind, purpose api.Role, keyword, name string, t *api.Type) *api.Decl {
	key := api.KeyOf(owner.Of, owner.Role.Sub(purpose))
	return owner.Add(&api.Decl{Key: key, Kind: kind, Implied: true, Keyword: keyword, Name: name, Type: t})
}

// AddConstructor adds the implied constructor without parameters.
func AddConstructor(class *api.Decl) *api.Decl {
	return class.AddImplied("constructor", class.Name, nil)
}

// Field returns the declaration of a property in a class. The caller adds it to the class or to the file.
func Field(class *api.Decl, property *model.Property, name string, t *api.Type) *api.Decl {
	return &api.Decl{
		Key:      class.KeyFor(property),
		Kind:     api.FieldDecl,
		Name:     name,
		Type:     t,
		Optional: !property.Required,
	}
}

// Claim returns the claim to the name of a class. part says what the class is to its element, such as
// "the argument class". It is "" if the class stands for the element itself.
func Claim(class *naming.Name, part string, rank int) naming.Claim {
	claim := naming.NewClaim(&class.Public, class.Of, class.Public, rank)
	if d := model.DeclOf(class.Of); d != nil {
		claim.Spelling = d.Name
	}
	if part != "" {
		claim.For = naming.Part(part, class.Of)
	}
	return claim
}

// FullName returns the full name of a package or a namespace, given its module and the root of its SDK.
// A module that starts with a dot is not below the root, and is a full name already.
func FullName(root, module string) string {
	if full, isFull := strings.CutPrefix(module, "."); isFull {
		return full
	}
	return api.Qualify(root, module)
}

// Union returns the type for a union's members: the only distinct member, the generic class pair if the language
// tells two members apart, and else the type object.
func Union(members []*api.Type, pair, object *api.Type) *api.Type {
	var distinct []*api.Type
	for _, member := range members {
		isSame := func(earlier *api.Type) bool { return api.Same(earlier, member) }
		if !slices.ContainsFunc(distinct, isSame) {
			distinct = append(distinct, member)
		}
		if len(distinct) > 2 {
			break // The rest cannot change the result, and comparing them would take quadratic time.
		}
	}
	switch len(distinct) {
	case 1:
		return distinct[0]
	case 2:
		return pair.With(distinct...)
	default:
		return object
	}
}

// Description returns the one line that describes a package in its build file.
func Description(pkg *model.Package, sdk *plan.SDK) string {
	return cmp.Or(sdk.Descriptions.Line(pkg.Description), "A Pulumi package for "+pkg.Name+".")
}
