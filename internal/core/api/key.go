// Package api is the public API of an SDK, in terms that all languages share.
//
// A back end makes these declarations and prints its code from them. The change report, the docs and
// gen api read the same ones, so they cannot disagree with the SDK.
package api

import "github.com/sdkgen/sdkgen/internal/core/model"

// Key says what a declaration is, however it is spelled. No two in an SDK have the same key.
type Key struct {
	// Of is the package, resource, function, object type or enum behind the declaration.
	// A type that is written in place, such as a function's result, is of its resource or function.
	Of model.Element
	// Member is the property or the enum member, if the declaration stands for one.
	Member model.Element
	Role   Role
}

// KeyOf returns the key of a declaration that stands for no property or enum member.
func KeyOf(of model.Element, role Role) Key { return Key{Of: of, Role: role} }

// Subject returns the smallest part of the schema that is behind the declaration.
func (k Key) Subject() model.Element {
	if k.Member != nil {
		return k.Member
	}
	return k.Of
}

// Role tells apart the declarations that come from one part of the schema. A field has the role of
// the type that holds it. A back end adds roles of its own for what only its language has.
type Role string

// Sub returns the role of a declaration that comes with another, such as an overload.
func (r Role) Sub(part Role) Role { return r + "." + part }

// Frame is the role of the lines of a file that are outside every declaration, such as its notice.
// No declaration has it.
const Frame Role = "frame"

// These roles come from the package.
const (
	// Distribution is the name that is installed.
	Distribution Role = "distribution"
	// Import is the name or path that a program imports.
	Import Role = "import"
	Config Role = "config"
)

// These roles come from a resource. A function or a method has Args too.
const (
	Resource    Role = "resource"
	Constructor Role = "constructor"
	Get         Role = "get"
	Exists      Role = "exists"
	Args        Role = "args"
	State       Role = "state"
)

// These roles come from a function or a method.
const (
	// Call is a method, or the plain form of a function.
	Call       Role = "call"
	OutputCall Role = "outputCall"
	OutputArgs Role = "outputArgs"
	Result     Role = "result"
)

// These roles come from a type.
const (
	// Input is the form of an object type whose fields accept Outputs.
	Input Role = "input"
	// PlainInput is the form that the plain form of a function takes.
	PlainInput Role = "plainInput"
	// Output is the form that a program reads.
	Output Role = "output"
	// Enum is the role of an enum and of its members.
	Enum Role = "enum"
)
