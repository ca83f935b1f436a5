package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// checker reports what Go cannot express as the schema says, so that planning a file has nothing left to report.
// It checks only the first variant, because a second variant would repeat every message.
type checker struct {
	*goPackage
	// imports maps each module to the other modules of the SDK that it imports.
	imports map[*moduleNames][]moduleImport
	// isImported holds the modules that the current module imports.
	isImported map[*moduleNames]bool
}

// moduleImport records the first reason for which one module of the SDK imports another.
type moduleImport struct {
	target *moduleNames
	user   model.Element
	used   *model.Decl
}

func (p *planner) check() {
	c := checker{imports: map[*moduleNames][]moduleImport{}}
	for m := range p.tree.All() {
		c.goPackage = &goPackage{planner: p, module: p.modules[m], isGeneric: p.options.isGenericsOnly()}
		c.isImported = map[*moduleNames]bool{}
		for _, member := range emittedMembers(p.pkg, m) {
			p.visitUses(member, c.checkType)
		}
	}
	c.checkImportCycles()
	p.forwarding = c.chooseForwarding()
}

func (c checker) checkType(t *model.Type, needs sides, user model.Element) {
	d := t.Innermost().Decl()
	if loose := c.loosenIfNeeded(t, needs); loose != t {
		lacking := "Pulumi's Go runtime"
		if d != nil {
			lacking = "the Go SDK of " + d.Package.Name
		}
		c.report.Warnf("loosened-type", user.Pointer(),
			"%s is typed as %s in Go, because %s has no Input or Output type for %s", user.Label(), loose, lacking, t)
	} else if d != nil && c.pkg.Owns(d) {
		if target := c.moduleOf(d); target != c.module && !c.isImported[target] {
			c.isImported[target] = true
			c.imports[c.module] = append(c.imports[c.module], moduleImport{target: target, user: user, used: d})
		}
	}
}

// checkImportCycles refuses modules that import each other, which Go does not allow.
func (c checker) checkImportCycles() {
	isDone := map[*moduleNames]bool{}
	// trail holds the imports that lead to the current module, and enteredAt has each module's place in the trail.
	var trail []moduleImport
	enteredAt := map[*moduleNames]int{}
	var visit func(*moduleNames)
	visit = func(module *moduleNames) {
		if isDone[module] {
			return
		}
		if start, isOnTrail := enteredAt[module]; isOnTrail {
			c.reportCycle(trail[start:])
			return
		}
		enteredAt[module] = len(trail)
		for _, step := range c.imports[module] {
			trail = append(trail, step)
			visit(step.target)
			trail = trail[:len(trail)-1]
		}
		isDone[module] = true
	}
	for m := range c.tree.All() {
		visit(c.modules[m])
	}
}

func (c checker) reportCycle(cycle []moduleImport) {
	steps := make([]string, len(cycle))
	for i, step := range cycle {
		position := c.report.Locate(step.user.Pointer())
		steps[i] = step.user.Label() + " (" + position.String() + ") uses " + step.used.Token
	}
	c.report.Errorf("import-cycle", cycle[0].user.Pointer(),
		"these modules would import each other, which Go does not allow: %s; move a type, "+
			"or give the modules one package in language.go.moduleToPackage", strings.Join(steps, ", and "))
}
