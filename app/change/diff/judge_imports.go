package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// blameDependencies gives each broken symbol to the findings of the updated dependencies whose types it now spells
// differently. It returns the symbols that no dependency explains.
func (j *judge) blameDependencies(broken []*symbolPair) (unexplained []*symbolPair) {
	for _, pair := range broken {
		before := spellingsByPackage(pair.before)
		after := spellingsByPackage(pair.after)
		isExplained := false
		for name, spelling := range after {
			f := j.dependencyFindings[name]
			if f != nil && before[name] != "" && before[name] != spelling {
				j.blame(f, pair)
				isExplained = true
			}
		}
		if !isExplained {
			unexplained = append(unexplained, pair)
		}
	}
	return unexplained
}

// blame makes the finding of a dependency breaking. The first symbol that it takes supplies the example.
func (j *judge) blame(dependency *finding, pair *symbolPair) {
	dependency.show([]*symbolPair{pair})
	if dependency.rule == signatureChanged {
		return
	}
	dependency.rule = signatureChanged
	dependency.general = dependency.text + ". Programs must now name its types differently"
	programs := ". " + j.language.Title + " programs must now "
	from, to := pair.movedImport()
	switch {
	case from == "":
		dependency.text += programs + "name some of its types differently"
	case j.guessesImport(pair):
		dependency.text += programs + "import its types from the new version's path"
	default:
		dependency.text += programs + "import its types from new paths, such as " + Quote(to) + " for " + Quote(from)
	}
}

// spellingsByPackage joins the full names that a symbol's type has for the types of each other package.
func spellingsByPackage(symbol *api.Decl) map[string]string {
	spellings := map[string]string{}
	symbol.Type.Refs(func(ref *api.Ref) {
		if ref.IsForeign() {
			spellings[model.DeclOf(ref.Of).Package.Name] += ref.Package + " " + ref.Module + " " + ref.Name + "\n"
		}
	})
	return spellings
}

// foreignPackages returns the other packages whose types a symbol's type or parameters name, sorted by name.
func foreignPackages(symbol *api.Decl) []*model.Package {
	packages := map[*model.Package]bool{}
	add := func(ref *api.Ref) {
		if ref.IsForeign() {
			packages[model.DeclOf(ref.Of).Package] = true
		}
	}
	symbol.Type.Refs(add)
	for _, param := range symbol.Params {
		param.Type.Refs(add)
	}
	return slices.SortedFunc(maps.Keys(packages), func(a, b *model.Package) int {
		return strings.Compare(a.Name+"@"+a.Version, b.Name+"@"+b.Version)
	})
}

// guessesImport reports whether either version of a symbol imports a type from a path that gen made up.
// Reports do not show such a path, since no user has ever seen it.
func (j *judge) guessesImport(pair *symbolPair) bool {
	packages := slices.Concat(foreignPackages(pair.before), foreignPackages(pair.after))
	return slices.ContainsFunc(packages, j.hasMadeUpImport)
}

func (j *judge) hasMadeUpImport(pkg *model.Package) bool {
	return pkg.Outlined || j.language.HasPlaceholderImport != nil && j.language.HasPlaceholderImport(pkg)
}

// describeOrigins stands in for the import paths of a symbol's types, as in " (from aws@7.0.0)".
func describeOrigins(symbol *api.Decl) string {
	var origins []string
	for _, pkg := range foreignPackages(symbol) {
		origins = append(origins, strings.TrimSuffix(pkg.Name+"@"+pkg.Version, "@"))
	}
	return " (from " + strings.Join(origins, ", ") + ")"
}

// describeNewName words the change of a name of the package itself, and leaves out a name that gen made up.
func (j *judge) describeNewName(noun string, name *symbolPair) string {
	switch {
	case j.hasMadeUpImport(j.after):
		return "changed its " + noun
	case j.hasMadeUpImport(j.before):
		return "changed its " + noun + " to " + Quote(name.after.Name)
	default:
		return describeChange(noun, name.before.Name, name.after.Name)
	}
}
