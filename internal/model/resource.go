package model

import "strings"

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
	// ReplacePaths lead to the outputs, nested ones too, that are marked replaceOnChanges.
	ReplacePaths []PropertyPath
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

// SecretOutputs returns the wire names of the outputs that the engine must keep secret.
func (r *Resource) SecretOutputs() []string {
	var names []string
	for _, p := range r.Outputs {
		if p.Secret {
			names = append(names, p.Name)
		}
	}
	return names
}

// PropertyPath leads from a resource to a nested property.
type PropertyPath []PathStep

// PathStep is a property on a path. Each is "[*]" or ".*" if the path goes through its elements.
type PathStep struct {
	Name string
	Each string
}

// Join spells the path for the engine. If rename is not nil, it spells each name.
func (p PropertyPath) Join(rename func(string) string) string {
	steps := make([]string, len(p))
	for i, step := range p {
		if rename != nil {
			step.Name = rename(step.Name)
		}
		steps[i] = step.Name + step.Each
	}
	return strings.Join(steps, ".")
}
