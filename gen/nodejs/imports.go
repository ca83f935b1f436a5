package nodejs

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// file is the part of a source file's plan that all kinds of file share. Referring to a name from another file
// records its import, so the imports cannot be out of step with the code.
type file struct {
	plan.Unit
	path         string
	form         form
	descriptions markup.Resolver
	// hides reports whether a declaration in the file would hide an import of that name.
	hides func(name string) bool
	// imports maps each local name to what it stands for.
	imports map[string]imported
	// types caches the types of fields, since many fields have the same type.
	types map[typeKey]*api.Type
}

// imported is a whole module, or the class of a resource.
type imported struct {
	specifier string
	// isLoaded is set if code uses the import, and not only types.
	isLoaded bool
	// class and resource are set only for the import of a class.
	class    string
	resource *model.Resource
}

func (p *planner) newFile(path string) *file {
	return &file{
		path:         path,
		descriptions: p.sdk.Descriptions,
		hides:        func(string) bool { return false },
		imports:      map[string]imported{},
		types:        map[typeKey]*api.Type{},
	}
}

// start records the names that the file will declare, and imports the runtime and the utilities.
// It must be called before any type is made.
func (f *file) start(declared ...string) {
	f.hides = func(name string) bool { return slices.Contains(declared, name) }
	f.importPulumi()
	f.importUtilities()
}

func (f *file) importPulumi() {
	f.imports["pulumi"] = imported{specifier: pulumiPackage, isLoaded: true}
}

func (f *file) importUtilities() {
	f.imports["utilities"] = imported{specifier: relativeImport(f.path, "utilities"), isLoaded: true}
}

// importAs records an import and returns its local name, which is the wanted name unless that is taken.
func (f *file) importAs(wanted string, target imported) string {
	local := naming.Free(wanted, func(name string) bool {
		existing, exists := f.imports[name]
		return exists && existing != target || f.hides(name) || name == globalObject
	})
	f.imports[local] = target
	return local
}

// importTypes imports types/input, types/output or types/enums, and returns its local name.
func (f *file) importTypes(wanted, stem string) string {
	return f.importAs(wanted, imported{specifier: relativeImport(f.path, "types/"+stem)})
}

// sortedImports returns the local names of the imports, with packages before the SDK's own files.
func (f *file) sortedImports() []string {
	sortKey := func(local string) []string {
		specifier := f.imports[local].specifier
		if specifier[0] == '.' {
			return []string{"own", specifier, local}
		}
		return []string{"", specifier, local}
	}
	compare := func(a, b string) int { return slices.Compare(sortKey(a), sortKey(b)) }
	return slices.SortedFunc(maps.Keys(f.imports), compare)
}

// isImportedAs reports whether the file spells a name through the import with some local name.
func isImportedAs(ref *api.Ref, local string) bool {
	start, _, _ := strings.Cut(cmp.Or(ref.Local, ref.Qualifier), ".")
	return start == local
}

// relativeImport returns the specifier by which the file at the path from imports another path in the SDK.
func relativeImport(from, target string) string {
	folders := strings.Split(from, "/")
	folders = folders[:len(folders)-1]
	steps := strings.Split(target, "/")
	for len(folders) > 0 && len(steps) > 1 && folders[0] == steps[0] {
		folders = folders[1:]
		steps = steps[1:]
	}
	return cmp.Or(strings.Repeat("../", len(folders)), "./") + strings.Join(steps, "/")
}

// specifierOf returns the name by which another package is imported. As in Pulumi's SDKs, this may differ from the
// name that the package is published under. package.json then has an alias from one name to the other.
func (p *planner) specifierOf(other *names) string {
	return cmp.Or(p.options.ProviderNameToModuleName[other.pkg.Name], "@pulumi/"+other.pkg.Name)
}
