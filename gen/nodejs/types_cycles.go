package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/graph"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// cycles finds the outputs that must be an OutputInstance for the SDK to compile.
//
// An Output<R> lifts each member of the resource R, so TypeScript looks at all of R's outputs as soon as it
// meets that type. Those may lift further resources, as [liftGraph] tells, and coming back to R is an error.
// Coming back to anything else, such as the list by which it reached R, is not.
type cycles struct {
	// unlifted are the outputs that are an OutputInstance, and so lead nowhere.
	unlifted map[*model.Property]bool
	// waysBack has, for each resource that is left on a cycle, the nodes by which a cycle returns to it.
	waysBack map[any][]any
	// endless are the nodes that lead to an error. They compile for as long as nothing lifts them.
	endless map[any]bool
	settled map[*model.Package]bool
}

// unliftedOutputs leaves an Output that compiles as it is, since programs may read its members.
func unliftedOutputs(pkg *model.Package) map[*model.Property]bool {
	if len(pkg.Referenced) == 0 && !pkg.Holds(model.KindResource) {
		return nil // as in most providers, no type leads to a resource
	}
	c := &cycles{map[*model.Property]bool{}, map[any][]any{}, map[any]bool{}, map[*model.Package]bool{}}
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
	g := &liftGraph{pkg, readOptions(pkg, diag.Discard()), map[any]bool{}, c.unlifted}
	var resources []any
	for _, r := range pkg.AllResources() {
		resources = append(resources, r)
		g.own[r] = true
	}
	// Each step deals only with the cycles that those before it have left.
	c.breakCycles(resources, g.namedResources, g.namedResources)
	c.breakCycles(resources, g.next, g.liftedAtOnce)
	c.markEndless(g, resources)
	results := slices.DeleteFunc(g.liftedByFunctions(), func(r any) bool { return !c.fails(nil, r) })
	c.breakCycles(results, g.next, g.next)
	c.markEndless(g, resources)
	for _, r := range pkg.AllResources() {
		for _, output := range g.next(r) {
			if c.failsAtOnce(g, output) {
				c.unlifted[output.(*model.Property)] = true
			}
		}
	}
}

// breakCycles follows next from the roots, and unlifts each output that has one of its cuttable edges on a cycle.
func (c *cycles) breakCycles(roots []any, next, cuttable func(node any) []any) {
	for _, component := range graph.Components(roots, next) {
		members := setOf(component)
		for _, node := range component {
			if output, isOutput := node.(*model.Property); isOutput && slices.ContainsFunc(cuttable(output), members.has) {
				c.unlifted[output] = true
			}
		}
	}
}

// markEndless works out waysBack and endless anew, for one package.
func (c *cycles) markEndless(g *liftGraph, resources []any) {
	for _, component := range graph.Components(resources, g.next) {
		if _, isResource := component[0].(*model.Resource); isResource && !g.own[component[0]] {
			continue
		}
		c.findWaysBack(g, component)
		// An output that fails at once is to be unlifted, so the error goes no further.
		isEndless := slices.ContainsFunc(component, func(from any) bool {
			return !c.failsAtOnce(g, from) && slices.ContainsFunc(g.next(from), func(to any) bool { return c.fails(from, to) })
		})
		for _, node := range component {
			c.endless[node] = isEndless
		}
	}
}

func (c *cycles) findWaysBack(g *liftGraph, component []any) {
	for _, node := range component {
		delete(c.waysBack, node)
		delete(c.endless, node)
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
func (c *cycles) fails(from, to any) bool {
	return c.endless[to] || slices.ContainsFunc(c.waysBack[to], func(way any) bool { return way != from })
}

func (c *cycles) failsAtOnce(g *liftGraph, node any) bool {
	_, isOutput := node.(*model.Property)
	return isOutput && slices.ContainsFunc(g.liftedAtOnce(node), func(r any) bool { return c.fails(node, r) })
}

type nodeSet map[any]bool

func (s nodeSet) has(node any) bool { return s[node] }

func setOf(nodes []any) nodeSet {
	set := make(nodeSet, len(nodes))
	for _, node := range nodes {
		set[node] = true
	}
	return set
}
