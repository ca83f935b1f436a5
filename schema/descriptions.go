package schema

import (
	"slices"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// liftedDocs holds the prose of a schema while it is bound. The binder parses every description
// as Markdown to check the references in it, which is most of its time, so it gets only those
// that have one.
type liftedDocs struct {
	// declarations is by JSON pointer.
	declarations map[string]model.Docs
	// members is by the pointer of an enum, in its order, or of a map of properties, sorted by name.
	// That is much faster than an entry for each property.
	members map[string][]namedDocs
}

type namedDocs struct {
	name string
	model.Docs
}

func findDocs(properties []namedDocs, name string) model.Docs {
	at, found := slices.BinarySearchFunc(properties, name, func(d namedDocs, name string) int { return strings.Compare(d.name, name) })
	if !found {
		return model.Docs{}
	}
	return properties[at].Docs
}

func liftDocs(spec *pulumi.PackageSpec) liftedDocs {
	size := len(spec.Resources) + len(spec.Functions) + len(spec.Types)
	docs := liftedDocs{make(map[string]model.Docs, size), make(map[string][]namedDocs, size)}
	docs.lift("", &spec.Description, new(string))
	docs.liftProperties("/config/variables", spec.Config.Variables)
	if spec.Provider != nil {
		docs.liftResource("/provider", spec.Provider)
	}
	for token, resource := range spec.Resources {
		docs.liftResource(diag.Pointer("/resources", token), &resource)
		spec.Resources[token] = resource
	}
	for token, function := range spec.Functions {
		docs.liftFunction(diag.Pointer("/functions", token), &function)
		spec.Functions[token] = function
	}
	for token, named := range spec.Types {
		docs.liftType(diag.Pointer("/types", token), &named)
		spec.Types[token] = named
	}
	return docs
}

func (d liftedDocs) liftResource(pointer string, resource *pulumi.ResourceSpec) {
	d.lift(pointer, &resource.Description, &resource.DeprecationMessage)
	d.liftProperties(pointer+"/properties", resource.Properties)
	d.liftProperties(pointer+"/inputProperties", resource.InputProperties)
	d.liftObject(pointer+"/stateInputs", resource.StateInputs)
}

func (d liftedDocs) liftFunction(pointer string, function *pulumi.FunctionSpec) {
	d.lift(pointer, &function.Description, &function.DeprecationMessage)
	d.liftObject(pointer+"/inputs", function.Inputs)
	if function.ReturnType != nil {
		d.liftObject(pointer+"/outputs", function.ReturnType.ObjectTypeSpec)
	}
}

func (d liftedDocs) liftType(pointer string, named *pulumi.ComplexTypeSpec) {
	d.liftObject(pointer, &named.ObjectTypeSpec)
	for i := range named.Enum {
		member := &named.Enum[i]
		d.members[pointer] = append(d.members[pointer], namedDocs{Docs: takeDocs(&member.Description, &member.DeprecationMessage)})
	}
}

func (d liftedDocs) liftObject(pointer string, object *pulumi.ObjectTypeSpec) {
	if object != nil {
		d.lift(pointer, &object.Description, new(string))
		d.liftProperties(pointer+"/properties", object.Properties)
	}
}

func (d liftedDocs) liftProperties(pointer string, properties map[string]pulumi.PropertySpec) {
	lifted := make([]namedDocs, 0, len(properties))
	for name, property := range properties {
		if property.Description != "" || property.DeprecationMessage != "" {
			lifted = append(lifted, namedDocs{name, takeDocs(&property.Description, &property.DeprecationMessage)})
			properties[name] = property
		}
	}
	if len(lifted) > 0 {
		slices.SortFunc(lifted, func(a, b namedDocs) int { return strings.Compare(a.name, b.name) })
		d.members[pointer] = lifted
	}
}

func (d liftedDocs) lift(pointer string, description, deprecation *string) {
	if *description != "" || *deprecation != "" {
		d.declarations[pointer] = takeDocs(description, deprecation)
	}
}

func takeDocs(description, deprecation *string) model.Docs {
	return model.Docs{Description: take(description), Deprecation: take(deprecation)}
}

func take(field *string) string {
	text := *field
	if !strings.Contains(text, "{{% ref") {
		*field = ""
	}
	return text
}
