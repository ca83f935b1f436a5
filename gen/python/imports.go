package python

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file is the part of a source file's plan that all kinds of file share. Referring to a name from another file
// records its import, so the imports cannot be out of step with the code.
//
// Python does not evaluate annotations on import, and no file needs another's classes until Pulumi's runtime reads
// those annotations. So a file imports only its own module's files of types at once, and all others on first use.
// No import can then be cyclic, and using one module loads no other.
type file struct {
	plan.Unit
	module       *moduleNames
	descriptions markup.Resolver
	runtime      plan.Runtime
	// exports are the names in __all__.
	exports []*naming.Name
	// declared has the names at the top level of the file, which would hide an import.
	declared naming.Set

	usesPulumi, usesUtilities bool
	// typeChecking is how the file spells TYPE_CHECKING, or "" if it has no need to.
	typeChecking string
	// typeError is how the file spells TypeError, or "" if none of its functions has a gap.
	typeError string
	// words are the standard names that the file imports one by one.
	words naming.Set
	// aliased are the standard modules that the file imports whole, because something hides one of their names.
	aliased naming.Set
	// imports maps each local name to the module of an SDK that it stands for.
	imports map[string]imported
	// types caches the types of fields, since many fields have the same type.
	types map[typeKey]*api.Type
}

type imported struct {
	loader loader
	// target is the stem of a sibling, or the full name of any other module.
	target string
}

// loader is the function in _utilities that imports a module.
type loader string

const (
	// sibling is for a file in the same folder, which an ordinary statement imports.
	sibling loader = ""
	lazy    loader = "lazy_import"
	// external is for code that this run does not write, which is another SDK or an overlay.
	external loader = "external_import"
)

// standardWords gives the module of each standard name that generated code uses.
var standardWords = func() map[string]string {
	modules := map[string]string{}
	for module, words := range map[string]string{
		"builtins":          "bool dict float int list str property staticmethod super DeprecationWarning TypeError",
		"collections.abc":   "Awaitable Generator Mapping Sequence",
		"enum":              "Enum",
		"types":             "ModuleType",
		"typing":            "Any Literal TYPE_CHECKING TypedDict overload",
		"typing_extensions": "NotRequired",
	} {
		for word := range strings.FieldsSeq(words) {
			modules[word] = module
		}
	}
	return modules
}()

func (p *planner) newFile(m *plan.Module) *file {
	return &file{
		module:       p.modules[m],
		descriptions: p.sdk.Descriptions,
		runtime:      p.runtime,
		declared:     naming.Set{},
		usesPulumi:   true,
		words:        naming.Set{},
		aliased:      naming.Set{"typing": sourceSyntax(p.runtime) == olderSyntax},
		imports:      map[string]imported{},
		types:        map[typeKey]*api.Type{},
	}
}

// setExports sets __all__. It must be called before any type is made.
func (f *file) setExports(exports []*naming.Name) {
	f.exports = exports
	for _, name := range exports {
		f.declared[name.Local] = true
	}
}

// useTypeChecking records that a type checker must see more of the file than runs on import.
func (f *file) useTypeChecking() {
	f.usesUtilities = true
	f.typeChecking = f.importWord("TYPE_CHECKING", false)
}

// importWord spells a standard name. It goes through the name's module if the file or a class member hides the name.
func (f *file) importWord(word string, isHiddenByMember bool) string {
	if !isHiddenByMember && !f.declared[word] {
		f.words[word] = true
		return word
	}
	f.aliased[standardWords[word]] = true
	return standardAlias(standardWords[word]) + "." + word
}

func standardAlias(module string) string { return "_" + strings.TrimPrefix(module, "collections.") }

// importModule records an import and returns its local name, which is made from a dotted label and starts with "_".
func (f *file) importModule(module imported, label string) string {
	label = strings.ReplaceAll(label, "._", "_")
	label = strings.ReplaceAll(label, ".", "_")
	local := naming.Free("_"+strings.TrimLeft(label, "_"), func(name string) bool {
		existing, exists := f.imports[name]
		return exists && existing != module || f.declared[name] || fileWords[name]
	})
	f.imports[local] = module
	if module.loader != sibling {
		f.useTypeChecking()
	}
	return local
}

// compareNames orders names as isort does: constants, then classes, then the rest.
func compareNames(a, b string) int {
	group := func(name string) int {
		switch {
		case name[0] < 'A' || name[0] > 'Z':
			return 2
		case len(name) > 1 && !strings.ContainsFunc(name, unicode.IsLower):
			return 0
		default:
			return 1
		}
	}
	return cmp.Or(cmp.Compare(group(a), group(b)), cmp.Compare(a, b))
}
