package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the members that a resource inherits, or that the runtime gives it.
var (
	// A property of the same name would hide one of resourceMethods, and overwrite one of resourceFields.
	resourceMethods = naming.Words(`
		get_provider translate_input_property translate_output_property _get_providers _internal_init`)
	resourceFields = naming.Words(`
		_aliases _name _plugin_download_url _protect _provider _providers _remote _transformations _type _version`)
	resourceProperties = naming.Words("pulumi_resource_name pulumi_resource_type pulumi_type")
	providerMembers    = naming.Words("package")
	componentMethods   = naming.Words("register_outputs")
	lookupMethods      = naming.Words("get")
)

// reservedMembers returns the names that no output and no method of a resource can have.
func reservedMembers(resource *model.Resource) []naming.Set {
	// An output that the schema itself calls "urn" or "id" declares the runtime's property again, and keeps its name.
	identity := naming.Set{"urn": true, "id": !resource.IsComponent}
	for _, output := range resource.Outputs {
		delete(identity, output.Name)
	}
	ofKind := lookupMethods
	if resource.IsProvider {
		ofKind = providerMembers
	} else if resource.IsComponent {
		ofKind = componentMethods
	}
	return []naming.Set{fileWords, resourceMethods, resourceFields, resourceProperties, ofKind, identity}
}

// nameClass names a resource's inputs and their parameters, and its outputs and methods.
func (n *names) nameClass(resource *model.Resource) {
	report := n.reportOn(&resource.Decl)
	class := n.table.Get(resource, api.Resource)
	args := n.table.Get(resource, api.Args)
	args.Members = nameProperties(n.ledger.Class(resource, api.Args), resource.Inputs, report, resourceFields)
	constructor := n.table.Add(resource, api.Constructor, "", "__init__")
	released := n.ledger.Class(resource, api.Constructor)
	constructor.Members = nameParams(released, resource.Inputs, args.Members, constructorParams, report)

	scope := naming.NewScope(report, reservedMembers(resource)...)
	class.Members = spellProperties(n.ledger.Class(resource, api.Resource), resource.Outputs, report)
	claimProperties(scope, resource.Outputs, class.Members)
	for _, function := range resource.Methods {
		n.nameMethod(function, scope)
	}
	if resource.CanLookUp() {
		// An output named "exists" keeps its name, because programs read it before there was such a method.
		exists := n.table.Add(resource, api.Exists, "", "exists")
		claim := naming.NewClaim(&exists.Public, naming.Part("the method exists", resource), "", rankAdded)
		scope.Want(n.ledger.Keep(claim, resource, api.Exists))
		state := n.table.Add(resource, api.State, "", "_"+strings.TrimLeft(class.Local, "_")+"State")
		released = n.ledger.Class(resource, api.State)
		state.Members = nameProperties(released, resource.StateInputs(), report, resourceFields)
		get := n.table.Add(resource, api.Get, "", "get")
		released = n.ledger.Class(resource, api.Get)
		get.Members = nameParams(released, resource.StateInputs(), state.Members, lookupParams, report)
	}
	scope.Settle()
}

func (n *names) nameMethod(function *model.Function, class *naming.Scope) {
	name := n.table.Add(function, api.Call, "", unmangled(snake(function.Name)))
	claim := naming.NewClaim(&name.Public, function, function.Name, rankType)
	class.Want(n.ledger.Keep(claim, function, api.Call))
	if function.Reply != nil {
		result := n.table.Add(function, api.Result, "", unmangled(title(function.Name)+"Result"))
		subject := naming.Part("the result type", function)
		claim = naming.NewClaim(&result.Public, subject, function.Name, rankDerived)
		class.Want(n.ledger.Keep(claim, function, api.Result))
	}
	n.nameCall(function, name)
}
