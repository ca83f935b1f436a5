package python

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares, and the folders that they are in.
// In the table, Local is what its file calls something, and Public what its module exports it as.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	tree    *plan.Tree
	usage   usage
	// distribution is the name that is installed, and root the one that is imported.
	distribution, root string

	table   naming.Table
	modules map[*plan.Module]*moduleNames
}

type moduleNames struct {
	segment string
	// folder leads to the module from the SDK's folder, and access from the root module.
	folder, access string
	overlays       []string
	hasConfig      bool
	// exists is set if the whole package has the module, and emitted if the selected part does.
	exists, emitted bool
}

// The roles that only this language has.
const (
	// roleFile is the stem of the file that holds a resource or a function.
	roleFile api.Role = "file"
	// roleFields has the names of an object's properties, which all its classes share.
	roleFields api.Role = "fields"
	// roleArgsConstructor is the overload of a resource's constructor that takes the Args class.
	roleArgsConstructor api.Role = "argsConstructor"
	roleAwaitableResult api.Role = "awaitableResult"
	roleAwait           api.Role = "await"
	roleGetKey          api.Role = "getKey"
	// roleConfigAlias is a config variable under the name that it has in the schema.
	roleConfigAlias api.Role = "configAlias"
	// The role of a class's TypedDict, and of its __init__, is that of the class with one of these after it.
	dictSuffix api.Role = "Dict"
	initSuffix api.Role = "Init"
)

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

var privateFiles = naming.Words("__init__ __main__ __pycache__ _utilities " + rulesFile + " " + inputsFile + " " + enumsFile)

func newNames(pkg *model.Package, overlays []string, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report, usage: findUsage(pkg),
		table: naming.Table{}, modules: map[*plan.Module]*moduleNames{},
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
		n.table.Add(pkg, api.Config, "", "").Members = nameProperties(pkg.Config, report)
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
	own := n.modules[m]
	fixed := naming.Set{}
	fixed[outputsFile] = slices.ContainsFunc(m.Objects, func(o *model.Object) bool { return n.usage[o].has(inOutputs) })
	fixed[configFile] = own.hasConfig
	if own.hasConfig {
		config := n.table.Get(n.pkg, api.Config)
		config.Module = own.access
		for _, variable := range config.Members {
			fixed[variable] = true
		}
	}
	n.nameFiles(m, naming.NewFolderScope(n.report, privateFiles, fileWords, fixed))

	exports := naming.NewScope(n.report, privateFiles, fileWords, fixed)
	for _, child := range m.Children {
		c := n.modules[child]
		c.folder, c.access = path.Join(own.folder, c.segment), api.Qualify(own.access, c.segment)
		if c.exists {
			exports.Want(naming.NewClaim(&c.segment, child, child.Name(), rankModule))
		}
	}
	n.nameObjects(m, exports)
	n.nameResources(m, exports)
	copies := n.nameFunctions(m, exports)
	n.nameEnums(m, exports)
	exports.Settle()
	for copied, original := range copies {
		copied.Public = original.Public
	}
}

func (n *names) nameFiles(m *plan.Module, files *naming.Scope) {
	want := func(of model.Element, stem string) {
		c := naming.NewClaim(&n.table.Add(of, roleFile, "", stem).Public, of, model.DeclOf(of).Name, rankDeclared)
		c.Alternatives = []string{stem + "_"}
		files.Want(c)
	}
	for _, child := range m.Children {
		if c := n.modules[child]; c.exists {
			files.Want(naming.NewClaim(&c.segment, child, child.Name(), rankModule))
		}
	}
	for _, r := range m.Resources {
		if n.options.isKubernetes() && !r.IsProvider {
			want(r, typeName(r.Name))
		} else {
			want(r, valueName(r.Name))
		}
	}
	for _, f := range m.Functions {
		want(f, valueName(f.Name))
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
		class := n.declare(typeName(r.Name), r)
		args := "Args"
		if inputTypes[class] {
			args = "InitArgs"
		}
		export(n.add(r, api.Resource, class), exports, r, rankDeclared)
		export(n.add(r, api.Args, class+args), exports, naming.Part("the argument type", r), rankDerived)
		n.nameClass(r)
	}
}

// nameFunctions returns the names that have to follow others. Each function that returns a named type
// has its own classes for it, and the module exports those of the first.
func (n *names) nameFunctions(m *plan.Module, exports *naming.Scope) (copies map[*naming.Name]*naming.Name) {
	copies = map[*naming.Name]*naming.Name{}
	firsts := map[*model.Object]*model.Function{}
	for _, f := range m.Functions {
		call := n.add(f, api.Call, n.declare(valueName(f.Name), f))
		export(call, exports, f, rankDeclared)
		if f.HasOutputForm() {
			export(n.add(f, api.OutputCall, call.Local+"_output"), exports, naming.Part("the Output form", f), rankDerived)
		}
		n.nameCall(f, call, functionParams)
		switch first := firsts[f.Reply]; {
		case f.Reply == nil:
		case first == nil || n.table.Get(first, api.Result).Local == call.Local:
			firsts[f.Reply] = f
			n.nameResult(f, exports)
		default:
			for _, role := range []api.Role{api.Result, roleAwaitableResult} {
				original := n.table.Get(first, role)
				copies[n.add(f, role, original.Local)] = original
			}
		}
	}
	return copies
}

func (n *names) nameResult(f *model.Function, exports *naming.Scope) {
	class := unmangled(title(f.Name) + "Result")
	if !f.Reply.Inline {
		class = typeName(f.Reply.Name)
	}
	class = naming.Free(class, func(name string) bool { return name == n.table.Get(f, api.Call).Local || fileWords[name] })
	export(n.add(f, api.Result, class), exports, naming.Part("the result type", f), rankDerived)
	export(n.add(f, roleAwaitableResult, "Awaitable"+class), exports, naming.Part("the awaitable result", f), rankDerived)
}

func (n *names) nameEnums(m *plan.Module, exports *naming.Scope) {
	declared := naming.NewScope(n.report, fileWords)
	for _, e := range m.Enums {
		declared.Want(naming.NewClaim(&n.add(e, api.Enum, typeName(e.Name)).Local, e, e.Name, rankEnum))
	}
	declared.Settle()
	for _, e := range m.Enums {
		name := n.table.Get(e, api.Enum)
		export(name, exports, e, rankEnum)
		name.Members = naming.SettleMembers(e, n.reportOn(&e.Decl), func(text string) string { return memberName(e.Name, text) })
	}
}

// memberName puts the enum's name before a member that would start with "_", which Enum reserves.
func memberName(enumName, text string) string {
	name := snake(text)
	if strings.HasPrefix(name, "_") {
		name = strings.TrimLeft(valueName(enumName), "_") + name
	}
	if strings.HasPrefix(name, "_") {
		name = "value" + name
	}
	return identifier(naming.SqueezeUnderscores(strings.ToUpper(name)))
}

// declare returns the name of the one resource or function in a file.
func (n *names) declare(wanted string, of model.Element) string {
	if !fileWords[wanted] {
		return wanted
	}
	naming.WarnRenamed(n.report, of, naming.Fallback(wanted, 1), wanted+" is reserved")
	return naming.Fallback(wanted, 1)
}

// add enters the name that something wants in its file.
func (n *names) add(of model.Element, role api.Role, wanted string) *naming.Name {
	name := n.table.Add(of, role, n.moduleOf(model.DeclOf(of)).access, wanted)
	name.Local = wanted
	return name
}

// export asks that the module export something under the name that it has in its file.
func export(name *naming.Name, exports *naming.Scope, subject model.Element, rank int) {
	name.Public = name.Local
	exports.Want(naming.NewClaim(&name.Public, subject, model.DeclOf(name.Of).Name, rank))
}

func (n *names) reportOn(d *model.Decl) *diag.Report { return plan.ReportOn(n.pkg, d, n.report) }
