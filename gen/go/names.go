package golang

import (
	"cmp"
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares, and the folders that they are in.
type names struct {
	pkg     *model.Package
	options options
	layout  layout
	report  *diag.Report
	tree    *plan.Tree

	table   naming.Table
	modules map[*plan.Module]*moduleNames
	// forms has those of each resource, object type and enum, and of each function's result.
	forms map[model.Element]*formSet
}

type moduleNames struct {
	// segment is the module's own folder, and folder leads to it from the root.
	segment, folder string
	// name is what the package clause says.
	name      string
	hasConfig bool
}

// The roles that only this language has. Each form has one too.
const (
	// roleFile is the file that holds a resource or a function.
	roleFile        api.Role = "file"
	rolePackageName api.Role = "packageName"
	// roleGenericMembers has the members of an enum as the generic variant names them.
	roleGenericMembers api.Role = "genericMembers"
)

// mainRole returns that of the type whose name is a declaration's own.
func mainRole(of model.Element) api.Role {
	switch of.(type) {
	case *model.Resource:
		return api.Resource
	case *model.Enum:
		return api.Enum
	case *model.Function:
		return api.Result
	default:
		return api.Output
	}
}

// The order in which claims to one name are heard.
const (
	rankResource = iota
	rankObject
	rankEnum
	rankFunction
	rankDerived
	rankMember
	rankUnused
)

// genericFolder holds the variant that uses generics, when there are both.
const genericFolder = "x"

// hiddenFolders cannot be imported from outside the SDK.
var hiddenFolders = naming.Words("internal vendor")

func newNames(pkg *model.Package, local bool, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report,
		table: naming.Table{}, modules: map[*plan.Module]*moduleNames{},
		forms: make(map[model.Element]*formSet, len(pkg.Resources)+len(pkg.Functions)+len(pkg.Objects)+len(pkg.Enums)),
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

// add enters the name that something wants.
func (n *names) add(of model.Element, role api.Role, wanted string) *naming.Name {
	return n.table.Add(of, role, n.moduleOf(model.DeclOf(of)).folder, wanted)
}

// main returns the name of a resource, an object type, an enum or a function's result.
func (n *names) main(of model.Element) *naming.Name { return n.table.Get(of, mainRole(of)) }

func (n *names) nameFolders(m *plan.Module) {
	var ours naming.Set
	if m.Parent == nil {
		ours = naming.Set{strings.ToLower(n.layout.runtime): true, genericFolder: n.options.isSideBySide()}
	}
	folders := naming.NewFolderScope(n.report, hiddenFolders, keywords, ours)
	for _, child := range m.Children {
		c := n.module(child)
		c.segment = folderName(child.Name())
		if c.segment != child.Name() {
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

// nameModule settles what the schema declares, then the names that are made from those, and then fields.
func (n *names) nameModule(m *plan.Module) {
	scope := naming.NewScope(n.report)
	n.nameDeclarations(m, scope)
	if n.module(m).hasConfig {
		n.nameVariables(scope)
	}
	scope.Settle()

	files := newFileNames(n.module(m).hasConfig)
	for _, r := range m.Resources {
		n.add(r, roleFile, files.take(r.Name))
		n.nameResource(r, scope)
	}
	for _, o := range m.Objects {
		name := n.main(o).Public
		n.nameForms(o, name, o, scope)
		if n.formsOf(o).has(valueForm, inputSide) {
			n.derive(o, api.Input, name+"Args", "the argument type", scope)
		}
	}
	for _, e := range m.Enums {
		n.nameForms(e, n.enumStem(e), e, scope)
		n.nameMembers(e, scope)
	}
	for _, f := range m.Functions {
		n.add(f, roleFile, files.take(f.Name))
		n.nameFunction(f, scope)
	}
	scope.Settle()
	n.nameAllFields(m)
}

func (n *names) nameVariables(scope *naming.Scope) {
	names := make([]string, len(n.pkg.Config))
	n.table.Add(n.pkg, api.Config, "", "").Members = names
	for i, variable := range n.pkg.Config {
		names[i] = "Get" + exported(variable, variable.Name, n.report)
		scope.Want(naming.NewClaim(&names[i], variable, variable.Name, rankFunction))
	}
}

func (n *names) nameResource(r *model.Resource, scope *naming.Scope) {
	name := n.main(r).Public
	n.nameForms(r, name, r, scope)
	n.derive(r, api.Constructor, "New"+name, "the constructor", scope)
	n.derive(r, api.Args, name+"Args", "the argument type", scope)
	if r.CanLookUp() {
		n.derive(r, api.Get, "Get"+name, "the lookup", scope)
		n.derive(r, api.Exists, name+"Exists", "the existence check", scope)
		n.derive(r, api.State, name+"State", "the state type", scope)
	}
	for _, f := range r.Methods {
		method, _ := exportedName(f.Name)
		n.nameArgsAndResult(f, name+method, scope)
	}
}

func (n *names) nameFunction(f *model.Function, scope *naming.Scope) {
	call := n.table.Public(f, api.Call)
	n.nameArgsAndResult(f, call, scope)
	if f.HasOutputForm() {
		n.derive(f, api.OutputCall, call+"Output", "the Output form", scope)
		if f.Inputs != nil {
			n.derive(f, api.OutputArgs, argsName(f, call+"Output"), "the Output form's argument type", scope)
		}
	}
}

func (n *names) nameArgsAndResult(f *model.Function, stem string, scope *naming.Scope) {
	if hasArgs(f) {
		n.derive(f, api.Args, argsName(f, stem), "the argument type", scope)
	}
	if f.Reply == nil {
		return
	}
	if n.lifts(f) {
		stem = unexported(stem)
	}
	n.derive(f, api.Result, stem+"Result", "the result type", scope)
	forms := n.formsFor(f)
	forms.add(valueForm, outputSide)
	// A function's copy of a named type has the forms of that type.
	if f.Receiver == nil && !f.Reply.Inline && n.pkg.Owns(&f.Reply.Decl) {
		for _, form := range n.formsOf(f.Reply).list {
			forms.add(form.suffix, outputSide)
		}
	}
	n.nameForms(f, stem+"Result", naming.Part("the result type", f), scope)
}

// argsName hides the struct of separate parameters, under an ending that no other hidden struct has.
func argsName(f *model.Function, stem string) string {
	if f.MultiArgument && f.Receiver == nil {
		return unexported(stem) + "Params"
	}
	return stem + "Args"
}

// nameForms enters the stem of each form, which is its name without Input or Output.
func (n *names) nameForms(of model.Element, stem string, subject model.Element, scope *naming.Scope) {
	for _, form := range n.formsOf(of).list {
		name := n.add(of, formRole(form.suffix), stem+form.suffix)
		c := naming.NewClaim(&name.Public, naming.Part("an Input or Output type", subject), name.Public, n.derivedRank(of))
		c.Family = form.family
		scope.Want(c)
	}
}

// family lists what a form declares.
func (f *formUse) family(stem string) []string {
	switch {
	case f.sides == outputSide:
		return []string{stem + "Output"}
	case f.suffix == valueForm:
		return []string{stem + "Output", stem + "Input"}
	default:
		return []string{stem + "Output", stem + "Input", stem}
	}
}

func (n *names) derivedRank(of model.Element) int {
	if n.formsOf(of).unused {
		return rankUnused
	}
	return rankDerived
}

// derive claims a name that is made from an element's own. part is what a warning calls it.
func (n *names) derive(of model.Element, role api.Role, wanted, part string, scope *naming.Scope) {
	scope.Want(naming.NewClaim(&n.add(of, role, wanted).Public, naming.Part(part, of), wanted, n.derivedRank(of)))
}

// exported is exportedName with a warning where the name is not the obvious one.
func exported(of model.Element, text string, report *diag.Report) string {
	name, exact := exportedName(text)
	if !exact {
		naming.WarnRenamed(report, of, name, "Go cannot export the name "+text)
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
