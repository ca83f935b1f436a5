package api

// Compat says which changes a program in some language survives. With the zero value it survives none.
type Compat struct {
	// Subtyping is set if a value fits any type that includes it. Otherwise a type that changed is
	// another type, unless Widens says that it takes the same values.
	Subtyping bool
	Widens    func(before, after *Type) bool
	// Narrows, if set, says that a value which programs read has another type, but still fits the old one.
	Narrows func(before, after *Type) bool
	// Structural is set if object types and enums fit by their contents, whatever their names.
	Structural bool
	// OneNumber is set if integers and numbers are one type.
	OneNumber bool
	// AnyHoldsUnset is set if an optional value of any type has the same type as a required one.
	AnyHoldsUnset bool
	// LiftsMembers is set if an Output has the members of its value, so that an Output of any fits no other.
	LiftsMembers bool
	// Keywords is set if arguments are mostly given by name, and their types not checked when they are not.
	Keywords bool
	// OptionalParams is set if a call may leave out an Optional parameter, and no input tells when that ends.
	OptionalParams bool
	// IgnoresResults is set if code that calls a function with no result also fits one that has a result.
	IgnoresResults bool
	// InheritsID is set if a resource's "id" and "urn" outputs are those of its base class.
	InheritsID bool
	// ZeroValues is set if any field may be left out, so that only [Decl.Checked] demands an input.
	ZeroValues bool
	// Unset is what messages call the type of an output that may be unset, if it is no pointer.
	Unset string
}
