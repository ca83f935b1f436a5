package schema

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/schema/internal/check"
)

// bind runs Pulumi's binder. If the binder finds errors, bind records them and returns nil.
func bind(spec *pulumi.PackageSpec, loader pulumi.Loader, findings *check.Findings) *pulumi.Package {
	required := withholdRequired(spec)
	bound, err := importSpec(*spec, loader)
	if err != nil {
		findings.Binder(spec, detailedError(err, *spec, loader))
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

// detailedError tries to replace a summary error with the binder's list of errors. The binder loses that list if a
// provider's inputs reach an error. So it is run again with those inputs moved to listInputs, which it binds alike.
func detailedError(err error, spec pulumi.PackageSpec, loader pulumi.Loader) error {
	if _, isList := errors.AsType[hcl.Diagnostics](err); isList || spec.Provider == nil {
		return err
	}
	provider := *spec.Provider
	provider.ListInputs = &pulumi.ObjectTypeSpec{Properties: provider.InputProperties}
	provider.InputProperties = nil
	provider.RequiredInputs = nil
	spec.Provider = &provider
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

// withholdRequired removes "required" from the object types, and returns the lists by token. The binder's search for
// cycles of required properties can take exponential time, and package check has searched for them already.
func withholdRequired(spec *pulumi.PackageSpec) map[string][]string {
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
