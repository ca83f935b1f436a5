package nodejs

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// module is the index.ts of a folder.
type module struct {
	file    *file
	exports []export
	// wholeFiles are the specifiers of the files whose exports all pass through.
	wholeFiles []string
	enums      []string
	enumsFrom  string
	children   []child
	// classes are the resources to register, by token.
	classes []assignment
	// provider is the name of the package, in the module that registers the provider.
	provider *assignment
}

// export is what an index takes from the file of a resource or a function.
type export struct {
	specifier  string
	class      string
	functions  []string
	interfaces []string
	// eager is set where a placeholder cannot stand in: for the namespace of a class with methods,
	// and for a class that is exported under another name.
	eager bool
}

type child struct{ name, specifier string }

func (p *planner) hasIndex(m *plan.Module) bool {
	names := p.modules[m]
	return m.Parent == nil || names.hasConfig || names.exported || len(names.overlays) > 0 || len(p.emittedEnums(m)) > 0 ||
		slices.ContainsFunc(m.Resources, func(r *model.Resource) bool { return p.pkg.Emits(&r.Decl) }) ||
		slices.ContainsFunc(m.Functions, func(f *model.Function) bool { return p.pkg.Emits(&f.Decl) }) ||
		slices.ContainsFunc(m.Children, p.hasIndex)
}

func (p *planner) planModule(of *plan.Module, resources []*resource, functions []*function) *module {
	names := p.modules[of]
	m := &module{file: newFile(path.Join(names.folder, "index.ts")), children: p.planChildren(of, p.hasIndex)}
	for _, r := range resources {
		m.addResource(r)
	}
	for _, f := range functions {
		m.addFunction(f)
	}
	if len(m.exports) > 0 {
		m.file.importUtilities()
	}
	for _, e := range p.emittedEnums(of) {
		m.enums = append(m.enums, printer.Rename(p.enums[e].declared, p.enums[e].exported))
		m.enumsFrom = relativeImport(m.file.path, path.Join("types/enums", names.folder))
	}
	if names.hasConfig {
		m.wholeFiles = append(m.wholeFiles, "./vars")
	}
	for _, overlay := range names.overlays {
		m.wholeFiles = append(m.wholeFiles, "./"+overlay)
	}
	if of.Parent == nil && p.hasTypes() {
		m.children = append(m.children, child{"types", "./types"})
	}
	return m
}

func (p *planner) planChildren(of *plan.Module, exists func(*plan.Module) bool) []child {
	var children []child
	for _, m := range of.Children {
		if exists(m) {
			children = append(children, child{p.modules[m].export, "./" + p.modules[m].segment})
		}
	}
	return children
}

func planTypesModule() *module {
	return &module{
		file:     newFile("types/index.ts"),
		children: []child{{"enums", "./enums"}, {"input", "./input"}, {"output", "./output"}},
	}
}

func (m *module) addResource(r *resource) {
	e := export{specifier: m.specifierOf(r.file), class: r.class, interfaces: interfaceNamesOf(r.args, r.state)}
	e.eager = len(r.methods) > 0 || r.exported != r.class
	m.exports = append(m.exports, e)
	if e.eager {
		m.file.use(r.class, imported{e.specifier, r.exported})
	}
	if r.of.IsProvider {
		m.provider = &assignment{r.typeName, r.class}
	} else {
		m.classes = append(m.classes, assignment{r.of.Token, "() => " + r.class})
	}
}

func (m *module) addFunction(f *function) {
	e := export{specifier: m.specifierOf(f.file), interfaces: interfaceNamesOf(f.args, f.outputArgs, f.result)}
	for _, c := range []*call{f.call, f.outputCall} {
		if c != nil {
			e.functions = append(e.functions, c.name)
		}
	}
	m.exports = append(m.exports, e)
}

func (m *module) specifierOf(f *file) string {
	return relativeImport(m.file.path, f.path[:len(f.path)-len(".ts")])
}

func interfaceNamesOf(interfaces ...*iface) []string {
	var names []string
	for _, i := range interfaces {
		if i != nil {
			names = append(names, i.name)
		}
	}
	return names
}
