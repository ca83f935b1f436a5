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
// outputs as soon as it meets that type, and those may lift further resources. [liftGraph] has these steps as edges.
// For a File that has a folder, where a Folder has a list of files, they are:
//
//	File → File.folder → Folder → Folder.files → list of File → File
//
// To come back to a resource that is still being resolved is error TS2615, "circularly references itself". To come
// back to any other node, such as the list, is no error. An OutputInstance lifts nothing, so declaring File.folder
// as one breaks the cycle. Such an output is called unlifted.
type cycles struct {
	// unlifted has the outputs whose type is OutputInstance. The graph shares this map, and leaves them out.
	unlifted map[*model.Property]bool
	// waysBack has, for each resource that is still on a cycle, the nodes from which a cycle returns to it.
	waysBack map[node][]node
	// leadsToError has the nodes from which TypeScript would reach an error, if a declaration made it go there.
	leadsToError map[node]bool
	isSettled    map[*model.Package]bool
}

// unliftedOutputs returns the outputs to declare as OutputInstance. It spares the cycles that compile as they are,
// because programs may read the lifted members of an Output.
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

	// First come resources that name each other, such as A.b and B.a. As in Pulumi's SDKs, both outputs are unlifted.
	c.breakCycles(resources, g.directReferences, g.directReferences)

	// A cycle through a list or a map is broken at each output that is itself a resource, such as File.folder.
	c.breakCycles(resources, g.next, g.liftedAtOnce)

	// The cycles that are left run only through lists and maps, and compile while nothing leads into them.
	// If a function's result does, the cycle's own outputs are unlifted.
	c.findErrors(g, resources)
	failingResults := slices.DeleteFunc(g.liftedByFunctions(), func(result node) bool { return !c.fails(nil, result) })
	c.breakCycles(failingResults, g.next, g.next)

	// If an output leads into such a cycle, that output is unlifted, and the cycle stays.
	c.findErrors(g, resources)
	for _, resource := range resources {
		for _, output := range g.next(resource) {
			if c.failsAtOnce(g, output) {
				c.unlifted[output.(*model.Property)] = true
			}
		}
	}
}

// breakCycles finds the cycles that next leads to from the roots. It unlifts an output on a cycle if one of the
// nodes that cuttable gives for it is on that cycle too.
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

// findErrors computes waysBack and leadsToError anew for one package. One pass is enough, because each component
// comes after those that it leads to.
func (c *cycles) findErrors(g *liftGraph, resources []node) {
	hasFailingEdge := func(from node) bool {
		fails := func(to node) bool { return c.fails(from, to) }
		// An output that fails at once will be unlifted, so its error goes no further.
		return !c.failsAtOnce(g, from) && slices.ContainsFunc(g.next(from), fails)
	}
	for _, component := range graph.Components(resources, g.next) {
		// Another package's resource has no edges, so it is alone in its component. Its results are kept.
		if _, isResource := component[0].(*model.Resource); isResource && !g.own[component[0]] {
			continue
		}
		for _, member := range component {
			delete(c.waysBack, member)
			delete(c.leadsToError, member)
		}
		c.findWaysBack(g, component)
		leadsToError := slices.ContainsFunc(component, hasFailingEdge)
		for _, member := range component {
			c.leadsToError[member] = leadsToError
		}
	}
}

// findWaysBack records the edges of a component that end at one of the package's resources.
func (c *cycles) findWaysBack(g *liftGraph, component []node) {
	members := setOf(component)
	for _, from := range component {
		for _, to := range g.next(from) {
			if members[to] && g.own[to] {
				c.waysBack[to] = append(c.waysBack[to], from)
			}
		}
	}
}

// fails reports whether following an edge ends in an error. From is nil for an edge that starts outside the graph.
// The way back through from itself does not count: TypeScript has already entered that node, and stops there.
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
