package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resourceGetters are methods that the runtime's resources have, or once had. As in Pulumi's SDKs, an output with such
// a name gets "_" after it without a warning.
var resourceGetters = naming.Words(`
	id urn getId getUrn getChildResources getResourceName getResourceType
	pulumiChildResources pulumiResourceName pulumiResourceType`)

// resourceMethods are the other methods without parameters that a resource inherits.
var resourceMethods = naming.Words("idFuture")

func resourceAccessorName(text string) string {
	name := accessorName(text)
	if resourceGetters[name] {
		return name + "_"
	}
	return name
}

// nameProperties returns the name of each property's getter and setters.
func (n *names) nameProperties(
	owner model.Element, role api.Role, properties []*model.Property, report *diag.Report,
) []string {
	scope := naming.NewScope(report)
	accessors := claimProperties(scope, n.ledger.Class(owner, role), properties, accessorName)
	scope.Settle()
	checkSize(owner, properties, report)
	return accessors
}

func claimProperties(
	scope *naming.Scope, class naming.Class, properties []*model.Property, spell func(string) string,
) []string {
	accessors := make([]string, len(properties))
	for i, p := range properties {
		accessors[i] = spell(p.Name)
		class.Restore(&accessors[i], p)
		scope.Ask(&accessors[i], p, p.Name, rankDeclared)
	}
	return accessors
}

// nameOutputs names the outputs and the methods of a resource, which share its class.
func (n *names) nameOutputs(r *model.Resource, class *naming.Name, report *diag.Report) {
	scope := naming.NewScope(report, resourceMethods)
	class.Members = claimProperties(scope, n.ledger.Class(r, api.Resource), r.Outputs, resourceAccessorName)
	for _, f := range r.Methods {
		wanted := resourceAccessorName(functionName(f.Name))
		name := n.table.Add(f, api.Call, class.Module, wanted)
		claim := naming.NewClaim(&name.Public, f, f.Name, rankAdded)
		scope.Want(n.ledger.Keep(claim, f, api.Call))
	}
	scope.Settle()
	checkSize(r, r.Outputs, report)
}

// nameCalls names both forms of each function in a class. Their Module ends with the class, since a program reaches
// them through the class.
func (n *names) nameCalls(class *functionClass) {
	scope := naming.NewScope(n.report, keywords)
	module := api.Qualify(class.Module, class.Public)
	for _, f := range class.functions {
		if f.Receiver != nil || f.Overlay {
			continue
		}
		checkLength(f, f.Token, plan.ReportOn(n.pkg, &f.Decl, n.report))
		call := n.table.Add(f, api.OutputCall, module, functionName(f.Name))
		plain := n.table.Add(f, api.Call, module, functionName(f.Name)+"Plain")
		// A function that always has a parameter is just one more overload of the inherited method.
		if objectMethods[call.Public] && call.Public != "equals" && !model.AnyRequired(f.Params()) {
			call.Public = naming.Avoid(n.report, f, call.Public, functionName(f.Name)+" is reserved")
		}
		claim := naming.NewClaim(&call.Public, f, f.Name, rankDeclared)
		scope.Want(n.ledger.Keep(claim, f, api.OutputCall))
		claim = naming.NewClaim(&plain.Public, naming.Part("the plain form", f), f.Name, rankDerived)
		scope.Want(n.ledger.Keep(claim, f, api.Call))
	}
	scope.Settle()
}

// fieldName names the field and the parameters for a property. No program spells these names, so they give way to any
// class or package that an expression might start with, which a variable of the same name would hide.
func (p *planner) fieldName(accessor string) string {
	startsInLowerCase := 'a' <= accessor[0] && accessor[0] <= 'z'
	if !startsInLowerCase || p.topPackages[accessor] || strings.HasSuffix(accessor, "$") {
		return accessor + "$"
	}
	return accessor
}
