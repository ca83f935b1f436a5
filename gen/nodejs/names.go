package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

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
	report  *diag.Report
	tree    *plan.Tree

	table          naming.Table
	modules        map[*plan.Module]*moduleNames
	objects        objectNames
	reservedInRoot naming.Set
	// unlifted returns the outputs that are an OutputInstance; see [cycles].
	unlifted func() map[*model.Property]bool
}

type moduleNames struct {
	// segment is the module's own folder, and export its name in its parent.
	segment, export string
	// folder and access lead to it from the root, on disk and in code.
	folder, access string
	overlays       []string
	hasConfig      bool
	// exported is set if the module is to be there even when it is empty.
	exported bool
}

// The roles that only this language has.
const (
	// roleFile is the stem of the file that holds a resource or a function.
	roleFile       api.Role = "file"
	roleIsInstance api.Role = "isInstance"
)

// The order in which claims to one name are heard.
const (
	rankModule = iota
	rankDeclared
	rankEnum
	rankDerived
	rankUnused
)

var reservedFiles = naming.Words("index node_modules")

func newNames(pkg *model.Package, overlays []string, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report,
		table: naming.Table{}, modules: map[*plan.Module]*moduleNames{},
		reservedInRoot: naming.Set{"utilities": true, "types": len(pkg.Objects)+len(pkg.Enums) > 0},
	}
	n.unlifted = sync.OnceValue(func() map[*model.Property]bool { return unliftedOutputs(pkg) })
	n.tree = plan.NewTree(pkg, func(module string) string { return strings.ToLower(n.mapModule(module)) })
	if len(pkg.Config) > 0 && !n.options.isKubernetes() {
		n.module(n.tree.Add("config", pkg.Config[0])).hasConfig = true
	}
	for _, overlay := range overlays {
		n.placeOverlay(overlay)
	}
	n.placeArgumentModules()
	for m := range n.tree.All() {
		n.nameModule(m)
	}
	n.nameObjects()
	return n
}

func (n *names) mapModule(module string) string {
	return cmp.Or(n.options.ModuleToPackage[module], module)
}

func (n *names) module(m *plan.Module) *moduleNames {
	if n.modules[m] == nil {
		n.modules[m] = &moduleNames{segment: m.Name(), export: namespaceName(m.Name())}
	}
	return n.modules[m]
}

func (n *names) moduleOf(d *model.Decl) *moduleNames { return n.modules[n.tree.Of(d)] }

// placeOverlay has a hand-written source file exported by the module of its folder.
func (n *names) placeOverlay(file string) {
	folder, base := path.Split(file)
	top, _, _ := strings.Cut(folder, "/")
	stem, isSource := strings.CutSuffix(base, ".ts")
	if !isSource || strings.Contains(stem, ".") || reservedFiles[stem] || file == "utilities.ts" || top == "types" || top == "tests" {
		return
	}
	if m := n.tree.Add(folder, n.pkg); m.Path == strings.TrimSuffix(folder, "/") {
		n.module(m).overlays = append(n.module(m).overlays, stem)
	}
}

// placeArgumentModules keeps an export that Pulumi's SDKs have: the module of each object type
// that the Output form of a function takes, even if the type is another package's.
func (n *names) placeArgumentModules() {
	seen := map[*model.Object]bool{}
	var place func(*model.Type)
	place = func(t *model.Type) {
		if o := t.Object; o != nil && !seen[o] {
			seen[o] = true
			module := n.module(n.tree.Add(o.Module, n.pkg))
			module.exported = module.exported || n.pkg.Selects(&o.Decl)
			for _, property := range o.Properties {
				property.Type.Leaves(place)
			}
		}
	}
	for _, f := range n.pkg.AllFunctions() {
		for _, param := range f.Params() {
			if f.HasOutputForm() && !f.Overlay {
				param.Type.Leaves(place)
			}
		}
	}
}

// nameModule names what a module holds. Its parent has named the module itself.
func (n *names) nameModule(m *plan.Module) {
	own := n.module(m)
	if m.Parent == nil {
		own.export = ""
	}
	reservedHere := n.reservedIn(m)
	files := naming.NewFolderScope(n.report, reservedFiles, reservedHere)
	exports := naming.NewScope(n.report, keywords, fileWords, reservedHere)
	for _, child := range slices.DeleteFunc(slices.Clone(m.Children), n.holdsOnlyObjects) {
		files.Want(naming.Claim{Name: &n.module(child).segment, For: child, Spelling: child.Name()})
		exports.Want(naming.Claim{Name: &n.module(child).export, For: child, Spelling: child.Name()})
	}
	for _, r := range m.Resources {
		n.nameResource(r, own.access, files, exports)
	}
	for _, f := range m.Functions {
		n.nameFunction(f, own.access, files, exports)
	}
	n.nameEnums(m, exports)
	if own.hasConfig {
		n.nameVariables(own.access, exports)
	}
	files.Settle()
	exports.Settle()
	for _, r := range m.Resources {
		n.nameClass(r)
	}
	for _, child := range m.Children {
		c := n.module(child)
		c.folder, c.access = path.Join(own.folder, c.segment), api.Qualify(own.access, c.export)
	}
}

// holdsOnlyObjects reports whether a module needs no folder, since object types live in types/.
func (n *names) holdsOnlyObjects(m *plan.Module) bool {
	return n.modules[m] == nil && len(m.Resources)+len(m.Functions)+len(m.Enums) == 0 &&
		!slices.ContainsFunc(m.Children, func(child *plan.Module) bool { return !n.holdsOnlyObjects(child) })
}

func (n *names) nameResource(r *model.Resource, module string, files, exports *naming.Scope) {
	class := typeName(r.Name)
	files.Want(naming.NewClaim(&n.table.Add(r, roleFile, module, n.fileName(&r.Decl)).Public, r, r.Name, rankDeclared))
	exports.Want(naming.NewClaim(&n.table.Add(r, api.Resource, module, class).Public, r, r.Name, rankDeclared))
	args := n.table.Add(r, api.Args, module, class+"Args")
	exports.Want(naming.NewClaim(&args.Public, naming.Part("the argument type", r), r.Name, rankDerived))
	if state := n.table.Add(r, api.State, module, class+"State"); r.State != nil {
		exports.Want(naming.NewClaim(&state.Public, naming.Part("the state type", r), r.Name, rankDerived))
	}
}

func (n *names) nameFunction(f *model.Function, module string, files, exports *naming.Scope) {
	call := valueName(f.Name)
	files.Want(naming.NewClaim(&n.table.Add(f, roleFile, module, n.fileName(&f.Decl)).Public, f, f.Name, rankDeclared))
	exports.Want(naming.NewClaim(&n.table.Add(f, api.Call, module, call).Public, f, f.Name, rankDeclared))
	derive := func(role api.Role, wanted, part string, exists bool) {
		if name := n.table.Add(f, role, module, wanted); exists {
			exports.Want(naming.NewClaim(&name.Public, naming.Part(part, f), f.Name, rankDerived))
		}
	}
	title := naming.Title(call)
	derive(api.OutputCall, call+"Output", "the Output form", f.HasOutputForm())
	derive(api.Args, title+"Args", "the argument type", hasArgs(f))
	derive(api.OutputArgs, title+"OutputArgs", "the Output form's argument type", hasOutputArgs(f))
	derive(api.Result, title+"Result", "the result type", f.InlineResult() != nil)
}

// nameEnums gives each a name in its file, and asks that the module export it under the same one.
func (n *names) nameEnums(m *plan.Module, exports *naming.Scope) {
	declared := naming.NewScope(n.report, fileWords)
	for _, e := range m.Enums {
		name := n.table.Add(e, api.Enum, n.modules[m].access, "")
		name.Local = typeName(e.Name)
		declared.Want(naming.NewClaim(&name.Local, e, e.Name, rankEnum))
	}
	declared.Settle()
	for _, e := range m.Enums {
		name := n.table.Get(e, api.Enum)
		report := diag.Discard()
		name.Public = name.Local
		exports.Want(naming.NewClaim(&name.Public, e, e.Name, rankEnum))
		if n.declaresType(&e.Decl, e.Use) {
			report = n.report
		}
		name.Members = naming.SettleMembers(e, report, func(text string) string { return memberName(typeName(e.Name), text) })
	}
}

// memberName puts the enum's name before a member that would start with "_".
func memberName(enumName, text string) string {
	name := naming.Title(identifier(text))
	if strings.HasPrefix(name, "_") {
		name = enumName + name
	}
	return naming.SqueezeUnderscores(name)
}

func (n *names) nameVariables(module string, exports *naming.Scope) {
	names := make([]string, len(n.pkg.Config))
	n.table.Add(n.pkg, api.Config, module, "").Members = names
	for i, variable := range n.pkg.Config {
		names[i] = identifier(naming.Unhyphenate(variable.Name))
		if names[i] != variable.Name {
			naming.WarnRenamed(n.report, variable, names[i], variable.Name+" is no identifier")
		}
		exports.Want(naming.NewClaim(&names[i], variable, variable.Name, rankDeclared))
	}
}

// fileName gives "_" to the name of a file of ours. Pulumi's generators do too, so there is no warning.
func (n *names) fileName(d *model.Decl) string {
	stem := valueName(d.Name)
	if stem == "index" || stem == "vars" && len(n.pkg.Config) > 0 || n.reservedIn(n.tree.Of(d))[stem] {
		return stem + "_"
	}
	return stem
}

// reservedIn returns what we put in a module's folder ourselves, besides its index.
func (n *names) reservedIn(m *plan.Module) naming.Set {
	if m.Parent != nil {
		return nil
	}
	return n.reservedInRoot
}

// pathOf returns the file of a resource or a function, without its ending.
func (n *names) pathOf(of model.Element) string {
	return path.Join(n.moduleOf(model.DeclOf(of)).folder, n.table.Public(of, roleFile))
}

// declaresType is true even of an overlay that generated code uses, because no hand-written file
// could add it to the files under types/.
func (n *names) declaresType(d *model.Decl, use model.Use) bool {
	return n.pkg.Emits(d) || n.pkg.Selects(d) && use != 0
}

// npmName returns the name under which the package is installed and imported.
func (n *names) npmName() string {
	return cmp.Or(n.options.PackageName, "@"+cmp.Or(n.pkg.Namespace, "pulumi")+"/"+n.pkg.Name)
}

func (n *names) publicNames(of model.Element, roles ...api.Role) []string {
	names := make([]string, len(roles))
	for i, role := range roles {
		names[i] = n.table.Public(of, role)
	}
	return names
}
