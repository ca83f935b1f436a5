package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// liftGraph tells where TypeScript goes when it lifts a resource of one package: to the resources that its outputs
// hold directly, as the elements of one list or map, or in a property of theirs that is named like a method of Output.
//
// The nodes are resources, their outputs, [listOf] and [membersOf].
type liftGraph struct {
	pkg     *model.Package
	options options
	// own are the package's resources. Those of others lead nowhere.
	own      nodeSet
	unlifted map[*model.Property]bool
}

// listOf is a node because R[] is one type wherever it is written. A map is a new type each time.
type listOf struct{ resource *model.Resource }

// membersOf is an Output of a resource or an object type, once its members are looked at.
type membersOf struct{ of model.Element }

// namedResources gives the edges of cycles of direct references. It goes by the schema alone, as released SDKs do.
func (g *liftGraph) namedResources(node any) []any {
	if output, isOutput := node.(*model.Property); isOutput {
		return resourcesAmong(choices(output.Type))
	}
	return g.outputsOf(node.(*model.Resource), nil)
}

// next returns what TypeScript goes on to when it lifts a resource.
func (g *liftGraph) next(node any) []any {
	switch node := node.(type) {
	case *model.Resource:
		return g.outputsOf(node, identityMembers(node))
	case listOf:
		return []any{node.resource}
	case membersOf:
		return g.heldByMethodNames(node.of)
	default:
		output := node.(*model.Property)
		return append(g.liftedAtOnce(output), g.liftedLater(output.Type)...)
	}
}

func (g *liftGraph) outputsOf(r *model.Resource, undeclared map[string]bool) []any {
	if !g.own[r] {
		return nil
	}
	var outputs []any
	for _, output := range r.Outputs {
		if !g.unlifted[output] && !undeclared[output.Name] {
			outputs = append(outputs, output)
		}
	}
	return outputs
}

// liftedAtOnce returns the resources that the mere declaration of an output lifts.
func (g *liftGraph) liftedAtOnce(output any) []any {
	return resourcesAmong(g.printedChoices(output.(*model.Property).Type))
}

// liftedLater returns where an Output of a type leads once its members are looked at.
func (g *liftGraph) liftedLater(of *model.Type) []any {
	var nodes []any
	for _, choice := range g.printedChoices(of) {
		switch {
		case choice.Kind == model.KindArray && choice.Elem.Resource != nil:
			nodes = append(nodes, listOf{choice.Elem.Resource})
		case choice.Elem != nil:
			nodes = append(nodes, resourcesAmong(g.printedChoices(choice.Elem))...)
		case choice.Object != nil || choice.Resource != nil:
			nodes = append(nodes, membersOf{choice.Element()})
		}
	}
	return nodes
}

// heldByMethodNames counts an unlifted output too: the Output of its resource lifts it again.
func (g *liftGraph) heldByMethodNames(of model.Element) []any {
	var properties []*model.Property
	switch of := of.(type) {
	case *model.Object:
		properties = of.Properties
	case *model.Resource:
		properties = of.Outputs
	}
	var nodes []any
	for _, property := range properties {
		if property.Name == "apply" || property.Name == "get" {
			nodes = append(nodes, resourcesAmong(g.printedChoices(property.Type))...)
		}
	}
	return nodes
}

// liftedByFunctions returns where the Outputs of functions and methods lead.
// Those that a subset leaves out count too, so that it has the types of the whole.
func (g *liftGraph) liftedByFunctions() []any {
	var nodes []any
	for _, f := range g.pkg.AllFunctions() {
		switch {
		case f.Returns == nil || f.ReturnsPlain || f.Overlay:
		case g.options.LiftSingleValueMethodReturns && f.CanLift():
			nodes = append(nodes, g.liftedBySingleValue(f.Reply.Properties[0].Type)...)
		default:
			nodes = append(nodes, resourcesAmong(g.printedChoices(f.Returns))...)
		}
	}
	return nodes
}

// liftedBySingleValue is for a method that returns the one property of its result. That type is
// written twice, and if it has a map, TypeScript compares the two Outputs member by member.
func (g *liftGraph) liftedBySingleValue(of *model.Type) []any {
	nodes := resourcesAmong(g.printedChoices(of))
	if hasMap(of) {
		return append(nodes, g.liftedLater(of)...)
	}
	return nodes
}

func hasMap(of *model.Type) bool {
	return slices.ContainsFunc(choices(of), func(t *model.Type) bool { return t.Kind == model.KindMap || t.Elem != nil && hasMap(t.Elem) })
}

// printedChoices is [choices], but for a union whose members TypeScript never sees.
func (g *liftGraph) printedChoices(of *model.Type) []*model.Type {
	all := choices(of)
	if of.Kind == model.KindUnion && g.options.DisableUnionOutputTypes || slices.ContainsFunc(all, (*model.Type).IsAny) {
		return nil
	}
	return all
}

// choices returns the members of a union, however it is nested, or else the type itself.
func choices(of *model.Type) []*model.Type {
	if of.Kind != model.KindUnion {
		return []*model.Type{of}
	}
	var all []*model.Type
	for _, member := range of.Union.Members {
		all = append(all, choices(member)...)
	}
	return all
}

func resourcesAmong(types []*model.Type) []any {
	var resources []any
	for _, t := range types {
		if t.Resource != nil {
			resources = append(resources, t.Resource)
		}
	}
	return resources
}
