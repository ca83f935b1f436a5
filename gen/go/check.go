package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// checker finds what Go cannot do as the schema says, so that planning a file has nothing left to report.
// It goes over the first variant alone: of a second, it would say it all again.
type checker struct {
	*folder
	// edges has what each module imports of the SDK, and imported the same for the module at hand.
	edges    map[*moduleNames][]edge
	imported map[*moduleNames]bool
}

// edge is the first reason for which one module of the SDK imports another.
type edge struct {
	to   *moduleNames
	user model.Element
	used *model.Decl
}

func (p *planner) check() {
	c := checker{edges: map[*moduleNames][]edge{}}
	for m := range p.tree.All() {
		c.folder = &folder{planner: p, module: p.modules[m], generic: p.options.isGenericsOnly()}
		c.imported = map[*moduleNames]bool{}
		for _, r := range plan.Emitted(p.pkg, m.Resources) {
			p.visitUses(r, c.checkType)
		}
		for _, f := range plan.Emitted(p.pkg, m.Functions) {
			p.visitUses(f, c.checkType)
		}
		for _, o := range plan.Emitted(p.pkg, m.Objects) {
			p.visitUses(o, c.checkType)
		}
	}
	c.checkImportCycles()
}

func (c checker) checkType(of *model.Type, needs sides, user model.Element) {
	d := leafOf(of).Decl()
	if fitted := c.fit(of, needs); fitted != of {
		lacking := "Pulumi's Go runtime"
		if d != nil {
			lacking = "the Go SDK of " + d.Package.Name
		}
		c.report.Warnf("loosened-type", user.Pointer(), "%s is typed as %s in Go, because %s has no Input or Output type for %s",
			user.Label(), fitted, lacking, of)
	} else if d != nil && c.pkg.Owns(d) {
		if module := c.moduleOf(d); module != c.module && !c.imported[module] {
			c.imported[module], c.edges[c.module] = true, append(c.edges[c.module], edge{module, user, d})
		}
	}
}

// checkImportCycles refuses modules that import each other, which Go does not allow.
func (c checker) checkImportCycles() {
	done := map[*moduleNames]bool{}
	entered := map[*moduleNames]int{}
	var trail []edge
	var visit func(*moduleNames)
	visit = func(module *moduleNames) {
		if done[module] {
			return
		}
		if start, onTrail := entered[module]; onTrail {
			c.reportCycle(trail[start:])
			return
		}
		entered[module] = len(trail)
		for _, e := range c.edges[module] {
			trail = append(trail, e)
			visit(e.to)
			trail = trail[:len(trail)-1]
		}
		done[module] = true
	}
	for m := range c.tree.All() {
		visit(c.modules[m])
	}
}

func (c checker) reportCycle(cycle []edge) {
	steps := make([]string, len(cycle))
	for i, e := range cycle {
		steps[i] = e.user.Label() + " (" + c.report.Locate(e.user.Pointer()).String() + ") uses " + e.used.Token
	}
	c.report.Errorf("import-cycle", cycle[0].user.Pointer(),
		"these modules would import each other, which Go does not allow: %s; move a type, "+
			"or give the modules one package in language.go.moduleToPackage", strings.Join(steps, ", and "))
}
