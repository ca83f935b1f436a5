package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"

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

	modules   map[*plan.Module]*moduleNames
	resources map[*model.Resource]*resourceNames
	functions map[*model.Function]*functionNames
	enums     map[*model.Enum]*enumNames
	variables map[*model.Property]*string
	objects   objectNames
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

type resourceNames struct{ file, class, args, state string }

// declared returns the name that the class has in its own file.
func (r *resourceNames) declared() string {
	return naming.Free(r.class, func(name string) bool { return name == globalObject })
}

type functionNames struct{ file, call, outputCall, args, outputArgs, result string }

// enumNames differ when something else in the module has the enum's name.
type enumNames struct{ declared, exported string }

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
		modules:   map[*plan.Module]*moduleNames{},
		resources: map[*model.Resource]*resourceNames{},
		functions: map[*model.Function]*functionNames{},
		enums:     map[*model.Enum]*enumNames{},
		variables: map[*model.Property]*string{},
	}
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
	reservedHere := n.ownNames(m)
	files := naming.NewFolderScope(n.report, reservedFiles, reservedHere)
	exports := naming.NewScope(n.report, keywords, fileWords, reservedHere)
	for _, child := range slices.DeleteFunc(slices.Clone(m.Children), n.holdsOnlyObjects) {
		files.Want(naming.Claim{Name: &n.module(child).segment, For: child, Spelling: child.Name()})
		exports.Want(naming.Claim{Name: &n.module(child).export, For: child, Spelling: child.Name()})
	}
	for _, r := range m.Resources {
		n.nameResource(r, files, exports)
	}
	for _, f := range m.Functions {
		n.nameFunction(f, files, exports)
	}
	n.nameEnums(m, exports)
	if own.hasConfig {
		n.nameVariables(exports)
	}
	files.Settle()
	exports.Settle()
	for _, child := range m.Children {
		c := n.module(child)
		c.folder, c.access = path.Join(own.folder, c.segment), printer.Qualify(own.access, c.export)
	}
}

// holdsOnlyObjects reports whether a module needs no folder, since object types live in types/.
func (n *names) holdsOnlyObjects(m *plan.Module) bool {
	return n.modules[m] == nil && len(m.Resources)+len(m.Functions)+len(m.Enums) == 0 &&
		!slices.ContainsFunc(m.Children, func(child *plan.Module) bool { return !n.holdsOnlyObjects(child) })
}

func (n *names) nameResource(r *model.Resource, files, exports *naming.Scope) {
	class := typeName(r.Name)
	names := &resourceNames{file: n.fileName(&r.Decl), class: class, args: class + "Args", state: class + "State"}
	n.resources[r] = names
	files.Want(naming.NewClaim(&names.file, r, r.Name, rankDeclared))
	exports.Want(naming.NewClaim(&names.class, r, r.Name, rankDeclared))
	exports.Want(naming.NewClaim(&names.args, naming.Part("the argument type", r), r.Name, rankDerived))
	if r.State != nil {
		exports.Want(naming.NewClaim(&names.state, naming.Part("the state type", r), r.Name, rankDerived))
	}
}

func (n *names) nameFunction(f *model.Function, files, exports *naming.Scope) {
	call := valueName(f.Name)
	title := naming.Title(call)
	names := &functionNames{
		file: n.fileName(&f.Decl), call: call, outputCall: call + "Output",
		args: title + "Args", outputArgs: title + "OutputArgs", result: title + "Result",
	}
	n.functions[f] = names
	files.Want(naming.NewClaim(&names.file, f, f.Name, rankDeclared))
	exports.Want(naming.NewClaim(&names.call, f, f.Name, rankDeclared))
	derive := func(name *string, part string, exists bool) {
		if exists {
			exports.Want(naming.NewClaim(name, naming.Part(part, f), f.Name, rankDerived))
		}
	}
	derive(&names.outputCall, "the Output form", f.HasOutputForm())
	derive(&names.args, "the argument type", hasArgs(f))
	derive(&names.outputArgs, "the Output form's argument type", hasOutputArgs(f))
	derive(&names.result, "the result type", f.InlineResult() != nil)
}

func (n *names) nameEnums(m *plan.Module, exports *naming.Scope) {
	declared := naming.NewScope(n.report, fileWords)
	for _, e := range m.Enums {
		n.enums[e] = &enumNames{declared: typeName(e.Name)}
		declared.Want(naming.NewClaim(&n.enums[e].declared, e, e.Name, rankEnum))
	}
	declared.Settle()
	for _, e := range m.Enums {
		n.enums[e].exported = n.enums[e].declared
		exports.Want(naming.NewClaim(&n.enums[e].exported, e, e.Name, rankEnum))
	}
}

func (n *names) nameVariables(exports *naming.Scope) {
	for _, variable := range n.pkg.Config {
		n.variables[variable] = new(identifier(naming.Unhyphenate(variable.Name)))
		if *n.variables[variable] != variable.Name {
			naming.WarnRenamed(n.report, variable, *n.variables[variable], variable.Name+" is no identifier")
		}
		exports.Want(naming.NewClaim(n.variables[variable], variable, variable.Name, rankDeclared))
	}
}

// fileName gives "_" to the name of a file of ours. Pulumi's generators do too, so there is no warning.
func (n *names) fileName(d *model.Decl) string {
	stem := valueName(d.Name)
	if stem == "index" || stem == "vars" && len(n.pkg.Config) > 0 || n.ownNames(n.tree.Of(d))[stem] {
		return stem + "_"
	}
	return stem
}

// ownNames returns what we put in a module's folder ourselves, besides its index.
func (n *names) ownNames(m *plan.Module) naming.Set {
	if m.Parent != nil {
		return nil
	}
	return naming.Set{"utilities": true, "types": len(n.pkg.Objects)+len(n.pkg.Enums) > 0}
}

// npmName returns the name under which the package is installed and imported.
func (n *names) npmName() string {
	return cmp.Or(n.options.PackageName, "@"+cmp.Or(n.pkg.Namespace, "pulumi")+"/"+n.pkg.Name)
}
