package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const typesIndex = "types/index.ts"

var reservedFiles = naming.Words("index node_modules")

// jsonFiles are the stems of the SDK's JSON files. Node.js loads such a file in place of a folder of the same name.
var jsonFiles = naming.Words("package tsconfig")

// mapModule applies the option moduleToPackage to a module of the schema.
func (n *names) mapModule(module string) string {
	return cmp.Or(n.options.ModuleToPackage[module], module)
}

// placeModules sorts the package's declarations and its overlays into folders.
func (n *names) placeModules(overlays []string) {
	n.tree = plan.NewTree(n.pkg, func(module string) string { return strings.ToLower(n.mapModule(module)) })
	if len(n.pkg.Config) > 0 && !n.options.IsKubernetes() {
		config := n.tree.Add("config", n.pkg.Config[0])
		n.module(config).hasConfig = true
	}
	for _, overlay := range overlays {
		n.placeOverlay(overlay)
	}
	n.placeArgumentModules()
}

// placeOverlay makes the index of a hand-written source file's folder export that file.
// It passes over tests, files such as x.d.ts, the SDK's fixed files, and folders that the SDK would spell otherwise.
func (n *names) placeOverlay(filePath string) {
	folder, base := path.Split(filePath)
	topFolder, _, _ := strings.Cut(folder, "/")
	stem, isTypeScript := strings.CutSuffix(base, ".ts")
	isSource := isTypeScript && !strings.Contains(stem, ".") && topFolder != "tests"
	isReserved := reservedFiles[stem] || filePath == "utilities.ts" || topFolder == "types"
	if !isSource || isReserved {
		return
	}
	m := n.tree.Add(folder, n.pkg)
	if m.Path == strings.TrimSuffix(folder, "/") {
		module := n.module(m)
		module.overlays = append(module.overlays, stem)
	}
}

// placeArgumentModules keeps some exports that Pulumi's SDKs have. They export the module of each object type
// that the Output form of a function takes, even if the module is empty or the type is another package's.
func (n *names) placeArgumentModules() {
	seen := map[*model.Object]bool{}
	var place func(*model.Type)
	place = func(t *model.Type) {
		o := t.Object
		if o == nil || seen[o] {
			return
		}
		seen[o] = true
		module := n.module(n.tree.Add(o.Module, n.pkg))
		module.isKeptEmpty = module.isKeptEmpty || n.pkg.Selects(&o.Decl)
		for _, property := range o.Properties {
			property.Type.Leaves(place)
		}
	}
	for _, function := range n.pkg.AllFunctions() {
		if function.HasOutputForm() && !function.Overlay {
			for _, param := range function.Params() {
				param.Type.Leaves(place)
			}
		}
	}
}

// needsFolder is false for a module that has only object types, since those are declared under types/.
func (n *names) needsFolder(m *plan.Module) bool {
	return n.modules[m] != nil || len(m.NamedResources())+len(m.Functions)+len(m.Enums) > 0 ||
		slices.ContainsFunc(m.Children, n.needsFolder)
}

func (p *planner) hasIndex(m *plan.Module) bool {
	module := p.modules[m]
	return m.Parent == nil || module.hasConfig || module.isKeptEmpty || len(module.overlays) > 0 ||
		slices.ContainsFunc(m.Enums, p.declaresEnum) ||
		len(plan.Emitted(p.pkg, m.NamedResources())) > 0 || len(plan.Emitted(p.pkg, m.Functions)) > 0 ||
		slices.ContainsFunc(m.Children, p.hasIndex)
}

// hasTypes reports whether the SDK has the folder types/.
func (p *planner) hasTypes() bool {
	return plan.SelectsAny(p.pkg, p.pkg.Objects) || plan.SelectsAny(p.pkg, p.pkg.Enums)
}

// declaresType reports whether the files under types/ declare an object type or an enum. They declare even an
// overlay, if generated code uses it, because no hand-written file could add a declaration to those files.
func (n *names) declaresType(decl *model.Decl, use model.Use) bool {
	return n.pkg.Emits(decl) || n.pkg.Selects(decl) && use != 0
}

// fileStem returns the name that the file of a resource or a function wants. A name that one of the SDK's fixed
// files has gets "_" after it. Pulumi's generators do the same, so there is no warning.
func (n *names) fileStem(decl *model.Decl) string {
	stem := valueName(decl.Name)
	reserved := n.reservedIn(n.tree.Of(decl))
	if stem == "index" || stem == "vars" && len(n.pkg.Config) > 0 || reserved[stem] {
		return stem + "_"
	}
	return stem
}

// reservedIn returns the SDK's fixed files and folders in a module's folder, besides the index.
func (n *names) reservedIn(m *plan.Module) naming.Set {
	if m.Parent != nil {
		return nil
	}
	return naming.Set{"utilities": true, "types": len(n.pkg.Objects)+len(n.pkg.Enums) > 0}
}

// pathOf returns the path of the file of a resource or a function, without its ending.
func (n *names) pathOf(of model.Element) string {
	module := n.moduleOf(model.DeclOf(of))
	return path.Join(module.folder, n.table.Public(of, roleFile))
}
