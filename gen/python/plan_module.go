package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// module is a folder of the SDK, and its __init__.py.
type module struct {
	plan.Unit
	*moduleNames

	// exports are in the order in which a type checker reads them. Importing a file binds its name in the module
	// too, so functions, which are named as files are, come after resources.
	exports []moduleExport
	all     naming.Set
	// registry is set in the root, so that a reference to a resource resolves before its module is loaded.
	registry *registry
}

// moduleExport is what a module takes from one of its files or submodules. With no names, it takes the whole.
type moduleExport struct {
	file  string
	names []string
}

type registry struct {
	pkg string
	// classes lead from each token to the dotted path of its class.
	classes []assignment
}

func (p *planner) addModule(m *plan.Module) {
	build := func(typer) *module { return p.planModule(m) }
	addSource(p, m, "__init__.py", len(m.Resources)+len(m.Functions), build, writer.module)
}

func (p *planner) planModule(of *plan.Module) *module {
	m := &module{moduleNames: p.modules[of], all: naming.Set{}}
	for _, r := range plan.Emitted(p.pkg, of.Resources) {
		m.export(p.table.Public(r, roleFile), p.offeredByResource(r))
	}
	for _, f := range plan.Emitted(p.pkg, of.Functions) {
		m.export(p.table.Public(f, roleFile), p.offeredByFunction(f))
	}
	if enums := p.offeredEnums(of); len(enums) > 0 {
		m.export(enumsFile, enums)
	}
	if inputs := p.offeredObjects(of, inputsFile); len(inputs) > 0 {
		m.export(inputsFile, inputs)
	}
	if len(p.offeredObjects(of, outputsFile)) > 0 {
		m.exportWhole(outputsFile)
	}
	for _, child := range of.Children {
		if c := p.modules[child]; c.emitted {
			m.exportWhole(c.segment)
		}
	}
	if of.Parent == nil {
		m.registry = p.planRegistry()
	}
	return m
}

func (m *module) exportWhole(file string) {
	m.exports = append(m.exports, moduleExport{file: file})
	m.all[file] = true
}

func (m *module) export(file string, offered []*naming.Name) {
	if slices.Contains(m.overlays, file) {
		return // the overlay replaces the file, and says itself what it exports
	}
	e := moduleExport{file: file}
	for _, n := range offered {
		if !m.all[n.Public] {
			e.names = append(e.names, printer.Rename(n.Local, n.Public))
			m.all[n.Public] = true
		}
	}
	m.exports = append(m.exports, e)
}

func (p *planner) planRegistry() *registry {
	r := &registry{pkg: p.pkg.Name}
	for m := range p.tree.All() {
		for _, resource := range plan.Emitted(p.pkg, m.Resources) {
			class := p.table.Get(resource, api.Resource)
			r.classes = append(r.classes, assignment{resource.Token, printer.Quote(api.Qualify(class.Module, class.Public))})
		}
	}
	return r
}
