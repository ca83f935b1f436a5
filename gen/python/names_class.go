package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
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

// nameClass names a resource's inputs and parameters, and its outputs and methods, which share the
// class with what it inherits.
func (n *names) nameClass(r *model.Resource) {
	report := n.reportOn(&r.Decl)
	class := n.table.Get(r, api.Resource)
	args := n.table.Get(r, api.Args)
	args.Members = nameProperties(r.Inputs, report, resourceFields)
	n.table.Add(r, api.Constructor, "", "__init__").Members = nameParams(r.Inputs, args.Members, constructorParams, report)

	scope := naming.NewScope(report, fileWords, resourceMethods, resourceFields, resourceProperties, inheritedBy(r), identity(r))
	class.Members = spellProperties(r.Outputs, report)
	claimProperties(scope, r.Outputs, class.Members)
	for _, f := range r.Methods {
		call := n.table.Add(f, api.Call, "", unmangled(snake(f.Name)))
		scope.Want(naming.NewClaim(&call.Public, f, f.Name, rankType))
		if f.Reply != nil {
			result := n.table.Add(f, api.Result, "", unmangled(title(f.Name)+"Result"))
			scope.Want(naming.NewClaim(&result.Public, naming.Part("the result type", f), f.Name, rankDerived))
		}
		n.nameCall(f, call)
	}
	if r.CanLookUp() {
		// An output named "exists" keeps its name: programs read it since before there was this method.
		scope.Want(naming.NewClaim(&n.table.Add(r, api.Exists, "", "exists").Public, naming.Part("the method exists", r), "", rankAdded))
		state := n.table.Add(r, api.State, "", "_"+strings.TrimLeft(class.Local, "_")+"State")
		state.Members = nameProperties(r.StateInputs(), report, resourceFields)
		n.table.Add(r, api.Get, "", "get").Members = nameParams(r.StateInputs(), state.Members, lookupParams, report)
	}
	scope.Settle()
}
