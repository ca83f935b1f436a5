// Package check finds what is wrong in a decoded schema, and says it in the schema's terms.
//
// Pulumi's binder decides what a schema means. The checks here are those that it skips without the
// metaschema, that make it stop at the first mistake, or that it does in map order or in more than
// linear time. What they find at fault they replace, so that the binder can go on to find the rest.
package check

import (
	"slices"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// LoadPackage returns a package that the schema refers to.
type LoadPackage func(*pulumi.PackageDescriptor) (*pulumi.Package, error)

type checker struct {
	*Findings
	spec    *pulumi.PackageSpec
	load    LoadPackage
	targets map[string]*target
	imports map[string]*imported
	wide    WideValues
}

// Spec checks a schema, and makes it fit for the binder.
func Spec(spec *pulumi.PackageSpec, load LoadPackage, findings *Findings) WideValues {
	c := &checker{
		Findings: findings, spec: spec, load: load,
		targets: map[string]*target{}, imports: map[string]*imported{}, wide: WideValues{},
	}
	c.packageInfo()
	c.properties("/config", "variables", spec.Config.Variables, "defaults", &spec.Config.Required)
	c.provider()
	for token, resource := range spec.Resources {
		c.resource(diag.Pointer("/resources", token), &resource)
		spec.Resources[token] = resource
	}
	for token, function := range spec.Functions {
		c.function(diag.Pointer("/functions", token), &function)
	}
	for token, named := range spec.Types {
		c.namedType(diag.Pointer("/types", token), &named)
		spec.Types[token] = named
	}
	c.requiredCycles()
	c.danglingReferences()
	c.missingPackages()
	checkTokens(c, "/resources", spec.Resources)
	checkTokens(c, "/functions", spec.Functions)
	checkTokens(c, "/types", spec.Types)
	return c.wide
}

func (c *checker) provider() {
	provider := c.spec.Provider
	if provider == nil {
		return
	}
	c.resource("/provider", provider)
	if _, has := provider.InputProperties["version"]; has {
		c.errorf("reserved-name", "/provider/inputProperties/version",
			`a provider cannot have an input named "version", which is Pulumi's own; rename it`)
		delete(provider.InputProperties, "version")
		provider.RequiredInputs = nil
	}
}

func (c *checker) resource(at string, resource *pulumi.ResourceSpec) {
	c.object(at, &resource.ObjectTypeSpec)
	c.properties(at, "inputProperties", resource.InputProperties, "requiredInputs", &resource.RequiredInputs)
	c.object(at+"/stateInputs", resource.StateInputs)
	c.object(at+"/listInputs", resource.ListInputs)
}

func (c *checker) function(at string, function *pulumi.FunctionSpec) {
	if len(function.MultiArgumentInputs) > 0 {
		c.parameters(at, function)
	}
	c.object(at+"/inputs", function.Inputs)
	switch result := function.ReturnType; {
	case result == nil:
	case result.ObjectTypeSpec != nil:
		c.object(at+"/outputs", result.ObjectTypeSpec)
	default:
		c.typeSpec(at+"/outputs", result.TypeSpec, false)
	}
}

// parameters checks "multiArgumentInputs", of which the binder's errors have no position.
func (c *checker) parameters(at string, function *pulumi.FunctionSpec) {
	if c.isUnread(at + "/inputs/properties") {
		return
	}
	if function.Inputs == nil {
		c.errorf("invalid-function", at+"/multiArgumentInputs", `"multiArgumentInputs" needs "inputs" to take its names from`)
		return
	}
	inputs := function.Inputs.Properties
	if !c.namesExist(at, "multiArgumentInputs", function.MultiArgumentInputs, "inputs", inputs) {
		return
	}
	listed := slices.Sorted(slices.Values(function.MultiArgumentInputs))
	for name := range inputs {
		if _, found := slices.BinarySearch(listed, name); !found {
			c.errorf("invalid-function", diag.Pointer(at+"/inputs/properties", name),
				`input %q is missing from "multiArgumentInputs", which must list them all`, name)
		}
	}
}

func (c *checker) object(at string, object *pulumi.ObjectTypeSpec) {
	if object != nil {
		c.properties(at, "properties", object.Properties, "required", &object.Required)
	}
}
