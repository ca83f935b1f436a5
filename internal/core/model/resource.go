package model

// Resource is a custom resource, a component or the provider.
type Resource struct {
	Decl
	Inputs  []*Property
	Outputs []*Property
	// State is what a lookup by ID accepts. It is nil when the schema has no stateInputs.
	State   *Object
	Methods []*Function
	// Aliases are the tokens that the resource had before.
	Aliases []string
	// AliasModules has the module of each alias.
	AliasModules []string
	// Forwarders stand under the released names of a resource that has moved. Successor is set in a forwarder.
	Forwarders []*Resource
	Successor  *Resource
	// ReplacePaths lead to the outputs, nested ones too, that are marked replaceOnChanges: rules[*].port.
	ReplacePaths []string
	IsProvider   bool
	IsComponent  bool
}

// Label implements [Element].
func (r *Resource) Label() string {
	if r.IsProvider {
		return "the provider"
	}
	return "resource " + r.Token
}

// CanLookUp reports whether an existing instance can be read by its ID.
func (r *Resource) CanLookUp() bool { return !r.IsProvider && !r.IsComponent }

// StateInputs returns what a lookup by ID accepts, if anything.
func (r *Resource) StateInputs() []*Property {
	if r.State == nil {
		return nil
	}
	return r.State.Properties
}
