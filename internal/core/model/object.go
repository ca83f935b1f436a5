package model

// Object is an object type.
type Object struct {
	Decl
	Properties []*Property
	// Inline marks a type that is not in "types": a resource's state, or a function's inputs or result.
	Inline bool
	// Use says where the type occurs in its own package, directly or nested.
	Use Use
	// KeptUse is the part of Use that only the lock gives: the forms stay, but nothing takes or gives them.
	KeptUse Use
	// HasDefaults is set if a property has a default, or is itself an object with HasDefaults.
	// Elements of arrays and maps do not count. It decides which types get a public helper for their defaults,
	// as in Pulumi's SDKs. Package rules decides which defaults are sent.
	HasDefaults bool
}

// Label implements [Element].
func (o *Object) Label() string { return "type " + o.Token }

// SchemaUse says where the schema itself uses the type.
func (o *Object) SchemaUse() Use { return o.Use &^ o.KeptUse }

// Type returns a type that names the object type.
func (o *Object) Type() *Type { return &Type{Kind: KindObject, Object: o} }
