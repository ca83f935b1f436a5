package model

// Object is an object type.
type Object struct {
	Decl
	Properties []*Property
	// Inline marks one that is not in "types": a resource's state, or a function's inputs or result.
	Inline bool
	// Use says where the type occurs in its own package, directly or nested.
	Use Use
	// HasDefaults is set if a property has a default, or is itself an object with HasDefaults.
	// Elements of arrays and maps do not count: Pulumi's SDKs do not fill in their defaults.
	HasDefaults bool
}

// Label implements [Element].
func (o *Object) Label() string { return "type " + o.Token }
