package golang

import (
	"cmp"
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares. It is worked out for the whole
// package, and for a referenced one in the same way, so that every SDK agrees on it.
type names struct {
	pkg     *model.Package
	options options
	layout  layout
	report  *diag.Report
	tree    *plan.Tree

	modules   map[*plan.Module]*moduleNames
	types     map[*model.Decl]*typeNames
	resources map[*model.Resource]*resourceNames
	functions map[*model.Function]*functionNames
	members   map[*model.Enum][]memberNames
	variables map[*model.Property]*string
}

type moduleNames struct {
	// segment is the module's own folder, and folder leads to it from the root.
	segment, folder string
	// name is what the package clause says.
	name      string
	hasConfig bool
}

type resourceNames struct {
	*typeNames
	file, create, get, exists, state string
}

// functionNames are those of a function or a method. A method's call is named with its resource's fields.
type functionNames struct {
	file, call, outputCall, args, outputArgs string
	result                                   typeNames
}

// The order in which claims to one name are heard.
const (
	rankResource = iota
	rankObject
	rankEnum
	rankFunction
	rankDerived
	rankMember
	rankSpare
)

// genericFolder holds the variant that uses generics, when there are both.
const genericFolder = "x"

// hiddenFolders cannot be imported from outside the SDK.
var hiddenFolders = naming.Words("internal vendor")

func newNames(pkg *model.Package, local bool, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report,
		modules:   map[*plan.Module]*moduleNames{},
		types:     make(map[*model.Decl]*typeNames, len(pkg.Resources)+len(pkg.Objects)+len(pkg.Enums)),
		resources: map[*model.Resource]*resourceNames{},
		functions: map[*model.Function]*functionNames{},
		members:   map[*model.Enum][]memberNames{},
		variables: map[*model.Property]*string{},
	}
	n.layout = newLayout(pkg, &n.options, local, report)
	n.tree = plan.NewTree(pkg, func(module string) string {
		return strings.ToLower(cmp.Or(n.options.ModuleToPackage[module], module))
	})
	if len(pkg.Config) > 0 {
		n.module(n.tree.Add("config", pkg.Config[0])).hasConfig = true
	}
	n.findForms()
	n.module(n.tree.Root).name = n.layout.rootName
	for m := range n.tree.All() {
		n.nameFolders(m)
		n.nameModule(m)
	}
	return n
}

func (n *names) module(m *plan.Module) *moduleNames {
	if n.modules[m] == nil {
		n.modules[m] = &moduleNames{}
	}
	return n.modules[m]
}

func (n *names) moduleOf(d *model.Decl) *moduleNames { return n.modules[n.tree.Of(d)] }

func (n *names) nameFolders(m *plan.Module) {
	var ours naming.Set
	if m.Parent == nil {
		ours = naming.Set{strings.ToLower(n.layout.runtime): true, genericFolder: n.options.isSideBySide()}
	}
	folders := naming.NewFolderScope(n.report, hiddenFolders, keywords, ours)
	for _, child := range m.Children {
		c := n.module(child)
		if c.segment = folderName(child.Name()); c.segment != child.Name() {
			naming.WarnRenamed(n.report, child, c.segment, "the go command would not find a folder named "+child.Name())
		}
		folders.Want(naming.Claim{Name: &c.segment, For: child, Spelling: child.Name()})
	}
	folders.Settle()
	for _, child := range m.Children {
		c := n.module(child)
		c.folder, c.name = path.Join(n.module(m).folder, c.segment), packageName(c.segment)
	}
}

// nameModule settles what the schema declares, and only then the names that are made from those.
func (n *names) nameModule(m *plan.Module) {
	scope := naming.NewScope(n.report)
	n.nameDeclarations(m, scope)
	if n.module(m).hasConfig {
		n.nameVariables(scope)
	}
	scope.Settle()

	files := newFileNames(n.module(m).hasConfig)
	for _, r := range m.Resources {
		n.nameResource(r, scope, files)
	}
	for _, o := range m.Objects {
		own := n.typeOf(&o.Decl)
		own.nameForms(own.name, o, scope)
		if own.has(valueForm, inputSide) {
			own.derive(&own.args, own.name+"Args", naming.Part("the argument type", o), scope)
		}
	}
	for _, e := range m.Enums {
		n.typeOf(&e.Decl).nameForms(n.enumStem(e), e, scope)
		n.nameMembers(e, scope)
	}
	for _, f := range m.Functions {
		n.nameFunction(f, scope, files)
	}
	scope.Settle()
}

func (n *names) nameVariables(scope *naming.Scope) {
	for _, variable := range n.pkg.Config {
		n.variables[variable] = new("Get" + n.exported(variable, variable.Name))
		scope.Want(naming.NewClaim(n.variables[variable], variable, variable.Name, rankFunction))
	}
}

func (n *names) nameResource(r *model.Resource, scope *naming.Scope, files fileNames) {
	own := &resourceNames{typeNames: n.typeOf(&r.Decl), file: files.take(r.Name)}
	n.resources[r] = own
	own.nameForms(own.name, r, scope)
	own.derive(&own.create, "New"+own.name, naming.Part("the constructor", r), scope)
	own.derive(&own.args, own.name+"Args", naming.Part("the argument type", r), scope)
	if r.CanLookUp() {
		own.derive(&own.get, "Get"+own.name, naming.Part("the lookup", r), scope)
		own.derive(&own.exists, own.name+"Exists", naming.Part("the existence check", r), scope)
		own.derive(&own.state, own.name+"State", naming.Part("the state type", r), scope)
	}
	for _, f := range r.Methods {
		method, _ := exportedName(f.Name)
		n.functions[f] = &functionNames{}
		n.nameArgsAndResult(f, own.name+method, scope)
	}
}

func (n *names) nameFunction(f *model.Function, scope *naming.Scope, files fileNames) {
	own := n.functions[f]
	own.file = files.take(f.Name)
	n.nameArgsAndResult(f, own.call, scope)
	if f.HasOutputForm() {
		derive(&own.outputCall, own.call+"Output", naming.Part("the Output form", f), scope)
		if f.Inputs != nil {
			derive(&own.outputArgs, argsName(f, own.call+"Output"), naming.Part("the Output form's argument type", f), scope)
		}
	}
}

func (n *names) nameArgsAndResult(f *model.Function, stem string, scope *naming.Scope) {
	own := n.functions[f]
	if hasArgs(f) {
		derive(&own.args, argsName(f, stem), naming.Part("the argument type", f), scope)
	}
	if resultOf(f) == nil {
		return
	}
	result := naming.Part("the result type", f)
	if n.lifts(f) {
		stem = unexported(stem)
	}
	derive(&own.result.name, stem+"Result", result, scope)
	own.result.add(valueForm, outputSide)
	// A function's copy of a named type has the forms of that type.
	if o := f.Returns.Object; f.Receiver == nil && !o.Inline && n.pkg.Owns(&o.Decl) {
		for _, form := range n.typeOf(&o.Decl).forms {
			own.result.add(form.suffix, outputSide)
		}
	}
	own.result.nameForms(own.result.name, result, scope)
}

// argsName hides the struct of separate parameters, under an ending that no other hidden struct has.
func argsName(f *model.Function, stem string) string {
	if f.MultiArgument && f.Receiver == nil {
		return unexported(stem) + "Params"
	}
	return stem + "Args"
}

func (t *typeNames) nameForms(stem string, of model.Element, scope *naming.Scope) {
	for _, form := range t.forms {
		form.stem = stem + form.suffix
		c := naming.NewClaim(&form.stem, naming.Part("an Input or Output type", of), form.stem, t.rank())
		c.Family = form.family
		scope.Want(c)
	}
}

// family lists what a form declares.
func (f *formName) family(stem string) []string {
	switch {
	case f.sides == outputSide:
		return []string{stem + "Output"}
	case f.suffix == valueForm:
		return []string{stem + "Output", stem + "Input"}
	default:
		return []string{stem + "Output", stem + "Input", stem}
	}
}

func (t *typeNames) rank() int {
	if t.spare {
		return rankSpare
	}
	return rankDerived
}

func (t *typeNames) derive(name *string, wanted string, of model.Element, scope *naming.Scope) {
	*name = wanted
	scope.Want(naming.NewClaim(name, of, wanted, t.rank()))
}

func derive(name *string, wanted string, of model.Element, scope *naming.Scope) {
	*name = wanted
	scope.Want(naming.NewClaim(name, of, wanted, rankDerived))
}

// exported is exportedName with a warning where the name is not the obvious one.
func (n *names) exported(of model.Element, text string) string {
	name, exact := exportedName(text)
	if !exact {
		naming.WarnRenamed(n.report, of, name, "Go cannot export the name "+text)
	}
	return name
}

// fileNames are the files of a folder, in lower case. They are no part of the API, so a clash needs no warning.
type fileNames naming.Set

func newFileNames(hasConfig bool) fileNames {
	return fileNames{"doc": true, "init": true, "pulumienums": true, "config": hasConfig}
}

func (f fileNames) take(declared string) string {
	name, _ := exportedName(declared)
	stem := naming.Free(fileStem(name), func(stem string) bool {
		stem = strings.ToLower(stem)
		return f[stem] || strings.TrimRight(stem, "0123456789") == "pulumitypes"
	})
	f[strings.ToLower(stem)] = true
	return stem + ".go"
}
