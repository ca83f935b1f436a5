package nodejs

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// module is the index.ts of a folder.
type module struct {
	*file
	exports []export
	// wholeFiles are the specifiers of the files whose exports all pass through.
	wholeFiles []string
	variables  []string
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
	return m.Parent == nil || names.hasConfig || names.exported || len(names.overlays) > 0 ||
		slices.ContainsFunc(m.Enums, p.declaresEnum) ||
		slices.ContainsFunc(m.Resources, func(r *model.Resource) bool { return p.pkg.Emits(&r.Decl) }) ||
		slices.ContainsFunc(m.Functions, func(f *model.Function) bool { return p.pkg.Emits(&f.Decl) }) ||
		slices.ContainsFunc(m.Children, p.hasIndex)
}

func (p *planner) addModules() {
	for m := range p.tree.All() {
		if p.hasIndex(m) {
			build := func(f *file) *module { return p.planModule(f, m) }
			addSource(p, path.Join(p.modules[m].folder, "index.ts"), len(m.Resources)+len(m.Functions), build, writer.module)
			p.sdk.Files[len(p.sdk.Files)-1].Of = m
		}
	}
	if p.hasTypes() {
		addSource(p, "types/index.ts", 0, planTypesModule, writer.module)
	}
}

func (p *planner) planModule(f *file, of *plan.Module) *module {
	names := p.modules[of]
	m := &module{file: f, children: p.planChildren(of, p.hasIndex)}
	for _, r := range plan.Emitted(p.pkg, of.Resources) {
		p.exportResource(m, r)
	}
	for _, function := range plan.Emitted(p.pkg, of.Functions) {
		p.exportFunction(m, function)
	}
	if len(m.exports) > 0 {
		m.importUtilities()
	}
	m.hides = func(name string) bool {
		return slices.ContainsFunc(m.exports, func(e export) bool { return slices.Contains(e.functions, name) })
	}
	for _, e := range of.Enums {
		if name := p.table.Get(e, api.Enum); p.declaresEnum(e) {
			m.enums = append(m.enums, printer.Rename(name.Local, name.Public))
			m.enumsFrom = relativeImport(m.path, path.Join("types/enums", names.folder))
		}
	}
	if names.hasConfig && !slices.Contains(names.overlays, "vars") {
		m.variables = p.table.Get(p.pkg, api.Config).Members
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

func planTypesModule(f *file) *module {
	return &module{file: f, children: []child{{"enums", "./enums"}, {"input", "./input"}, {"output", "./output"}}}
}

func (p *planner) exportResource(m *module, r *model.Resource) {
	class := p.table.Get(r, api.Resource)
	e := export{specifier: relativeImport(m.path, p.pathOf(r)), class: class.Public}
	e.interfaces = p.publicNames(r, resourceInterfaces(r)...)
	e.eager = len(plan.Emitted(p.pkg, r.Methods)) > 0 || class.Local != ""
	m.exports = append(m.exports, e)
	load := "() => require(" + printer.Quote(e.specifier) + ")." + class.Public
	if r.IsProvider {
		m.provider = &assignment{r.TypeName(), load}
	} else {
		m.classes = append(m.classes, assignment{r.Token, load})
	}
}

func resourceInterfaces(r *model.Resource) []api.Role {
	if r.State == nil {
		return []api.Role{api.Args}
	}
	return []api.Role{api.Args, api.State}
}

func (p *planner) exportFunction(m *module, f *model.Function) {
	e := export{specifier: relativeImport(m.path, p.pathOf(f))}
	add := func(names *[]string, role api.Role, exists bool) {
		if exists {
			*names = append(*names, p.table.Public(f, role))
		}
	}
	add(&e.functions, api.Call, f.HasPlainForm)
	add(&e.functions, api.OutputCall, f.HasOutputForm())
	add(&e.interfaces, api.Args, hasArgs(f))
	add(&e.interfaces, api.OutputArgs, hasOutputArgs(f))
	add(&e.interfaces, api.Result, f.InlineResult() != nil)
	m.exports = append(m.exports, e)
}
