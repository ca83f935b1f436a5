package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file is a source file. Spelling a name from elsewhere records its import, so there is no list to keep.
//
// Annotations are not evaluated on import, and no file needs another's classes until the runtime
// reads them. So only the type files of a file's own module are imported at once: nothing can be
// cyclic, and using one module loads no other.
type file struct {
	plan.Unit
	module *moduleNames
	// all is what the file offers, and declared has its private names too.
	all      []*naming.Name
	declared naming.Set

	usesPulumi, usesUtilities bool
	// typeChecking is how the file spells TYPE_CHECKING, if it does.
	typeChecking string
	// words are the standard names in use, and aliased the standard modules that stand in for hidden ones.
	words, aliased naming.Set
	// imports maps each local name to the module that it stands for.
	imports map[string]imported
	// types holds those that have been spelled.
	types map[typeKey]*api.Type
}

type imported struct {
	how loading
	// target is the name of a sibling, and the full name of any other module.
	target string
}

// loading is the way in which a module is imported. For all but a sibling, it is the helper that does it.
type loading string

const (
	sibling loading = ""
	lazy    loading = "lazy_import"
	// external is for code that we do not write: another SDK, or an overlay.
	external loading = "external_import"
)

// standardWords gives the module of each standard name that generated code uses.
var standardWords = map[string]string{
	"bool": "builtins", "dict": "builtins", "float": "builtins", "int": "builtins", "list": "builtins", "str": "builtins",
	"property": "builtins", "staticmethod": "builtins", "super": "builtins",
	"Awaitable": "collections.abc", "Generator": "collections.abc", "Mapping": "collections.abc", "Sequence": "collections.abc",
	"Any": "typing", "Literal": "typing", "TYPE_CHECKING": "typing", "TypedDict": "typing", "overload": "typing",
	"NotRequired": "typing_extensions", "Enum": "enum", "ModuleType": "types",
}

func newFile(module *moduleNames, runtime plan.Runtime) *file {
	f := &file{
		module: module, usesPulumi: true, types: map[typeKey]*api.Type{},
		declared: naming.Set{}, words: naming.Set{}, aliased: naming.Set{}, imports: map[string]imported{},
	}
	f.aliased["typing"] = sourceSyntax(runtime) == olderSyntax
	return f
}

// offer sets __all__. It must come before anything is spelled.
func (f *file) offer(names []*naming.Name) {
	f.all = names
	for _, n := range names {
		f.declared[n.Local] = true
	}
}

// offerTypes is [file.offer] for a file whose classes are declared on first use.
func (f *file) offerTypes(names []*naming.Name) {
	f.offer(names)
	f.defers()
}

// defers records that a type checker sees more of the file than runs on import.
func (f *file) defers() { f.usesUtilities, f.typeChecking = true, f.word("TYPE_CHECKING", false) }

// word spells a standard name, by way of its module if the file or a member of a class hides it.
func (f *file) word(word string, isHiddenByMember bool) string {
	if !isHiddenByMember && !f.declared[word] {
		f.words[word] = true
		return word
	}
	f.aliased[standardWords[word]] = true
	return standardAlias(standardWords[word]) + "." + word
}

func standardAlias(module string) string { return "_" + strings.TrimPrefix(module, "collections.") }

// use returns the local name of a module, which is made from its parts and starts with "_".
func (f *file) use(what imported, parts string) string {
	wanted := "_" + strings.TrimLeft(strings.ReplaceAll(strings.ReplaceAll(parts, "._", "_"), ".", "_"), "_")
	local := naming.Free(wanted, func(name string) bool {
		holder, held := f.imports[name]
		return held && holder != what || f.declared[name] || fileWords[name]
	})
	f.imports[local] = what
	if what.how != sibling {
		f.defers()
	}
	return local
}

// header is the imports of a file, in groups.
type header struct {
	groups [][]string
	// deferred pairs the import that a type checker sees with the statement that runs.
	deferred [][2]string
}

func (f *file) header() header {
	var h header
	var thirdParty []string
	if f.usesPulumi {
		thirdParty = []string{"import pulumi"}
	}
	for local, what := range f.imports {
		if what.how != sibling {
			h.deferred = append(h.deferred, [2]string{
				"import " + what.target + " as " + local,
				local + " = _utilities." + string(what.how) + "(" + printer.Quote(what.target) + ")",
			})
		}
	}
	slices.SortFunc(h.deferred, func(a, b [2]string) int { return cmp.Compare(a[0], b[0]) })
	standard := f.standardImports("builtins", "collections.abc", "enum", "types", "typing")
	h.groups = [][]string{standard, append(thirdParty, f.standardImports("typing_extensions")...), f.ownImports()}
	return h
}

func (f *file) ownImports() []string {
	var lines, plain, aliased []string
	switch {
	case !f.usesUtilities:
	case f.module.access == "":
		plain = []string{"_utilities"}
	default:
		lines = []string{f.module.importUtilities()}
	}
	for _, local := range slices.Sorted(maps.Keys(f.imports)) {
		switch what := f.imports[local]; {
		case what.how != sibling:
		case what.target == local:
			plain = append(plain, local)
		default:
			aliased = append(aliased, "from . import "+printer.Rename(what.target, local))
		}
	}
	slices.Sort(plain)
	if len(plain) > 0 {
		lines = append(lines, "from . import "+strings.Join(plain, ", "))
	}
	return append(lines, aliased...)
}

func (f *file) standardImports(modules ...string) []string {
	var whole, partial []string
	for _, module := range modules {
		if f.aliased[module] {
			whole = append(whole, "import "+module+" as "+standardAlias(module))
		}
		var words []string
		for word := range f.words {
			if standardWords[word] == module && module != "builtins" {
				words = append(words, word)
			}
		}
		slices.SortFunc(words, compareNames)
		if len(words) > 0 {
			partial = append(partial, "from "+module+" import "+strings.Join(words, ", "))
		}
	}
	return append(whole, partial...)
}

func (m *moduleNames) importUtilities() string {
	return "from ." + strings.Repeat(".", strings.Count(m.folder, "/")) + " import _utilities"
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
