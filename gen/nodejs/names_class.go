package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the public members of the runtime's base classes.
var (
	resourceMembers  = naming.Words("getProvider")
	providerMembers  = naming.Words("getPackage")
	componentMembers = naming.Words("initialize getData registerOutputs")

	componentIdentity = naming.Words("urn")
	resourceIdentity  = naming.Words("urn id")
)

// inheritedBy returns the methods that a resource's class has from its base classes.
func inheritedBy(resource *model.Resource) []naming.Set {
	switch {
	case resource.IsProvider:
		return []naming.Set{inherited, resourceMembers, providerMembers}
	case resource.IsComponent:
		return []naming.Set{inherited, resourceMembers, componentMembers}
	default:
		return []naming.Set{inherited, resourceMembers}
	}
}

// identityMembers returns the members that the runtime sets. An output of such a name is never renamed.
func identityMembers(resource *model.Resource) naming.Set {
	if resource.IsComponent {
		return componentIdentity
	}
	return resourceIdentity
}

// nameClass names the outputs and the methods, which must not clash with the inherited members.
func (n *names) nameClass(resource *model.Resource) {
	class := n.table.Get(resource, api.Resource)
	if class.Public == globalObject {
		class.Local = naming.Fallback(globalObject, 1)
	}
	identity := identityMembers(resource)
	reserved := append(inheritedBy(resource), identity)
	scope := naming.NewScope(plan.ReportOn(n.pkg, &resource.Decl, n.report), reserved...)
	class.Members = make([]string, len(resource.Outputs))
	for i, output := range resource.Outputs {
		class.Members[i] = output.Name
		if !identity[output.Name] {
			n.ledger.Class(resource, api.Resource).Restore(&class.Members[i], output)
			scope.Ask(&class.Members[i], output, output.Name, rankDeclared)
		}
	}
	methods := slices.DeleteFunc(slices.Clone(resource.Methods), func(f *model.Function) bool { return f.Overlay })
	for _, function := range methods {
		name := n.table.Add(function, api.Call, class.Module, valueName(function.Name))
		claim := naming.NewClaim(&name.Public, function, function.Name, rankDerived)
		scope.Want(n.ledger.Keep(claim, function, api.Call))
	}
	scope.Settle()
	for _, function := range methods {
		stem := typeName(function.Name)
		if settled := n.table.Public(function, api.Call); settled != valueName(function.Name) {
			stem = naming.Title(settled)
		}
		n.table.Add(function, api.Args, class.Module, stem+"Args")
		n.table.Add(function, api.Result, class.Module, stem+"Result")
	}
}

// declaresOutput reports whether a class declares a member for an output. It declares "id" or "urn" again only if
// the output's type agrees with the inherited member, which is a string that is always set.
func (n *names) declaresOutput(resource *model.Resource, output *model.Property) bool {
	isAlwaysSet := output.IsAlwaysSet() || n.options.IsKubernetes()
	return !identityMembers(resource)[output.Name] || isAlwaysSet && output.Type.Primitive() == model.KindString
}
