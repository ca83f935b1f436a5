package schema

import (
	"strconv"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/diag"
	"github.com/sdkgen/sdkgen/internal/model"
)

// liftedDocs holds the prose of a schema while it is bound. The binder parses every description
// as Markdown to check the references in it, which is most of its time, so it gets only those
// that have one.
type liftedDocs map[docsKey]model.Docs

// docsKey is a JSON pointer in two parts, which saves building one for each property.
// A declaration has no name.
type docsKey struct{ parent, name string }

func liftDocs(spec *pulumi.PackageSpec) liftedDocs {
	docs := liftedDocs{}
	docs.lift(docsKey{}, &spec.Description, new(string))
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
	d.lift(docsKey{parent: pointer}, &resource.Description, &resource.DeprecationMessage)
	d.liftProperties(pointer+"/properties", resource.Properties)
	d.liftProperties(pointer+"/inputProperties", resource.InputProperties)
	d.liftObject(pointer+"/stateInputs", resource.StateInputs)
}

func (d liftedDocs) liftFunction(pointer string, function *pulumi.FunctionSpec) {
	d.lift(docsKey{parent: pointer}, &function.Description, &function.DeprecationMessage)
	d.liftObject(pointer+"/inputs", function.Inputs)
	if function.ReturnType != nil {
		d.liftObject(pointer+"/outputs", function.ReturnType.ObjectTypeSpec)
	}
}

func (d liftedDocs) liftType(pointer string, named *pulumi.ComplexTypeSpec) {
	d.liftObject(pointer, &named.ObjectTypeSpec)
	for i := range named.Enum {
		member := &named.Enum[i]
		d.lift(docsKey{pointer, strconv.Itoa(i)}, &member.Description, &member.DeprecationMessage)
	}
}

func (d liftedDocs) liftObject(pointer string, object *pulumi.ObjectTypeSpec) {
	if object != nil {
		d.lift(docsKey{parent: pointer}, &object.Description, new(string))
		d.liftProperties(pointer+"/properties", object.Properties)
	}
}

func (d liftedDocs) liftProperties(pointer string, properties map[string]pulumi.PropertySpec) {
	for name, property := range properties {
		d.lift(docsKey{pointer, name}, &property.Description, &property.DeprecationMessage)
		properties[name] = property
	}
}

func (d liftedDocs) lift(key docsKey, description, deprecation *string) {
	if *description != "" || *deprecation != "" {
		d[key] = model.Docs{Description: take(description), Deprecation: take(deprecation)}
	}
}

func take(field *string) string {
	text := *field
	if !strings.Contains(text, "{{% ref") {
		*field = ""
	}
	return text
}
