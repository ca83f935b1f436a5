package schema

import (
	"slices"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// withheldDocs holds the descriptions of a schema while the schema is bound. The binder spends most of its time
// parsing descriptions as Markdown to check the references in them, so it gets only those that have a reference.
type withheldDocs struct {
	// declarations is indexed by JSON pointer.
	declarations map[string]model.Docs
	// members has an entry for each enum, in the enum's order, and for each map of properties, sorted by name.
	// That is much faster than an entry for each property.
	members map[string][]namedDocs
}

type namedDocs struct {
	name string
	model.Docs
}

func findDocs(properties []namedDocs, name string) model.Docs {
	compare := func(docs namedDocs, name string) int { return strings.Compare(docs.name, name) }
	at, found := slices.BinarySearchFunc(properties, name, compare)
	if !found {
		return model.Docs{}
	}
	return properties[at].Docs
}

func withholdDocs(spec *pulumi.PackageSpec) withheldDocs {
	size := len(spec.Resources) + len(spec.Functions) + len(spec.Types)
	docs := withheldDocs{declarations: make(map[string]model.Docs, size), members: make(map[string][]namedDocs, size)}
	docs.takeFromDecl("", &spec.Description, new(string))
	docs.takeFromProperties("/config/variables", spec.Config.Variables)
	if spec.Provider != nil {
		docs.takeFromResource("/provider", spec.Provider)
	}
	for token, resource := range spec.Resources {
		docs.takeFromResource(diag.Pointer("/resources", token), &resource)
		spec.Resources[token] = resource
	}
	for token, function := range spec.Functions {
		docs.takeFromFunction(diag.Pointer("/functions", token), &function)
		spec.Functions[token] = function
	}
	for token, named := range spec.Types {
		docs.takeFromType(diag.Pointer("/types", token), &named)
		spec.Types[token] = named
	}
	return docs
}

func (d withheldDocs) takeFromResource(pointer string, resource *pulumi.ResourceSpec) {
	d.takeFromDecl(pointer, &resource.Description, &resource.DeprecationMessage)
	d.takeFromProperties(pointer+"/properties", resource.Properties)
	d.takeFromProperties(pointer+"/inputProperties", resource.InputProperties)
	d.takeFromObject(pointer+"/stateInputs", resource.StateInputs)
}

func (d withheldDocs) takeFromFunction(pointer string, function *pulumi.FunctionSpec) {
	d.takeFromDecl(pointer, &function.Description, &function.DeprecationMessage)
	d.takeFromObject(pointer+"/inputs", function.Inputs)
	if function.ReturnType != nil {
		d.takeFromObject(pointer+"/outputs", function.ReturnType.ObjectTypeSpec)
	}
}

func (d withheldDocs) takeFromType(pointer string, named *pulumi.ComplexTypeSpec) {
	d.takeFromObject(pointer, &named.ObjectTypeSpec)
	for i := range named.Enum {
		member := &named.Enum[i]
		docs := takeDocs(&member.Description, &member.DeprecationMessage)
		d.members[pointer] = append(d.members[pointer], namedDocs{Docs: docs})
	}
}

func (d withheldDocs) takeFromObject(pointer string, object *pulumi.ObjectTypeSpec) {
	if object != nil {
		d.takeFromDecl(pointer, &object.Description, new(string))
		d.takeFromProperties(pointer+"/properties", object.Properties)
	}
}

func (d withheldDocs) takeFromProperties(pointer string, properties map[string]pulumi.PropertySpec) {
	taken := make([]namedDocs, 0, len(properties))
	for name, property := range properties {
		if property.Description != "" || property.DeprecationMessage != "" {
			docs := takeDocs(&property.Description, &property.DeprecationMessage)
			taken = append(taken, namedDocs{name: name, Docs: docs})
			properties[name] = property
		}
	}
	if len(taken) > 0 {
		slices.SortFunc(taken, func(a, b namedDocs) int { return strings.Compare(a.name, b.name) })
		d.members[pointer] = taken
	}
}

func (d withheldDocs) takeFromDecl(pointer string, description, deprecation *string) {
	if *description != "" || *deprecation != "" {
		d.declarations[pointer] = takeDocs(description, deprecation)
	}
}

func takeDocs(description, deprecation *string) model.Docs {
	return model.Docs{Description: take(description), Deprecation: take(deprecation)}
}

// take returns a text, and clears it in the spec unless it has a reference for the binder to check.
func take(field *string) string {
	text := *field
	if !strings.Contains(text, "{{% ref") {
		*field = ""
	}
	return text
}
