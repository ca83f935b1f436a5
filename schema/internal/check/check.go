// Package check finds what is wrong in a decoded schema, and says it in the schema's terms.
//
// Pulumi's binder decides what a schema means. This package takes over the checks that the binder skips without the
// metaschema, stops at after the first mistake, does in map order, or does in more than linear time.
// A check replaces the faulty part of the spec with something harmless, so that the binder can find other mistakes.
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
	spec *pulumi.PackageSpec
	load LoadPackage
	// targets is indexed by the text of a "$ref", and imports by "NAME VERSION".
	targets map[string]*target
	imports map[string]*importedPackage
	wide    WideValues
}

// Spec checks a schema, and prepares it for the binder. It returns the values that it withheld from the binder.
func Spec(spec *pulumi.PackageSpec, load LoadPackage, findings *Findings) WideValues {
	c := &checker{
		Findings: findings,
		spec:     spec,
		load:     load,
		targets:  map[string]*target{},
		imports:  map[string]*importedPackage{},
		wide:     WideValues{},
	}
	c.checkPackageInfo()
	c.checkProperties("/config", "variables", spec.Config.Variables, "defaults", &spec.Config.Required)
	c.checkProvider()
	for token, resource := range spec.Resources {
		c.checkResource(diag.Pointer("/resources", token), &resource)
		spec.Resources[token] = resource
	}
	for token, function := range spec.Functions {
		c.checkFunction(diag.Pointer("/functions", token), &function)
	}
	for token, named := range spec.Types {
		c.checkNamedType(diag.Pointer("/types", token), &named)
		spec.Types[token] = named
	}
	c.checkRequiredCycles()
	c.reportDanglingReferences()
	c.reportMissingPackages()
	checkTokens(c, "/resources", spec.Resources)
	checkTokens(c, "/functions", spec.Functions)
	checkTokens(c, "/types", spec.Types)
	return c.wide
}

func (c *checker) checkProvider() {
	provider := c.spec.Provider
	if provider == nil {
		return
	}
	c.checkResource("/provider", provider)
	if _, has := provider.InputProperties["version"]; has {
		c.errorf("reserved-name", "/provider/inputProperties/version",
			`a provider cannot have an input named "version", which is Pulumi's own; rename it`)
		delete(provider.InputProperties, "version")
		provider.RequiredInputs = nil
	}
}

func (c *checker) checkResource(pointer string, resource *pulumi.ResourceSpec) {
	c.checkObject(pointer, &resource.ObjectTypeSpec)
	c.checkProperties(pointer, "inputProperties", resource.InputProperties, "requiredInputs", &resource.RequiredInputs)
	c.checkObject(pointer+"/stateInputs", resource.StateInputs)
	c.checkObject(pointer+"/listInputs", resource.ListInputs)
}

func (c *checker) checkFunction(pointer string, function *pulumi.FunctionSpec) {
	if len(function.MultiArgumentInputs) > 0 {
		c.checkParameters(pointer, function)
	}
	c.checkObject(pointer+"/inputs", function.Inputs)
	if result := function.ReturnType; result != nil && result.ObjectTypeSpec != nil {
		c.checkObject(pointer+"/outputs", result.ObjectTypeSpec)
	} else if result != nil {
		c.checkTypeSpec(pointer+"/outputs", result.TypeSpec, false)
	}
}

// checkParameters checks "multiArgumentInputs", because the binder's errors about that field have no position.
func (c *checker) checkParameters(pointer string, function *pulumi.FunctionSpec) {
	if c.isUnread(pointer + "/inputs/properties") {
		return
	}
	if function.Inputs == nil {
		c.errorf("invalid-function", pointer+"/multiArgumentInputs",
			`"multiArgumentInputs" needs "inputs" to take its names from`)
		return
	}
	inputs := function.Inputs.Properties
	if !c.checkNamesExist(pointer, "multiArgumentInputs", function.MultiArgumentInputs, "inputs", inputs) {
		return
	}
	listed := slices.Sorted(slices.Values(function.MultiArgumentInputs))
	for name := range inputs {
		if _, found := slices.BinarySearch(listed, name); !found {
			c.errorf("invalid-function", diag.Pointer(pointer+"/inputs/properties", name),
				`input %q is missing from "multiArgumentInputs", which must list them all`, name)
		}
	}
}

func (c *checker) checkObject(pointer string, object *pulumi.ObjectTypeSpec) {
	if object != nil {
		c.checkProperties(pointer, "properties", object.Properties, "required", &object.Required)
	}
}
