package nodejs

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// indexFile is the plan of the index.ts of a folder.
type indexFile struct {
	*file
	exports []fileExports
	// overlays are the stems of the hand-written files in the folder. The index passes on all their exports.
	overlays []string
	// variables are exported from vars.ts, and enums from the specifier enumsFrom.
	variables, enums []exportedName
	enumsFrom        string
	children         []child
}

// fileExports is what an index exports from the file of a resource or a function.
type fileExports struct {
	of        model.Element
	specifier string
	// values are the class of a resource, or the forms of a function.
	values     []string
	interfaces []string
	// isEager is set if the file is loaded with the index, because a lazy getter cannot stand in for its class.
	// That is so if the class has a namespace for its methods, or is exported under another name.
	isEager bool
	// docs are set only for a forwarder. Editors do not see the deprecation in its file through the index.
	docs model.Docs
}

// exportedName is a name that an index passes on. local is what the declaring file calls it.
type exportedName struct {
	key           api.Key
	local, public string
}

// child is a folder or a file that an index exports as a namespace.
type child struct {
	key        api.Key
	name, stem string
}

func (p *planner) addIndexes() {
	for m := range p.tree.All() {
		if p.hasIndex(m) {
			filePath := path.Join(p.modules[m].folder, "index.ts")
			weight := len(m.Resources) + len(m.Functions)
			p.addSource(filePath, m, weight, func() source { return p.planIndex(filePath, m) })
		}
	}
	if p.hasTypes() {
		p.addSource(typesIndex, p.tree.Root, 0, func() source {
			return &indexFile{file: p.newFile(typesIndex), children: p.fixedChildren("enums", "input", "output")}
		})
	}
}

func (p *planner) planIndex(filePath string, m *plan.Module) *indexFile {
	module := p.modules[m]
	f := &indexFile{
		file:      p.newFile(filePath),
		overlays:  module.overlays,
		enumsFrom: relativeImport(filePath, path.Join("types/enums", module.folder)),
		children:  p.planChildren(m, p.hasIndex),
	}
	for _, resource := range plan.Emitted(p.pkg, m.NamedResources()) {
		f.exports = append(f.exports, p.exportResource(filePath, resource))
	}
	var functionNames []string
	for _, function := range plan.Emitted(p.pkg, m.Functions) {
		exports := p.exportFunction(filePath, function)
		f.exports = append(f.exports, exports)
		functionNames = append(functionNames, exports.values...)
	}
	f.hides = func(name string) bool { return slices.Contains(functionNames, name) }
	if len(f.exports) > 0 || p.run.Local {
		f.importUtilities()
	}
	for _, enum := range m.Enums {
		if p.declaresEnum(enum) {
			name := p.table.Get(enum, api.Enum)
			key := api.KeyOf(enum, roleIndex)
			f.enums = append(f.enums, exportedName{key: key, local: name.Local, public: name.Public})
		}
	}
	if module.hasConfig && !slices.Contains(module.overlays, "vars") {
		for i, name := range p.table.Get(p.pkg, api.Config).Members {
			key := api.Key{Of: p.pkg, Member: p.pkg.Config[i], Role: roleIndex}
			f.variables = append(f.variables, exportedName{key: key, local: name, public: name})
		}
	}
	if m.Parent == nil && p.hasTypes() {
		f.children = append(f.children, p.fixedChildren("types")...)
	}
	return f
}

func (p *planner) planChildren(parent *plan.Module, exists func(*plan.Module) bool) []child {
	var children []child
	for _, m := range parent.Children {
		if exists(m) {
			module := p.modules[m]
			stem := module.segment
			if jsonFiles[module.folder] {
				stem += "/index"
			}
			children = append(children, child{key: api.KeyOf(m, roleIndex), name: module.export, stem: stem})
		}
	}
	return children
}

// fixedChildren returns children that stand for no module of the schema.
func (p *planner) fixedChildren(names ...string) []child {
	children := make([]child, len(names))
	for i, name := range names {
		children[i] = child{key: api.KeyOf(p.tree.Root, roleIndex), name: name, stem: name}
	}
	return children
}

func (p *planner) exportResource(indexPath string, resource *model.Resource) fileExports {
	class := p.table.Get(resource, api.Resource)
	exports := fileExports{
		of:         resource,
		specifier:  relativeImport(indexPath, p.pathOf(resource)),
		values:     []string{class.Public},
		interfaces: p.publicNames(resource, api.Args),
		isEager:    len(plan.Emitted(p.pkg, resource.Methods)) > 0 || class.Local != "",
	}
	if resource.State != nil {
		exports.interfaces = append(exports.interfaces, p.table.Public(resource, api.State))
	}
	if resource.Successor != nil {
		current := p.table.Declare(resource.Successor, api.Resource, api.TypeDecl)
		exports.docs = plan.MovedTo(current.Qualified())
	}
	return exports
}

func (p *planner) exportFunction(indexPath string, function *model.Function) fileExports {
	exports := fileExports{of: function, specifier: relativeImport(indexPath, p.pathOf(function))}
	addIf := func(exists bool, names *[]string, role api.Role) {
		if exists {
			*names = append(*names, p.table.Public(function, role))
		}
	}
	addIf(function.HasPlainForm, &exports.values, api.Call)
	addIf(function.HasOutputForm(), &exports.values, api.OutputCall)
	addIf(hasArgs(function), &exports.interfaces, api.Args)
	addIf(hasOutputArgs(function), &exports.interfaces, api.OutputArgs)
	addIf(function.InlineResult() != nil, &exports.interfaces, api.Result)
	return exports
}
