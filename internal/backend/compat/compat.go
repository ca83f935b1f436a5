// Package compat has the questions that gen diff asks a back end: does a program in your language survive this change?
//
// A back end embeds [Nominal] or [Subtyping], whichever describes its type system, and overrides the answers in
// which its language is special.
package compat

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Rules answers for one language. Wherever a method takes two declarations, they are the old and the new version
// of one declaration.
type Rules interface {
	// SurvivesType reports whether code that uses a declaration still compiles, now that the schema gives it
	// another type.
	SurvivesType(change TypeChange, before, after *api.Decl) bool
	// KeepsValues reports whether every value that was sent or received is still valid, whatever a compiler says.
	KeepsValues(change TypeChange) bool
	// SurvivesSpelling is SurvivesType for a type that changed in the SDK, though it is the same in the schema.
	SurvivesSpelling(change TypeChange, before, after *api.Decl) bool
	// SurvivesOtherClass reports whether code survives if other classes of the SDK come to stand for a schema type.
	SurvivesOtherClass(t *model.Type) bool
	// SurvivesMovedImport reports whether code survives if a type of another SDK is imported from elsewhere.
	SurvivesMovedImport(before, after *api.Decl) bool
	// SurvivesConstant reports whether code still compiles after a property's constant changed.
	SurvivesConstant(before, after *api.Decl) bool
	// SurvivesEnumBase reports whether code that reads an enum as its base type survives a change of that type.
	SurvivesEnumBase(before, after model.Kind) bool

	// MustCheckUnset reports whether code that reads a value must now check that it is set, for a reason that
	// SurvivesType does not see.
	MustCheckUnset(before, after *api.Decl) bool
	// UnsetType is what messages call the type of an output that may be unset, such as "a pointer".
	UnsetType() string
	// Inherits reports whether a resource has an output from its base class, even if the schema does not list it.
	Inherits(resource *model.Resource, output string) bool
	// NewlyDemands reports whether a program that leaves an input out now fails before the provider is asked.
	NewlyDemands(change InputChange) bool

	// CanOmit reports whether a call may leave a parameter out.
	CanOmit(param api.Param) bool
	// LosesDefault reports whether a call must now give a parameter that stands for no input, such as the arguments
	// object, although no input tells of that.
	LosesDefault(before, after api.Param) bool
	// TakesNames reports whether programs give a function its arguments by name.
	TakesNames(function *api.Decl) bool
	// IgnoresResult reports whether code that calls a function without a result would also fit one with a result.
	IgnoresResult(function *model.Function) bool

	// TakesLiteral reports whether a program can write a value of a type without naming the type.
	TakesLiteral(of model.Element) bool
	// RefusesUnknownInput reports whether a resource or a function refuses an input that it no longer has.
	RefusesUnknownInput(before, after model.Element) bool
}

// TypeChange is the old and the new type of a property or a result.
type TypeChange struct {
	Old, New *model.Type
	// IsWritten is set if programs give the value to the SDK, and IsRead if they get it from the SDK.
	IsWritten, IsRead bool
	// SameDeclaration reports whether two types name one declaration, which may have been renamed.
	SameDeclaration func(a, b *model.Type) bool
}

// InputChange is an input that was added or edited.
type InputChange struct {
	// Old is nil if the input is new.
	Old, New *model.Property
	// OldResource is the old version of the resource, if the input is for the constructor of one.
	OldResource *model.Resource
	// Symbols are the fields and the parameters that stand for the input.
	Symbols []Symbol
}

// Symbol is a declaration in both versions. It is nil in a version that lacks it.
type Symbol struct{ Before, After *api.Decl }
