package plan

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Packages holds a language's names, of type N, for a package and for all that it refers to.
type Packages[N any] struct {
	pkg    *model.Package
	own    N
	others map[*model.Package]N
}

// NamePackages names the packages that pkg refers to, however indirectly, the nearest first, and then
// those that it only lists.
func NamePackages[N any](pkg *model.Package, own N, name func(*model.Package) N) Packages[N] {
	p := Packages[N]{pkg, own, map[*model.Package]N{}}
	queue := slices.Clone(pkg.Referenced)
	for _, dependency := range pkg.Dependencies {
		if dependency.Package != nil {
			queue = append(queue, dependency.Package)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if _, named := p.others[queue[0]]; !named {
			p.others[queue[0]] = name(queue[0])
			queue = append(queue, queue[0].Referenced...)
		}
	}
	return p
}

// NamesOf returns the names of the package that a declaration belongs to.
func (p Packages[N]) NamesOf(d *model.Decl) N {
	if p.pkg.Owns(d) {
		return p.own
	}
	return p.others[d.Package]
}

// NamesOfPackage returns the names of a referenced package.
func (p Packages[N]) NamesOfPackage(pkg *model.Package) N { return p.others[pkg] }

// Dependencies returns the packages that pkg refers to, and then those that it lists. One may be there twice.
// No version starts with "v".
func Dependencies(pkg *model.Package) []model.Dependency {
	var all []model.Dependency
	for _, other := range pkg.Referenced {
		all = append(all, model.Dependency{Name: other.Name, Version: other.Version, Package: other})
	}
	for _, listed := range pkg.Dependencies {
		listed.Version = strings.TrimPrefix(listed.Version, "v")
		all = append(all, listed)
	}
	return all
}

// ReportOn returns where problems inside a declaration go: nowhere, unless the SDK has code for it.
func ReportOn(pkg *model.Package, d *model.Decl, report *diag.Report) *diag.Report {
	if pkg.Emits(d) {
		return report
	}
	return diag.Discard()
}

// Emitted returns the resources, functions, object types or enums for which an SDK has code.
func Emitted[T model.Element](pkg *model.Package, all []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(e T) bool { return !pkg.Emits(model.DeclOf(e)) })
}
