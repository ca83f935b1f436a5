package golang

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

// names holds the name of everything that a package declares, and the folder that each declaration is in.
type names struct {
	pkg     *model.Package
	options options
	layout  layout
	report  *diag.Report
	tree    *plan.Tree

	table   naming.Table
	modules map[*plan.Module]*moduleNames
	// forms holds the forms of each resource, object type and enum, and of each function's result.
	forms map[model.Element]*formSet
	// ledger is nil unless the package has a lock, or is about to get one.
	ledger *naming.Ledger
	// followers are the names that are known once the current module is settled.
	followers []follower
}

type moduleNames struct {
	// folderName is the last element of folder, which is relative to the root package.
	folderName, folder string
	packageName        string
	hasConfig          bool
}

// These roles exist only in Go, as do the roles that formRole returns.
const (
	// roleFile names the file that holds a resource or a function.
	roleFile        api.Role = "file"
	rolePackageName api.Role = "packageName"
	// roleGenericMembers holds the names that the members of an enum have in the generic variant.
	roleGenericMembers api.Role = "genericMembers"
	// roleOffered is how a lock records that a type has had the forms of an unused one.
	roleOffered api.Role = "offered"
)

// mainRole returns the role of the main type that an element declares.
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

// When two declarations want the same name, the declaration with the lower rank gets it.
const (
	rankResource = iota
	rankObject
	rankEnum
	rankFunction
	rankDerived
	rankMember
	rankUnused
)

// genericFolder holds the generic variant of an SDK that has both variants.
const genericFolder = "x"

// hiddenFolders are the names of folders that the go command does not let other modules import.
var hiddenFolders = naming.Words("internal vendor")

func newNames(pkg *model.Package, run plan.Options, report *diag.Report) *names {
	elementCount := len(pkg.Resources) + len(pkg.Functions) + len(pkg.Objects) + len(pkg.Enums)
	n := &names{
		pkg:     pkg,
		options: readOptions(pkg, report),
		report:  report,
		table:   naming.Table{},
		modules: map[*plan.Module]*moduleNames{},
		forms:   make(map[model.Element]*formSet, elementCount),
	}
	n.ledger = naming.NewLedger(pkg, language, run.CollectsNames, n.hadRole)
	n.layout = newLayout(pkg, &n.options, run.Local, report)
	n.tree = plan.NewTree(pkg, func(module string) string {
		return strings.ToLower(cmp.Or(n.options.ModuleToPackage[module], module))
	})
	var configModule *plan.Module
	if len(pkg.Config) > 0 {
		configModule = n.tree.Add("config", pkg.Config[0])
	}
	n.findForms()
	for m := range n.tree.All() {
		n.modules[m] = &moduleNames{hasConfig: m == configModule}
	}
	n.modules[n.tree.Root].packageName = n.layout.rootPackageName
	for m := range n.tree.All() {
		n.nameFolders(m)
		n.nameModule(m)
	}
	return n
}

func (n *names) moduleOf(d *model.Decl) *moduleNames { return n.modules[n.tree.Of(d)] }

// add enters the name that an element wants in a role. A scope can still change the name.
func (n *names) add(of model.Element, role api.Role, wanted string) *naming.Name {
	return n.table.Add(of, role, n.moduleOf(model.DeclOf(of)).folder, wanted)
}

// mainName returns the name of a resource, an object type, an enum or a function's result.
func (n *names) mainName(of model.Element) *naming.Name { return n.table.Get(of, mainRole(of)) }

// memberNames returns the entry that has the names of an enum's members in one variant.
func (n *names) memberNames(e *model.Enum, isGeneric bool) *naming.Name {
	if isGeneric {
		return n.table.Get(e, roleGenericMembers)
	}
	return n.mainName(e)
}

// nameFolders names the folders and the packages of a module's children.
func (n *names) nameFolders(m *plan.Module) {
	var sdkFolders naming.Set
	if m.Parent == nil {
		sdkFolders = naming.Set{strings.ToLower(n.layout.runtimeFolder): true, genericFolder: n.options.isSideBySide()}
	}
	scope := naming.NewFolderScope(n.report, hiddenFolders, keywords, sdkFolders)
	for _, child := range m.Children {
		module := n.modules[child]
		module.folderName = folderName(child.Name())
		if module.folderName != child.Name() {
			reason := "the go command would not find a folder named " + child.Name()
			naming.WarnRenamed(n.report, child, module.folderName, reason)
		}
		claim := naming.NewClaim(&module.folderName, child, child.Name(), 0)
		scope.Want(n.ledger.KeepModule(claim, child.Path, roleFile))
	}
	scope.Settle()
	for _, child := range m.Children {
		module := n.modules[child]
		module.folder = path.Join(n.modules[m].folder, module.folderName)
		module.packageName = packageName(module.folderName)
	}
}

// nameModule names what the schema declares, then the declarations whose names derive from those, and then fields.
func (n *names) nameModule(m *plan.Module) {
	scope := naming.NewScope(n.report)
	n.nameDeclarations(m, scope)
	if n.modules[m].hasConfig {
		n.nameVariables(scope)
	}
	// Released declarations go first, with all that they derive, so that no newcomer takes one of those names.
	scope.SettleReleased()
	n.nameDerived(m, scope, true)
	scope.Settle()
	n.nameDerived(m, scope, false)
	scope.Settle()
	for _, f := range n.followers {
		f.name.Public = f.stem.Public + f.ending
	}
	n.followers = nil

	files := fileNames{"doc": true, "init": true, "pulumienums": true, "config": n.modules[m].hasConfig}
	for _, r := range m.NamedResources() {
		n.add(r, roleFile, files.take(r.Name))
	}
	for _, f := range m.Functions {
		n.add(f, roleFile, files.take(f.Name))
	}
	n.nameAllFields(m)
}

// nameDerived claims the names that derive from those of the released declarations, or from those of the others.
func (n *names) nameDerived(m *plan.Module, scope *naming.Scope, areReleased bool) {
	for _, r := range ofAge(m.NamedResources(), areReleased) {
		n.nameResource(r, scope)
	}
	for _, o := range ofAge(m.Objects, areReleased) {
		name := n.mainName(o).Public
		n.nameForms(o, name, o, scope)
		if n.formsOf(o).has(valueForm, inputSide) {
			n.derive(o, api.Input, name+"Args", "the argument type", scope)
		}
	}
	for _, e := range ofAge(m.Enums, areReleased) {
		n.nameForms(e, n.enumStem(e), e, scope)
		n.nameMembers(e, scope)
	}
	for _, f := range ofAge(m.Functions, areReleased) {
		n.nameFunction(f, scope)
	}
}

// ofAge returns the declarations that have a released name, or those that have none.
func ofAge[T model.Element](all []T, areReleased bool) []T {
	isOfOtherAge := func(e T) bool { return model.DeclOf(e).HasReleasedName() != areReleased }
	return slices.DeleteFunc(slices.Clone(all), isOfOtherAge)
}

func (n *names) nameVariables(scope *naming.Scope) {
	names := make([]string, len(n.pkg.Config))
	n.table.Add(n.pkg, api.Config, "", "").Members = names
	for i, variable := range n.pkg.Config {
		names[i] = "Get" + exported(variable, variable.Name, n.report)
		n.ledger.Class(n.pkg, api.Config).Restore(&names[i], variable)
		scope.Ask(&names[i], variable, variable.Name, rankFunction)
	}
}

func (n *names) nameResource(r *model.Resource, scope *naming.Scope) {
	name := n.mainName(r).Public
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
	if n.liftsResult(f) {
		stem = unexported(stem)
	}
	n.derive(f, api.Result, stem+"Result", "the result type", scope)
	forms := n.formsFor(f)
	forms.add(valueForm, outputSide)
	// A function that returns a named type declares a copy of it, which gets the same forms.
	if f.Receiver == nil && !f.Reply.Inline && n.pkg.Owns(&f.Reply.Decl) {
		for _, form := range n.formsOf(f.Reply).list {
			forms.add(form.suffix, outputSide)
		}
	}
	n.nameForms(f, stem+"Result", naming.Part("the result type", f), scope)
}

// argsName names the struct of a function's inputs. If the inputs are separate parameters, the struct is unexported,
// and has an ending that no other unexported struct has.
func argsName(f *model.Function, stem string) string {
	if f.MultiArgument && f.Receiver == nil {
		return unexported(stem) + "Params"
	}
	return stem + "Args"
}

// nameForms enters the stem of each form, which is its name without Input or Output. Warnings speak of the subject.
func (n *names) nameForms(of model.Element, stem string, subject model.Element, scope *naming.Scope) {
	for _, form := range n.formsOf(of).list {
		name := n.add(of, formRole(form.suffix), stem+form.suffix)
		part := naming.Part("an Input or Output type", subject)
		claim := naming.NewClaim(&name.Public, part, name.Public, n.derivedRank(of))
		claim.Family = form.family
		if n.ledger != nil {
			claim = n.keepForm(claim, name, form, scope)
		}
		scope.Want(claim)
	}
}

// family returns all the names that a form with a given stem declares.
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

// derive claims a name that is made from an element's own name. A warning refers to the name by its label.
func (n *names) derive(of model.Element, role api.Role, wanted, label string, scope *naming.Scope) {
	name := n.add(of, role, wanted)
	claim := naming.NewClaim(&name.Public, naming.Part(label, of), wanted, n.derivedRank(of))
	if role == api.Get && n.pkg.Released != nil {
		// Under a lock a released function keeps the name GetX, which is the usual fate of a resource's namesake.
		claim.Alternatives = []string{wanted + "Resource"}
	}
	scope.Want(n.ledger.Keep(claim, of, role))
}

// exported is like exportedName, but warns if the result is not the name that a reader would expect.
func exported(of model.Element, text string, report *diag.Report) string {
	name, isExact := exportedName(text)
	if !isExact {
		naming.WarnRenamed(report, of, name, "Go cannot export the name "+text)
	}
	return name
}

// fileNames holds the names of a folder's files, in lower case and without ".go".
// They are not part of the API, so a clash needs no warning.
type fileNames naming.Set

// take returns a free name for the file of a declaration.
func (f fileNames) take(declared string) string {
	name, _ := exportedName(declared)
	stem := naming.Free(fileStem(name), func(stem string) bool {
		stem = strings.ToLower(stem)
		return f[stem] || strings.TrimRight(stem, "0123456789") == "pulumitypes"
	})
	f[strings.ToLower(stem)] = true
	return stem + ".go"
}
