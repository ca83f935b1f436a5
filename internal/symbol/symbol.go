// Package symbol describes the public API of a planned SDK in terms that all languages share.
// The change report and the docs read these, so they cannot disagree with the SDK.
package symbol

import (
	"iter"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Kind is the sort of thing that a symbol is.
type Kind string

// The kinds of symbol.
const (
	Package Kind = "package"
	// Type is a class, an interface, a struct or an enum.
	Type Kind = "type"
	// Field is a property of a type.
	Field Kind = "field"
	// Function is anything that is called: constructors and methods too.
	Function Kind = "function"
	// Value is a member of an enum, or a config variable.
	Value Kind = "value"
)

// Role tells apart the symbols that come from one element of the schema. An element has at most
// one symbol in each role, and a field has the role of the type that holds it. A back end may
// add roles of its own for what only its language has.
type Role string

// The roles of symbols that come from the package.
const (
	// Distribution is the name that is installed: from npm or PyPI, or as a Go module.
	Distribution Role = "distribution"
	// Import is the name or path that a program imports.
	Import Role = "import"
)

// The roles of symbols that come from a resource. Args is that of a function or method too.
const (
	Resource    Role = "resource"
	Constructor Role = "constructor"
	Get         Role = "get"
	Exists      Role = "exists"
	Args        Role = "args"
	State       Role = "state"
)

// The roles of symbols that come from a function or a method.
const (
	// Call is a method, or the plain form of a function.
	Call       Role = "call"
	OutputCall Role = "outputCall"
	OutputArgs Role = "outputArgs"
	Result     Role = "result"
)

// The roles of symbols that come from a type or a config variable.
const (
	// Input is the form of an object type whose fields accept Outputs.
	Input Role = "input"
	// PlainInput is the form that the plain form of a function takes.
	PlainInput Role = "plainInput"
	// Output is the form that a program reads.
	Output Role = "output"
	// Enum is the role of an enum and of its members.
	Enum   Role = "enum"
	Config Role = "config"
)

// Symbol is one name that a program can use.
type Symbol struct {
	// Of is the *model.Package, Resource, Function, Object, Enum, Member or Property behind it.
	// Types written in place, such as a function's result, are of their resource or function.
	Of   model.Element
	Role Role
	Kind Kind

	// Module leads from the imported package to the symbol, as a program spells it: "s3" or
	// "types.input.s3" in Node.js, "s3.outputs" in Python, "core/v1" in Go. The root is "".
	Module string
	// Owner is the type that holds a field, a method or a member.
	Owner string
	Name  string

	// Type is the type of a field or a variable, the result of a function, or a member's literal.
	Type string
	// Optional marks a field that a program may leave out, or find unset.
	Optional bool
	Params   []Param
	// Signature declares the symbol in one line of its language, without its module or owner.
	Signature string
}

// Param is a parameter of a function.
type Param struct {
	// Of is the input behind the parameter, or nil for one such as the options.
	Of       *model.Property
	Name     string
	Type     string
	Optional bool
	// KeywordOnly marks a parameter that cannot be given by position.
	KeywordOnly bool
}

// Local returns the name within the module, such as BucketArgs.acl.
func (s *Symbol) Local() string {
	if s.Owner == "" {
		return s.Name
	}
	return s.Owner + "." + s.Name
}

// Qualified returns the name within the package, such as s3.BucketArgs.acl.
func (s *Symbol) Qualified() string {
	if s.Module == "" {
		return s.Local()
	}
	return s.Module + "." + s.Local()
}

// Sequence turns a function that lists every symbol into an iterator, so that it need not
// check after each one whether the reader has stopped.
func Sequence(list func(add func(Symbol))) iter.Seq[Symbol] {
	return func(yield func(Symbol) bool) {
		reading := true
		list(func(s Symbol) { reading = reading && yield(s) })
	}
}
