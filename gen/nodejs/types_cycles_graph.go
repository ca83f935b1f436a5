package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// liftGraph describes where TypeScript goes when it lifts a resource of one package. It goes to each resource that an
// output holds directly, as the element of one list or map, or in a property that is named like a method of Output.
type liftGraph struct {
	pkg     *model.Package
	options options
	// own has the package's resources. The resources of other packages lead nowhere.
	own      map[node]bool
	unlifted map[*model.Property]bool
}

// node is a resource, one of its outputs, a [listOf] or a [membersOf].
type node = any

// listOf is a node because R[] is the same type wherever it is written. A map is a new type each time.
type listOf struct{ resource *model.Resource }

// membersOf is an Output of a resource or an object type, at the moment when TypeScript resolves its members.
type membersOf struct{ of model.Element }

// directReferences returns the edges from a resource to its outputs, and from those to the resources that they name.
// Unlike [liftGraph.next], it goes by the schema alone, as Pulumi's released SDKs do.
func (g *liftGraph) directReferences(from node) []node {
	if output, isOutput := from.(*model.Property); isOutput {
		return resourcesAmong(output.Type.Alternatives())
	}
	return g.liftedOutputs(from.(*model.Resource), nil)
}

// next returns the nodes that TypeScript goes on to.
func (g *liftGraph) next(from node) []node {
	switch from := from.(type) {
	case *model.Resource:
		return g.liftedOutputs(from, identityMembers(from))
	case listOf:
		return []node{from.resource}
	case membersOf:
		return g.heldUnderMethodNames(from.of)
	default:
		output := from.(*model.Property)
		return append(g.liftedAtOnce(output), g.liftedLater(output.Type)...)
	}
}

func (g *liftGraph) liftedOutputs(resource *model.Resource, undeclared map[string]bool) []node {
	var outputs []node
	for _, output := range resource.Outputs {
		if g.own[resource] && !g.unlifted[output] && !undeclared[output.Name] {
			outputs = append(outputs, output)
		}
	}
	return outputs
}

// liftedAtOnce returns the resources that the mere declaration of an output lifts.
func (g *liftGraph) liftedAtOnce(output node) []node {
	return g.resourcesIn(output.(*model.Property).Type)
}

// liftedLater returns where an Output of a type leads when TypeScript resolves its members.
func (g *liftGraph) liftedLater(of *model.Type) []node {
	var nodes []node
	for _, alternative := range g.printedAlternatives(of) {
		switch {
		case alternative.Kind == model.KindArray && alternative.Elem.Resource != nil:
			nodes = append(nodes, listOf{resource: alternative.Elem.Resource})
		case alternative.Elem != nil:
			nodes = append(nodes, g.resourcesIn(alternative.Elem)...)
		case alternative.Object != nil || alternative.Resource != nil:
			nodes = append(nodes, membersOf{of: alternative.Element()})
		}
	}
	return nodes
}

// heldUnderMethodNames returns the resources in the properties "apply" and "get".
// An unlifted output counts too, because the Output of its resource lifts it again.
func (g *liftGraph) heldUnderMethodNames(of model.Element) []node {
	var properties []*model.Property
	switch of := of.(type) {
	case *model.Object:
		properties = of.Properties
	case *model.Resource:
		properties = of.Outputs
	}
	var nodes []node
	for _, property := range properties {
		if property.Name == "apply" || property.Name == "get" {
			nodes = append(nodes, g.resourcesIn(property.Type)...)
		}
	}
	return nodes
}

// liftedByFunctions returns where the Outputs that functions and methods return lead.
// The functions that a subset leaves out count too, so that a subset has the same types as the whole SDK.
func (g *liftGraph) liftedByFunctions() []node {
	var nodes []node
	for _, function := range g.pkg.AllFunctions() {
		if function.Returns == nil || function.ReturnsPlain || function.Overlay {
			continue
		}
		if !g.options.lifts(function) {
			nodes = append(nodes, g.resourcesIn(function.Returns)...)
			continue
		}
		// The type of the result's only property is written twice.
		// If it has a map, TypeScript compares the two Outputs member by member.
		returned := function.Reply.Properties[0].Type
		nodes = append(nodes, g.resourcesIn(returned)...)
		if hasMap(returned) {
			nodes = append(nodes, g.liftedLater(returned)...)
		}
	}
	return nodes
}

func hasMap(of *model.Type) bool {
	isOrHoldsMap := func(t *model.Type) bool { return t.Kind == model.KindMap || t.Elem != nil && hasMap(t.Elem) }
	return slices.ContainsFunc(of.Alternatives(), isOrHoldsMap)
}

// resourcesIn returns the resources that a value of a type can itself be.
func (g *liftGraph) resourcesIn(of *model.Type) []node {
	return resourcesAmong(g.printedAlternatives(of))
}

// printedAlternatives is [model.Type.Alternatives], but empty for a union whose members TypeScript never sees.
func (g *liftGraph) printedAlternatives(of *model.Type) []*model.Type {
	isDisabled := of.Kind == model.KindUnion && g.options.DisableUnionOutputTypes
	if isDisabled || of.CanBe(model.KindAny, model.KindJSON) {
		return nil
	}
	return of.Alternatives()
}

func resourcesAmong(types []*model.Type) []node {
	var resources []node
	for _, t := range types {
		if t.Resource != nil {
			resources = append(resources, t.Resource)
		}
	}
	return resources
}
