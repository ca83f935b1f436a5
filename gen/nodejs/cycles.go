package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// cycles finds the outputs that must be an OutputInstance for the SDK to compile.
//
// An Output<R> lifts each member of the resource R, so TypeScript looks at all of R's outputs as soon as
// it meets that type. That makes it lift the resources that those hold: directly, as the elements of one
// list or map, or in an object's property that has the name of a method of Output. It fails if this leads in a circle.
//
// The nodes of that graph are resources, their outputs, and object types.
type cycles struct {
	// unlifted are the outputs that are an OutputInstance, and so lead nowhere.
	unlifted map[*model.Property]bool
	// endless are the nodes that still lead to a cycle. That compiles for as long as nothing lifts them.
	endless map[any]bool
	settled map[*model.Package]bool
}

// unliftedOutputs leaves every Output that compiles as it is, since programs may read its members.
func unliftedOutputs(pkg *model.Package) map[*model.Property]bool {
	c := &cycles{map[*model.Property]bool{}, map[any]bool{}, map[*model.Package]bool{}}
	c.settle(pkg)
	return c.unlifted
}

// settle takes the packages that pkg refers to first: their SDKs are as they are, whatever it does with them.
func (c *cycles) settle(pkg *model.Package) {
	if c.settled[pkg] {
		return
	}
	c.settled[pkg] = true
	for _, other := range pkg.Referenced {
		c.settle(other)
	}
	g := &liftGraph{c, pkg, readOptions(pkg, diag.Discard()), map[*model.Resource]bool{}}
	var resources []any
	for _, r := range pkg.AllResources() {
		resources, g.own[r] = append(resources, r), true
	}
	// Each step breaks only the cycles that those before it have left.
	c.breakCycles(resources, g.namedResources, g.namedResources)
	c.breakCycles(resources, g.next, g.liftedAtOnce)
	c.breakCycles(g.liftedByFunctions(), g.next, g.next)
	g.unliftEndless(resources)
}

// breakCycles follows next from the roots, and unlifts each output that has one of its cuttable edges on a cycle.
func (c *cycles) breakCycles(roots []any, next, cuttable func(node any) []any) {
	for _, component := range components(roots, next) {
		members := map[any]bool{}
		for _, node := range component {
			members[node] = true
		}
		for _, node := range component {
			if output, isOutput := node.(*model.Property); isOutput && containsAny(members, cuttable(output)) {
				c.unlifted[output] = true
			}
		}
	}
}

func containsAny(set map[any]bool, nodes []any) bool {
	return slices.ContainsFunc(nodes, func(node any) bool { return set[node] })
}

// liftGraph is the part of the graph that belongs to one package.
type liftGraph struct {
	*cycles
	pkg     *model.Package
	options options
	own     map[*model.Resource]bool
}

// unliftEndless unlifts the outputs that would lift an endless resource, which may be another package's.
func (g *liftGraph) unliftEndless(resources []any) {
	for _, component := range components(resources, g.next) {
		for _, node := range component {
			if output, isOutput := node.(*model.Property); isOutput && containsAny(g.endless, g.liftedAtOnce(output)) {
				g.unlifted[output] = true
			} else if len(component) > 1 || containsAny(g.endless, g.next(node)) {
				g.endless[node] = true
			}
		}
	}
}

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
	case *model.Object:
		return g.heldByMethodNames(node)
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
		if choice.Elem != nil {
			nodes = append(nodes, resourcesAmong(g.printedChoices(choice.Elem))...)
		} else if choice.Object != nil {
			nodes = append(nodes, choice.Object)
		}
	}
	return nodes
}

func (g *liftGraph) heldByMethodNames(o *model.Object) []any {
	var nodes []any
	for _, property := range o.Properties {
		if property.Name == "apply" || property.Name == "get" {
			nodes = append(nodes, resourcesAmong(g.printedChoices(property.Type))...)
		}
	}
	return nodes
}

// liftedByFunctions returns the resources that the Output of a function or a method lifts.
// Those that a subset leaves out count too, so that it has the types of the whole.
func (g *liftGraph) liftedByFunctions() []any {
	var nodes []any
	for _, f := range g.pkg.AllFunctions() {
		if f.Returns != nil && !f.ReturnsPlain && !f.Overlay {
			nodes = append(nodes, resourcesAmong(g.printedChoices(g.resultOf(f)))...)
		}
	}
	return nodes
}

func (g *liftGraph) resultOf(f *model.Function) *model.Type {
	if f.Receiver != nil && g.options.LiftSingleValueMethodReturns && f.CanLift() {
		return f.Reply.Properties[0].Type
	}
	return f.Returns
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
