package model

import "strings"

// An Element is a part of a schema that a message or a declaration can be about.
type Element interface {
	// Pointer is its JSON pointer in the schema.
	Pointer() string
	// Label is what a message calls it, such as `resource aws:s3:Bucket`.
	Label() string
}

// Docs is the prose on an element, with its markup still unresolved.
type Docs struct {
	Description string
	Deprecation string
}

// Decl is what resources, functions, object types and enums have in common.
type Decl struct {
	Docs
	Package *Package
	Token   string
	// Module is the token's module after meta.moduleFormat, such as "core/v1". The root is "".
	Module string
	// Name is the last part of the token.
	Name string
	// Overlay marks a declaration whose code the provider's maintainers write by hand.
	Overlay bool
	// OverlayLanguages are the languages in which the overlay exists. An empty list means all.
	OverlayLanguages []string
	Language         Sections
	// Path is the declaration's JSON pointer.
	Path string

	// Released is nil unless the project's lock records the declaration.
	Released *Release
	// FormerToken is set only in a forwarder and in its methods: see [Package.AddForwarder].
	FormerToken string
	// selectedWith is set in a declaration that the lock adds. A subset has it if it has that other declaration.
	selectedWith *Decl
}

// DeclOf returns the Decl of a resource, a function, an object type or an enum, and nil for anything else.
func DeclOf(e Element) *Decl {
	switch e := e.(type) {
	case *Resource:
		return &e.Decl
	case *Function:
		return &e.Decl
	case *Object:
		return &e.Decl
	case *Enum:
		return &e.Decl
	default:
		return nil
	}
}

// Pointer implements [Element].
func (d *Decl) Pointer() string { return d.Path }

// LeavesFolder reports whether a relative path could lead out of its folder on some operating system.
func LeavesFolder(name string) bool {
	if strings.HasPrefix(name, "/") || strings.ContainsAny(name, "\\:\x00") {
		return true
	}
	for step := range strings.SplitSeq(name, "/") {
		if step != "" && strings.Trim(step, ". ") == "" {
			return true
		}
	}
	return false
}
