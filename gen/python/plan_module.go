package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// initFile is the plan of the __init__.py of a module.
type initFile struct {
	*file
	// sources are in the order in which a type checker must read them. Importing a file also binds the file's name in
	// the module. A function has the same name as its file, so functions come after resources.
	sources []exportSource
	// all maps each name in __all__ to the key of its line.
	all map[string]api.Key
	// registered is only in the root. It has the class of each resource, so that the runtime can resolve a reference
	// to a resource before its module is loaded.
	registered  []*naming.Name
	packageName string
}

// exportSource is a file or a submodule, with the names that the module exports from it.
// If there are no names, the module exports the source as a whole.
type exportSource struct {
	key   api.Key
	stem  string
	names []*naming.Name
}

func (p *planner) addInit(m *plan.Module) {
	weight := len(m.Resources) + len(m.Functions)
	p.sdk.Add(plan.NewSource(p.pathIn(m, "__init__.py"), nil, weight, func() plan.Source { return p.planInit(m) }))
}

func (p *planner) planInit(m *plan.Module) *initFile {
	f := &initFile{file: p.newFile(m), all: map[string]api.Key{}, packageName: p.pkg.Name}
	for _, resource := range plan.Emitted(p.pkg, m.NamedResources()) {
		f.exportNames(resource, p.table.Public(resource, roleFile), p.exportsOfResource(resource))
	}
	for _, function := range plan.Emitted(p.pkg, m.Functions) {
		f.exportNames(function, p.table.Public(function, roleFile), p.exportsOfFunction(function))
	}
	if enums := p.enumsOf(m); len(enums) > 0 {
		f.exportNames(m, enumsStem, enums)
	}
	if inputs := p.classesIn(m, inputsStem); len(inputs) > 0 {
		f.exportNames(m, inputsStem, inputs)
	}
	if len(p.classesIn(m, outputsStem)) > 0 {
		f.exportWhole(m, outputsStem)
	}
	for _, child := range m.Children {
		if p.modules[child].emitted {
			f.exportWhole(child, p.modules[child].segment)
		}
	}
	if m.Parent == nil {
		for module := range p.tree.All() {
			for _, resource := range plan.Emitted(p.pkg, module.Resources) {
				f.registered = append(f.registered, p.table.Get(resource, api.Resource))
			}
		}
	}
	return f
}

func (f *initFile) exportWhole(of model.Element, stem string) {
	key := api.KeyOf(of, roleIndex)
	f.sources = append(f.sources, exportSource{key: key, stem: stem})
	f.all[stem] = key
}

// exportNames exports the names in a file, except for those that the module has from an earlier file.
func (f *initFile) exportNames(of model.Element, stem string, names []*naming.Name) {
	if slices.Contains(f.module.overlays, stem) {
		return // An overlay replaces the file, and decides for itself what it exports.
	}
	source := exportSource{key: api.KeyOf(of, roleIndex), stem: stem}
	for _, name := range names {
		if _, isExported := f.all[name.Public]; !isExported {
			source.names = append(source.names, name)
			f.all[name.Public] = api.KeyOf(name.Of, roleIndex)
		}
	}
	f.sources = append(f.sources, source)
}
