package python

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// module is a folder of the SDK, and its __init__.py.
type module struct {
	*moduleNames
	path string

	resources []*resource
	functions []*function
	objects   []*objectFile
	enums     *enumFile
	config    *config

	// exports are in the order of import. Importing a file binds its name in the module too, so
	// functions, which are named as files are, come after resources.
	exports    []export
	hasOutputs bool
	children   []string
	all        naming.Set
	// registry is set in the root, so that a reference to a resource resolves before its module is loaded.
	registry *registry
}

// export is what a module takes from one of its files.
type export struct {
	file  string
	names []string
}

type registry struct {
	pkg string
	// classes lead from each token to the dotted path of its class.
	classes []assignment
}

func (p *planner) planModule(of *plan.Module) *module {
	names := p.modules[of]
	m := &module{moduleNames: names, path: path.Join(names.folder, "__init__.py"), objects: p.planObjects(of), enums: p.planEnums(of)}
	for _, r := range of.Resources {
		if p.pkg.Emits(&r.Decl) {
			m.resources = append(m.resources, p.planResource(r, names))
		}
	}
	for _, f := range of.Functions {
		if p.pkg.Emits(&f.Decl) {
			m.functions = append(m.functions, p.planFunction(f, names))
		}
	}
	for _, child := range of.Children {
		if p.modules[child].emitted {
			m.children = append(m.children, p.modules[child].segment)
		}
	}
	m.planExports()
	if names.hasConfig {
		m.config = p.planConfig(m, names)
	}
	return m
}

func (m *module) planExports() {
	m.all = naming.Set{}
	for _, r := range m.resources {
		m.export(r.file)
	}
	for _, f := range m.functions {
		m.export(f.file)
	}
	if m.enums != nil {
		m.export(m.enums.file)
	}
	for _, o := range m.objects {
		if o.file.source == outputsFile {
			m.hasOutputs, m.all[outputsFile] = true, true
		} else {
			m.export(o.file)
		}
	}
	for _, child := range m.children {
		m.all[child] = true
	}
}

func (m *module) export(f *file) {
	e := export{file: strings.TrimSuffix(path.Base(f.path), ".py")}
	if slices.Contains(m.overlays, e.file) {
		return // the overlay replaces the file, and says itself what it exports
	}
	for _, n := range f.all {
		if !m.all[n.exported] {
			e.names, m.all[n.exported] = append(e.names, printer.Rename(n.declared, n.exported)), true
		}
	}
	m.exports = append(m.exports, e)
}

func (p *planner) planRegistry(modules []*module) *registry {
	r := &registry{pkg: p.pkg.Name}
	for _, m := range modules {
		for _, resource := range m.resources {
			r.classes = append(r.classes, assignment{resource.of.Token, printer.Quote(printer.Qualify(m.access, resource.class.exported))})
		}
	}
	return r
}
