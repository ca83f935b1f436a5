package python

import (
	"cmp"
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares. It is worked out for the whole
// package, and for a referenced one in the same way, so that every SDK agrees on it.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	tree    *plan.Tree
	usage   usage
	// distribution is the name that is installed, and root the one that is imported.
	distribution, root string

	modules   map[*plan.Module]*moduleNames
	resources map[*model.Resource]*resourceNames
	functions map[*model.Function]*functionNames
	objects   map[*model.Object]*objectNames
	enums     map[*model.Enum]*name
	variables []string
}

// name is what its file calls something, and what its module exports it as. They differ when
// something from another file has the same name.
type name struct{ declared, exported string }

type moduleNames struct {
	segment string
	// folder leads to the module from the SDK's folder, and access from the root module.
	folder, access string
	overlays       []string
	hasConfig      bool
	// exists is set if the whole package has the module, and emitted if the selected part does.
	exists, emitted bool
}

type resourceNames struct {
	file        string
	class, args name
}

type functionNames struct {
	file             string
	call, outputCall name
	// result is nil unless the function returns an object.
	result *resultNames
}

type resultNames struct{ class, awaitable name }

// The order in which claims to one name are heard.
const (
	rankModule = iota
	rankDeclared
	rankType
	rankEnum
	rankDerived
	rankAdded
)

// The files that a module can have besides those of its resources and functions.
const (
	inputsFile  = "_inputs"
	outputsFile = "outputs"
	enumsFile   = "_enums"
	configFile  = "vars"
)

var privateFiles = naming.Words("__init__ __main__ __pycache__ _utilities " + inputsFile + " " + enumsFile)

func newNames(pkg *model.Package, overlays []string, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report, usage: findUsage(pkg),
		modules:   map[*plan.Module]*moduleNames{},
		resources: map[*model.Resource]*resourceNames{},
		functions: map[*model.Function]*functionNames{},
		objects:   map[*model.Object]*objectNames{},
		enums:     map[*model.Enum]*name{},
	}
	n.distribution = cmp.Or(n.options.PackageName, identifier(cmp.Or(pkg.Namespace, "pulumi")+"_"+pkg.Name))
	if pkg.IsBuiltIn() {
		n.distribution = pkg.Name
	}
	n.root = avoidKeyword(identifier(n.distribution))
	n.tree = plan.NewTree(pkg, n.folderOf)
	n.module(n.tree.Root).folder = n.root
	if len(pkg.Config) > 0 && !n.options.isKubernetes() {
		n.module(n.tree.Add("config", pkg.Config[0])).hasConfig = true
		n.variables = n.nameProperties(pkg.Config)
	}
	for _, overlay := range overlays {
		n.placeOverlay(overlay)
	}
	n.findModules(n.tree.Root)
	for m := range n.tree.All() {
		n.nameModule(m)
	}
	return n
}

// nameModule names what a module holds. Its parent has named the module itself.
func (n *names) nameModule(m *plan.Module) {
	own, fixed := n.modules[m], naming.Set{}
	fixed[outputsFile] = slices.ContainsFunc(m.Objects, func(o *model.Object) bool { return n.usage[o].has(inOutputs) })
	fixed[configFile] = own.hasConfig
	if own.hasConfig {
		for _, variable := range n.variables {
			fixed[variable] = true
		}
	}
	n.nameFiles(m, naming.NewFolderScope(n.report, privateFiles, fileWords, fixed))

	exports := naming.NewScope(n.report, privateFiles, fileWords, fixed)
	for _, child := range m.Children {
		c := n.modules[child]
		c.folder, c.access = path.Join(own.folder, c.segment), printer.Qualify(own.access, c.segment)
		if c.exists {
			exports.Want(naming.NewClaim(&c.segment, child, child.Name(), rankModule))
		}
	}
	n.nameObjects(m, exports)
	n.nameResources(m, exports)
	n.nameFunctions(m, exports)
	n.nameEnums(m, exports)
	exports.Settle()
}

func (n *names) nameFiles(m *plan.Module, files *naming.Scope) {
	want := func(file *string, of model.Element, spelling string) {
		c := naming.NewClaim(file, of, spelling, rankDeclared)
		c.Alternatives = []string{*file + "_"}
		files.Want(c)
	}
	for _, child := range m.Children {
		if c := n.modules[child]; c.exists {
			files.Want(naming.NewClaim(&c.segment, child, child.Name(), rankModule))
		}
	}
	for _, r := range m.Resources {
		n.resources[r] = &resourceNames{file: valueName(r.Name)}
		if n.options.isKubernetes() && !r.IsProvider {
			n.resources[r].file = typeName(r.Name)
		}
		want(&n.resources[r].file, r, r.Name)
	}
	for _, f := range m.Functions {
		n.functions[f] = &functionNames{file: valueName(f.Name)}
		want(&n.functions[f].file, f, f.Name)
	}
	files.Settle()
}

func (n *names) nameResources(m *plan.Module, exports *naming.Scope) {
	inputTypes := naming.Set{}
	for _, o := range m.Objects {
		if n.usage[o].has(inResourceInputs) || n.options.hasLegacySuffixes() && n.usage[o].has(inArguments) {
			inputTypes[typeName(o.Name)] = true
		}
	}
	for _, r := range m.Resources {
		names, class, args := n.resources[r], n.declare(typeName(r.Name), r), "Args"
		if inputTypes[class] {
			args = "InitArgs"
		}
		names.class.export(class, exports, r, r.Name, rankDeclared)
		names.args.export(class+args, exports, naming.Part("the argument type", r), r.Name, rankDerived)
	}
}

func (n *names) nameFunctions(m *plan.Module, exports *naming.Scope) {
	// Each function that returns a named type has its own class for it, and the module exports one of them.
	results := map[*model.Object]*resultNames{}
	for _, f := range m.Functions {
		names, call := n.functions[f], n.declare(valueName(f.Name), f)
		names.call.export(call, exports, f, f.Name, rankDeclared)
		if f.HasOutputForm() {
			names.outputCall.export(call+"_output", exports, naming.Part("the Output form", f), f.Name, rankDerived)
		}
		if o := resultOf(f); o != nil {
			if results[o] == nil || results[o].class.declared == call {
				results[o] = n.nameResult(f, o, exports)
			}
			names.result = results[o]
		}
	}
}

func (n *names) nameResult(f *model.Function, o *model.Object, exports *naming.Scope) *resultNames {
	class := unmangled(title(f.Name) + "Result")
	if !o.Inline {
		class = typeName(o.Name)
	}
	class = naming.Free(class, func(name string) bool { return name == n.functions[f].call.declared || fileWords[name] })
	names := &resultNames{}
	names.class.export(class, exports, naming.Part("the result type", f), f.Name, rankDerived)
	names.awaitable.export("Awaitable"+class, exports, naming.Part("the awaitable result", f), f.Name, rankDerived)
	return names
}

func (n *names) nameEnums(m *plan.Module, exports *naming.Scope) {
	declared := naming.NewScope(n.report, fileWords)
	for _, e := range m.Enums {
		n.enums[e] = &name{declared: typeName(e.Name)}
		declared.Want(naming.NewClaim(&n.enums[e].declared, e, e.Name, rankEnum))
	}
	declared.Settle()
	for _, e := range m.Enums {
		n.enums[e].export(n.enums[e].declared, exports, e, e.Name, rankEnum)
	}
}

// declare returns the name of the one resource or function in a file.
func (n *names) declare(wanted string, of model.Element) string {
	if !fileWords[wanted] {
		return wanted
	}
	naming.WarnRenamed(n.report, of, naming.Fallback(wanted, 1), wanted+" is reserved")
	return naming.Fallback(wanted, 1)
}

// export settles the declared name, and asks that the module export it under the same one.
func (n *name) export(declared string, exports *naming.Scope, of model.Element, spelling string, rank int) {
	n.declared, n.exported = declared, declared
	exports.Want(naming.NewClaim(&n.exported, of, spelling, rank))
}
