package schema

import (
	"slices"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/model"
)

// addReplacePaths asks the binder for the paths, so that they are the ones that Pulumi's SDKs send.
// Its search tries every route through the types, so it gets only outputs that lead to a mark.
func (c *converter) addReplacePaths(resources []*pulumi.Resource) {
	marked := c.objectsThatReachAMark()
	for _, bound := range resources {
		r := c.resources[bound]
		var candidates pulumi.Resource
		for i, output := range r.Outputs {
			if output.ReplaceOnChanges || marked[heldObject(output.Type)] {
				candidates.Properties = append(candidates.Properties, bound.Properties[i])
			}
		}
		// The errors only say where a recursive type was cut short, which is the best that can be done.
		paths, _ := candidates.ReplaceOnChanges()
		for _, path := range paths {
			r.ReplacePaths = append(r.ReplacePaths, propertyPath(path))
		}
	}
}

func (c *converter) objectsThatReachAMark() map[*model.Object]bool {
	holders := map[*model.Object][]*model.Object{}
	var seeds []*model.Object
	for _, o := range c.objects {
		if slices.ContainsFunc(o.Properties, func(p *model.Property) bool { return p.ReplaceOnChanges }) {
			seeds = append(seeds, o)
		}
		for _, p := range o.Properties {
			if held := heldObject(p.Type); held != nil {
				holders[held] = append(holders[held], o)
			}
		}
	}
	return model.Spread(seeds, holders)
}

// heldObject returns the object type inside any arrays and maps, or nil.
func heldObject(t *model.Type) *model.Object {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Object
}

func propertyPath(properties []*pulumi.Property) model.PropertyPath {
	path := make(model.PropertyPath, len(properties))
	for i, property := range properties {
		name := pulumi.PropertyListJoinToString([][]*pulumi.Property{{property}}, func(name string) string { return name })[0]
		path[i] = model.PathStep{Name: property.Name, Each: name[len(property.Name):]}
	}
	return path
}
