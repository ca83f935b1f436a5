package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The members that a resource inherits or is given.
var (
	// resourceMethods can be hidden by a property, and resourceFields overwritten by one.
	resourceMethods = naming.Words("get_provider translate_input_property translate_output_property _get_providers _internal_init")
	resourceFields  = naming.Words(`
		_aliases _name _plugin_download_url _protect _provider _providers _remote _transformations _type _version`)
	resourceProperties = naming.Words("pulumi_resource_name pulumi_resource_type pulumi_type")
	providerMembers    = naming.Words("package")
	componentMethods   = naming.Words("register_outputs")
	lookupMethods      = naming.Words("get")
)

func inheritedBy(r *model.Resource) naming.Set {
	switch {
	case r.IsProvider:
		return providerMembers
	case r.IsComponent:
		return componentMethods
	default:
		return lookupMethods
	}
}

// identity returns "urn" and "id", unless an output of that very name declares the runtime's own property again.
func identity(r *model.Resource) naming.Set {
	names := naming.Set{"urn": true, "id": !r.IsComponent}
	for _, output := range r.Outputs {
		delete(names, output.Name)
	}
	return names
}

// planMembers plans the outputs and methods, which share the class with what it inherits.
// It returns the typer for the class, and the names of its own methods.
func (t typer) planMembers(r *resource) (typer, []string) {
	scope := naming.NewScope(t.report,
		fileWords, resourceMethods, resourceFields, resourceProperties, inheritedBy(r.of), identity(r.of))
	outputs := t.spellProperties(r.of.Outputs)
	claimProperties(scope, r.of.Outputs, outputs)
	r.methods = t.claimMethods(r.of, scope)
	if r.of.CanLookUp() {
		// An output named "exists" keeps its name: programs read it since before there was this method.
		r.lookup = &lookup{exists: call{signature: signature{name: "exists"}}}
		scope.Want(naming.NewClaim(&r.lookup.exists.name, naming.Part("the method exists", r.of), "", rankAdded))
	}
	scope.Settle()

	var methods []string
	for _, m := range r.methods {
		methods = append(methods, m.name)
	}
	t = t.inClass(outputs, methods)
	r.outputs = make([]field, len(outputs))
	for i, output := range r.of.Outputs {
		r.outputs[i] = field{output, outputs[i], pulumiOutput.of(t.property(output, form{shape: outputShape}, !output.Required))}
	}
	for _, m := range r.methods {
		t.planMethod(m, r)
	}
	return t, methods
}
