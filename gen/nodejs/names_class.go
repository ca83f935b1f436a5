package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The public members of the base classes.
var (
	resourceMembers  = naming.Words("getProvider")
	providerMembers  = naming.Words("getPackage")
	componentMembers = naming.Words("initialize getData registerOutputs")

	componentIdentity = naming.Words("urn")
	resourceIdentity  = naming.Words("urn id")
)

// inheritedBy returns the members that a resource's class has from its base classes.
func inheritedBy(r *model.Resource) []naming.Set {
	members := []naming.Set{inherited, resourceMembers}
	if r.IsProvider {
		return append(members, providerMembers)
	} else if r.IsComponent {
		return append(members, componentMembers)
	}
	return members
}

// nameClass names the outputs and methods, which share the class with what it inherits.
func (n *names) nameClass(r *model.Resource) {
	class := n.table.Get(r, api.Resource)
	identity := identityMembers(r)
	if class.Public == globalObject {
		class.Local = naming.Fallback(globalObject, 1)
	}
	scope := naming.NewScope(plan.ReportOn(n.pkg, &r.Decl, n.report), append(inheritedBy(r), identity)...)
	class.Members = make([]string, len(r.Outputs))
	for i, output := range r.Outputs {
		class.Members[i] = output.Name
		if !identity[output.Name] {
			scope.Want(naming.NewClaim(&class.Members[i], output, output.Name, rankDeclared))
		}
	}
	methods := slices.DeleteFunc(slices.Clone(r.Methods), func(f *model.Function) bool { return f.Overlay })
	for _, f := range methods {
		scope.Want(naming.NewClaim(&n.table.Add(f, api.Call, class.Module, valueName(f.Name)).Public, f, f.Name, rankDerived))
	}
	scope.Settle()
	for _, f := range methods {
		stem := typeName(f.Name)
		if name := n.table.Public(f, api.Call); name != valueName(f.Name) {
			stem = naming.Title(name)
		}
		n.table.Add(f, api.Args, class.Module, stem+"Args")
		n.table.Add(f, api.Result, class.Module, stem+"Result")
	}
}

// declaresOutput reports whether a class has a member of its own for an output.
func (n *names) declaresOutput(r *model.Resource, output *model.Property) bool {
	return !identityMembers(r)[output.Name] || n.isAlwaysString(output)
}

// identityMembers are set by the runtime. An output of such a name is that member, and no other.
func identityMembers(r *model.Resource) naming.Set {
	if r.IsComponent {
		return componentIdentity
	}
	return resourceIdentity
}

// isAlwaysString reports whether an output's type agrees with that of an identity member.
func (n *names) isAlwaysString(output *model.Property) bool {
	return output.Type.Primitive() == model.KindString && (output.Required || n.options.isKubernetes())
}
