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
	p := Packages[N]{pkg: pkg, own: own, others: map[*model.Package]N{}}
	queue := slices.Clone(pkg.Referenced)
	for _, dependency := range pkg.Dependencies {
		if dependency.Package != nil {
			queue = append(queue, dependency.Package)
		}
	}
	for i := 0; i < len(queue); i++ {
		other := queue[i]
		if _, isNamed := p.others[other]; !isNamed {
			p.others[other] = name(other)
			queue = append(queue, other.Referenced...)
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

// Dependencies returns the packages that pkg refers to, and then the packages that it lists.
// A package may be in both groups. No version starts with "v".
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

// ReportOn returns the report for problems inside a declaration. It discards them unless the SDK has code for it.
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

// SelectsAny reports whether one of some elements is in the part of the package that was asked for.
func SelectsAny[T model.Element](pkg *model.Package, all []T) bool {
	return slices.ContainsFunc(all, func(e T) bool { return pkg.Selects(model.DeclOf(e)) })
}
