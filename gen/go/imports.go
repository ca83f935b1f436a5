package golang

import (
	"cmp"
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const pulumiModule = "github.com/pulumi/pulumi/sdk/v3"

// importSpec is the import of one package.
type importSpec struct {
	path string
	// name is what the importing file calls the package. The import spells the name if isAliased is set.
	name       string
	isAliased  bool
	isStandard bool
}

var (
	importContext = &importSpec{path: "context", isStandard: true}
	importErrors  = &importSpec{path: "errors", isStandard: true}
	importReflect = &importSpec{path: "reflect", isStandard: true}
	importPulumi  = &importSpec{path: pulumiModule + "/go/pulumi"}
	importConfig  = &importSpec{path: pulumiModule + "/go/pulumi/config"}
	importPulumix = &importSpec{path: pulumiModule + "/go/pulumix"}

	// typeLibraries maps the path of each library that a property's type can come from to the library's import.
	typeLibraries = map[string]*importSpec{importPulumi.path: importPulumi, importPulumix.path: importPulumix}
)

func (spec *importSpec) String() string {
	if spec.isAliased {
		return spec.name + " " + printer.Quote(spec.path)
	}
	return printer.Quote(spec.path)
}

// need records imports that the file uses.
func (f *sourceFile) need(imports ...*importSpec) {
	for _, spec := range imports {
		f.needFor(spec, nil)
	}
}

// needFor records an import, which may be nil, along with the part of the schema that causes it.
func (f *sourceFile) needFor(spec *importSpec, cause model.Element) {
	if _, isKnown := f.imports[spec]; spec != nil && !isKnown {
		f.imports[spec] = cause
	}
}

// needImportsOf records the imports of a type that was not made by this file's planner.
func (fp filePlanner) needImportsOf(t *api.Type) {
	t.Refs(func(ref *api.Ref) {
		if ref.Of != nil {
			spec := fp.importOf(model.DeclOf(ref.Of))
			fp.file.needFor(spec, ref.Of)
		} else {
			fp.file.need(typeLibraries[ref.Package])
		}
	})
}

func compareImports(a, b *importSpec) int {
	return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.name, b.name))
}

// importOf returns the import that gives access to a declaration, or nil if the declaration is in this package.
func (g *goPackage) importOf(d *model.Decl) *importSpec {
	if module := g.NamesOf(d).moduleOf(d); module != g.module {
		return g.moduleImports[module]
	}
	if piece := g.pieceOf[d]; g.piece != nil && piece != g.piece {
		return piece.importSpec
	}
	return nil
}

// nameImports gives each module of a package the name under which every file imports it. The names do not depend on
// which modules are used, so a subset of an SDK spells its types as the whole SDK does.
func (p *planner) nameImports(owner *names) {
	modulesNamed := map[string]int{}
	for _, module := range owner.modules {
		modulesNamed[module.packageName]++
	}
	for m := range owner.tree.All() {
		module := owner.modules[m]
		importPath := path.Join(owner.layout.importPath, module.folder)
		alias := cmp.Or(p.options.PackageImportAliases[importPath], owner.options.PackageImportAliases[importPath])
		// A name in lower case cannot clash with anything that the SDK declares.
		name := strings.ToLower(cmp.Or(alias, module.packageName))
		name = packageName(name)
		isAmbiguous := alias == "" && modulesNamed[module.packageName] > 1 && m.Parent != nil
		if isAmbiguous || p.isReserved(name) {
			parent := path.Base(path.Dir(importPath))
			name = packageName(strings.ToLower(parent) + name)
		}
		name = naming.Free(name, p.isReserved)
		isAliased := alias != "" || name != module.packageName
		p.moduleImports[module] = &importSpec{path: importPath, name: name, isAliased: isAliased}
		p.importNames[name] = true
	}
}

// isReserved reports whether a lower-case name already has a meaning in the SDK's files.
func (p *planner) isReserved(name string) bool {
	return keywords[name] || namesInGeneratedCode[name] || p.importNames[name]
}
