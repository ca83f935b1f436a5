package nodejs

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file is a source file. Spelling a name from elsewhere records its import, so there is no list to keep.
type file struct {
	plan.Unit
	path string
	// hides reports whether a declaration in the file would hide an import of that name.
	hides func(name string) bool
	// imports maps each local name to what it stands for.
	imports map[string]imported
	// types holds those that have been spelled.
	types map[typeKey]*api.Type
}

// imported is an export of a module, or the whole module if member is "".
type imported struct{ specifier, member string }

func newFile(path string) *file {
	return &file{path: path, hides: func(string) bool { return false }, imports: map[string]imported{}, types: map[typeKey]*api.Type{}}
}

// start notes the names that the file declares, and adds the imports that it needs. No declaration may hide those.
func (f *file) start(declared ...string) {
	f.hides = func(name string) bool { return slices.Contains(declared, name) }
	f.importPulumi()
	f.importUtilities()
}

func (f *file) importPulumi() { f.imports["pulumi"] = imported{specifier: pulumiPackage} }

func (f *file) importUtilities() {
	f.imports["utilities"] = imported{specifier: relativeImport(f.path, "utilities")}
}

// use returns the local name of an import, which is the wanted one if that is free.
func (f *file) use(wanted string, what imported) string {
	local := naming.Free(wanted, func(name string) bool {
		holder, held := f.imports[name]
		return held && holder != what || f.hides(name) || name == globalObject
	})
	f.imports[local] = what
	return local
}

// exportsObject spells what the file's importers get, which under esbuild is not "exports".
func (f *file) exportsObject() string {
	if f.hides("module") {
		return "require(" + printer.Quote("./"+strings.TrimSuffix(path.Base(f.path), ".ts")) + ")"
	}
	return "module.exports"
}

// useTypes returns the local name of types/input, types/output or types/enums.
func (f *file) useTypes(wanted, target string) string {
	return f.use(wanted, imported{specifier: relativeImport(f.path, "types/"+target)})
}

// importLines needs no "import type": the compiler drops an import that only types use.
func (f *file) importLines() []string {
	lines := make([]string, 0, len(f.imports))
	for _, local := range slices.SortedFunc(maps.Keys(f.imports), f.importOrder) {
		what := f.imports[local]
		binding := "* as " + local
		if what.member != "" {
			binding = "{ " + printer.Rename(what.member, local) + " }"
		}
		lines = append(lines, "import "+binding+" from "+printer.Quote(what.specifier)+";")
	}
	return lines
}

// importOrder puts packages before the SDK's own files.
func (f *file) importOrder(a, b string) int {
	key := func(local string) []string {
		specifier := f.imports[local].specifier
		if specifier[0] == '.' {
			return []string{"own", specifier, local}
		}
		return []string{"", specifier, local}
	}
	return slices.Compare(key(a), key(b))
}
