package schema

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/schema/internal/check"
)

// bind runs Pulumi's binder. It returns nil if that finds errors.
func bind(spec *pulumi.PackageSpec, loader pulumi.Loader, findings *check.Findings) *pulumi.Package {
	required := liftRequired(spec)
	bound, err := importSpec(*spec, loader)
	if err != nil {
		findings.Binder(spec, inDetail(err, *spec, loader))
		return nil
	}
	restoreRequired(bound, required)
	return bound
}

func importSpec(spec pulumi.PackageSpec, loader pulumi.Loader) (bound *pulumi.Package, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the schema cannot be bound: %v", cause)
		}
	}()
	return pulumi.ImportSpec(spec, nil, loader, pulumi.ValidationOptions{AllowDanglingReferences: true})
}

// inDetail returns the list of errors behind one that sums them up. The binder gives up, and loses
// its list, if there is an error in anything that a provider with inputs reaches. So it is asked
// again, with those inputs in a place that is bound in the same way.
func inDetail(err error, spec pulumi.PackageSpec, loader pulumi.Loader) error {
	if _, isList := errors.AsType[hcl.Diagnostics](err); isList || spec.Provider == nil {
		return err
	}
	provider := *spec.Provider
	provider.ListInputs = &pulumi.ObjectTypeSpec{Properties: provider.InputProperties}
	provider.InputProperties = nil
	provider.RequiredInputs, spec.Provider = nil, &provider
	_, again := importSpec(spec, loader)
	list, isList := errors.AsType[hcl.Diagnostics](again)
	if !isList {
		return err
	}
	for _, d := range list {
		d.Summary = strings.Replace(d.Summary, "#/provider/listInputs/properties/", "#/provider/inputProperties/", 1)
	}
	return list
}

// liftRequired takes "required" off the object types. The binder's search for cycles of required
// properties is quadratic on a chain and exponential on a lattice; package check has done it already.
func liftRequired(spec *pulumi.PackageSpec) map[string][]string {
	required := make(map[string][]string, len(spec.Types))
	for token, named := range spec.Types {
		if len(named.Required) > 0 {
			required[token] = named.Required
			named.Required = nil
			spec.Types[token] = named
		}
	}
	return required
}

func restoreRequired(bound *pulumi.Package, required map[string][]string) {
	for _, t := range bound.Types {
		object, ok := t.(*pulumi.ObjectType)
		if !ok {
			continue
		}
		for _, name := range required[object.Token] {
			property, _ := object.Property(name)
			if optional, ok := property.Type.(*pulumi.OptionalType); ok {
				property.Type = optional.ElementType
			}
		}
	}
}
