package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/graph"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// cycles finds the outputs whose type must be OutputInstance, and not Output, for the SDK to compile.
//
// An Output<R> of a resource R "lifts" R: it has an Output for each member of R. So TypeScript resolves all of R's
// outputs as soon as it meets that type. Those outputs may lift further resources, as [liftGraph] describes, and it is
// an error to come back to R. It is no error to come back to any other node, such as the list that led to R.
// An OutputInstance lifts nothing, so it breaks the cycle.
type cycles struct {
	// unlifted has the outputs whose type is OutputInstance.
	unlifted map[*model.Property]bool
	// waysBack has, for each resource that is still on a cycle, the nodes from which a cycle returns to it.
	waysBack map[node][]node
	// leadsToError has the nodes from which TypeScript would reach an error. They compile unless something lifts them.
	leadsToError map[node]bool
	isSettled    map[*model.Package]bool
}

// unliftedOutputs returns as few outputs as it can, because programs may read the lifted members of an Output.
func unliftedOutputs(pkg *model.Package) map[*model.Property]bool {
	if len(pkg.Referenced) == 0 && !pkg.Holds(model.KindResource) {
		return nil // As in most providers, no type leads to a resource.
	}
	c := &cycles{
		unlifted:     map[*model.Property]bool{},
		waysBack:     map[node][]node{},
		leadsToError: map[node]bool{},
		isSettled:    map[*model.Package]bool{},
	}
	c.settle(pkg)
	return c.unlifted
}

// settle decides the outputs of a package. Referenced packages come first, since pkg cannot change their SDKs.
func (c *cycles) settle(pkg *model.Package) {
	if c.isSettled[pkg] {
		return
	}
	c.isSettled[pkg] = true
	for _, other := range pkg.Referenced {
		c.settle(other)
	}
	var resources []node
	for _, resource := range pkg.AllResources() {
		resources = append(resources, resource)
	}
	g := &liftGraph{pkg: pkg, options: readOptions(pkg, diag.Discard()), own: setOf(resources), unlifted: c.unlifted}
	// Each step deals only with the cycles that the steps before it have left.
	c.breakCycles(resources, g.directReferences, g.directReferences)
	c.breakCycles(resources, g.next, g.liftedAtOnce)
	c.findErrors(g, resources)
	failingResults := slices.DeleteFunc(g.liftedByFunctions(), func(result node) bool { return !c.fails(nil, result) })
	c.breakCycles(failingResults, g.next, g.next)
	c.findErrors(g, resources)
	for _, resource := range resources {
		for _, output := range g.next(resource) {
			if c.failsAtOnce(g, output) {
				c.unlifted[output.(*model.Property)] = true
			}
		}
	}
}

// breakCycles follows next from the roots, and unlifts each output that has one of its cuttable edges on a cycle.
func (c *cycles) breakCycles(roots []node, next, cuttable func(node) []node) {
	for _, component := range graph.Components(roots, next) {
		members := setOf(component)
		isMember := func(to node) bool { return members[to] }
		for _, from := range component {
			output, isOutput := from.(*model.Property)
			if isOutput && slices.ContainsFunc(cuttable(output), isMember) {
				c.unlifted[output] = true
			}
		}
	}
}

// findErrors computes waysBack and leadsToError anew for one package.
func (c *cycles) findErrors(g *liftGraph, resources []node) {
	hasFailingEdge := func(from node) bool {
		fails := func(to node) bool { return c.fails(from, to) }
		// An output that fails at once will be unlifted, so its error goes no further.
		return !c.failsAtOnce(g, from) && slices.ContainsFunc(g.next(from), fails)
	}
	for _, component := range graph.Components(resources, g.next) {
		if _, isResource := component[0].(*model.Resource); isResource && !g.own[component[0]] {
			continue
		}
		c.findWaysBack(g, component)
		leadsToError := slices.ContainsFunc(component, hasFailingEdge)
		for _, member := range component {
			c.leadsToError[member] = leadsToError
		}
	}
}

func (c *cycles) findWaysBack(g *liftGraph, component []node) {
	for _, member := range component {
		delete(c.waysBack, member)
		delete(c.leadsToError, member)
	}
	members := setOf(component)
	for _, from := range component {
		for _, to := range g.next(from) {
			if members[to] && g.own[to] {
				c.waysBack[to] = append(c.waysBack[to], from)
			}
		}
	}
}

// fails reports whether following an edge ends in an error.
func (c *cycles) fails(from, to node) bool {
	return c.leadsToError[to] || slices.ContainsFunc(c.waysBack[to], func(way node) bool { return way != from })
}

// failsAtOnce reports whether a node is an output whose mere declaration is an error.
func (c *cycles) failsAtOnce(g *liftGraph, from node) bool {
	_, isOutput := from.(*model.Property)
	return isOutput && slices.ContainsFunc(g.liftedAtOnce(from), func(to node) bool { return c.fails(from, to) })
}

func setOf(nodes []node) map[node]bool {
	set := make(map[node]bool, len(nodes))
	for _, member := range nodes {
		set[member] = true
	}
	return set
}
