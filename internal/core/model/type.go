package model

import (
	"maps"
	"slices"
	"strings"
)

// Kind is the sort of a [Type].
type Kind uint8

// These are the kinds of type that a schema has.
const (
	KindAny Kind = iota
	KindJSON
	KindString
	KindInteger
	KindNumber
	KindBoolean
	KindAsset
	KindArchive
	KindArray
	KindMap
	KindUnion
	KindObject
	KindEnum
	KindResource
)

var kindNames = [...]string{
	"any", "json", "string", "integer", "number", "boolean", "asset", "archive",
	"array", "map", "union", "object", "enum", "resource",
}

func (k Kind) String() string { return kindNames[k] }

// Type is a use of a type. The properties of one package share a pointer for equal types, so it can key a cache.
// A type that is made later, as by [Object.Type], has a pointer of its own.
type Type struct {
	Kind Kind
	// Plain is set where an input takes only a bare value, not an Output. It says nothing of the
	// elements, which have their own flag, and it is never set on an output or on config.
	Plain bool

	// Elem is the element of an array or a map.
	Elem     *Type
	Union    *Union
	Object   *Object
	Enum     *Enum
	Resource *Resource
}

// Union is a choice of types.
type Union struct {
	Members []*Type
	// Default is the "type" written beside "oneOf", for languages without unions. It may be nil.
	Default       *Type
	Discriminator string
	// Mapping has the object type that each value of the discriminator names, as far as the schema says.
	Mapping map[string]*Object
}

// Decl returns the declaration that the type names, or nil if it names none.
func (t *Type) Decl() *Decl { return DeclOf(t.Element()) }

// Element returns the resource, object type or enum that the type names, or nil if it names none.
func (t *Type) Element() Element {
	switch t.Kind {
	case KindObject:
		return t.Object
	case KindEnum:
		return t.Enum
	case KindResource:
		return t.Resource
	default:
		return nil
	}
}

// Primitive returns the base of an enum, and the kind of any other type.
func (t *Type) Primitive() Kind {
	if t.Kind == KindEnum {
		return t.Enum.Base
	}
	return t.Kind
}

// IsOutlined reports whether the type names something in a package that is [Package.Outlined].
func (t *Type) IsOutlined() bool { return t.Decl() != nil && t.Decl().Package.Outlined }

// IsAny reports whether the type admits every value.
func (t *Type) IsAny() bool { return t.Kind == KindAny || t.Kind == KindJSON }

// IsStringLike reports whether the type is a string, an enum of strings, or a union that has such an enum.
// Node.js takes configuration of these types as it is, and that of any other type as JSON text.
func (t *Type) IsStringLike() bool {
	if t.Kind != KindUnion {
		return t.Primitive() == KindString
	}
	for _, member := range t.Union.Members {
		if member.Kind == KindEnum && member.Enum.Base == KindString {
			return true
		}
	}
	return false
}

// Leaves calls visit on each type that is left once arrays, maps and unions are taken apart.
func (t *Type) Leaves(visit func(*Type)) {
	switch t.Kind {
	case KindArray, KindMap:
		t.Elem.Leaves(visit)
	case KindUnion:
		for _, member := range t.Union.Members {
			member.Leaves(visit)
		}
	default:
		visit(t)
	}
}

// HasLeaf reports whether one of the [Type.Leaves] passes a test.
func (t *Type) HasLeaf(test func(*Type) bool) (has bool) {
	t.Leaves(func(leaf *Type) { has = has || test(leaf) })
	return has
}

// Innermost returns what is inside all of a type's arrays and maps. The result may be a union.
func (t *Type) Innermost() *Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

// Alternatives returns the members of a union, however it is nested, or else the type itself.
func (t *Type) Alternatives() []*Type {
	if t.Kind != KindUnion {
		return []*Type{t}
	}
	var all []*Type
	for _, member := range t.Union.Members {
		all = append(all, member.Alternatives()...)
	}
	return all
}

// CanBe reports whether one of the [Type.Alternatives] is of one of the kinds.
func (t *Type) CanBe(kinds ...Kind) bool {
	return slices.ContainsFunc(t.Alternatives(), func(member *Type) bool { return slices.Contains(kinds, member.Kind) })
}

// EnumInUnion returns the first enum among the members of a union. It returns nil for any other type.
func (t *Type) EnumInUnion() *Enum {
	if t.Kind == KindUnion {
		for _, member := range t.Union.Members {
			if member.Kind == KindEnum {
				return member.Enum
			}
		}
	}
	return nil
}

// Layout spells what [Type.String] does, and also the discriminators of unions. The type may be nil.
func (t *Type) Layout() string {
	switch {
	case t == nil:
		return ""
	case t.Elem != nil:
		return t.Kind.String() + "<" + t.Elem.Layout() + ">"
	case t.Union == nil:
		return t.Kind.String()
	}
	parts := []string{t.Union.Discriminator}
	for _, value := range slices.Sorted(maps.Keys(t.Union.Mapping)) {
		parts = append(parts, value+"="+t.Union.Mapping[value].Token)
	}
	for _, member := range t.Union.Members {
		parts = append(parts, member.Layout()+" "+member.String())
	}
	return "(" + strings.Join(parts, " | ") + ")"
}

// String spells the type in the schema's terms, such as array<aws:s3:Rule>.
func (t *Type) String() string {
	switch t.Kind {
	case KindArray, KindMap:
		return t.Kind.String() + "<" + t.Elem.String() + ">"
	case KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = member.String()
		}
		return strings.Join(members, " | ")
	case KindObject, KindEnum, KindResource:
		return t.Decl().Token
	default:
		return t.Kind.String()
	}
}
