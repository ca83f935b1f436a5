package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgeDependencies() {
	before := dependenciesOf(j.before)
	after := dependenciesOf(j.after)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if before[name] == after[name] {
			continue
		}
		_, from, _ := strings.Cut(before[name], "@")
		_, to, _ := strings.Cut(after[name], "@")
		rule := ruleForVersions(from, to)
		text := describeChange("dependency", before[name], after[name])
		misfits := j.misfitsOf(name)
		if len(misfits) > 0 {
			rule = dependencyTypeChanged
			text += ", in which old code may not fit " + listSome(misfits, "type")
		}
		j.report(rule, &j.pkg.element, "dependency "+name, text).at("/dependencies")
	}
}

// dependenciesOf maps the name of each package that is listed or referred to, to NAME@VERSION.
func dependenciesOf(pkg *model.Package) map[string]string {
	dependencies := map[string]string{}
	for _, d := range pkg.Dependencies {
		dependencies[d.Name] = strings.TrimSuffix(d.Name+"@"+d.Version, "@")
	}
	for _, d := range pkg.Referenced {
		dependencies[d.Name] = strings.TrimSuffix(d.Name+"@"+d.Version, "@")
	}
	return dependencies
}

// ruleForVersions takes the first number that is not zero for the major one, as [CheckVersions] does.
func ruleForVersions(from, to string) *Rule {
	before, errBefore := semver.ParseTolerant(from)
	after, errAfter := semver.ParseTolerant(to)
	if errBefore == nil && errAfter == nil && !raise(release(before), Major).Equals(raise(release(after), Major)) {
		return dependencyMajorChanged
	}
	return dependencyChanged
}

// misfitsOf returns the quoted tokens of the types of another package that are used in both versions, and whose
// contents have changed so that what programs give or read no longer fits.
func (j *judge) misfitsOf(dependency string) []string {
	misfits := map[string]bool{}
	compare := func(before, after *model.Type, at *place) {
		was := foreignTypesIn(before, dependency)
		for token, is := range foreignTypesIn(after, dependency) {
			contents := fit{matching: j.matching, opensTypes: true}
			if was[token] != nil && !contents.fitsPlace(was[token], is, at.written, at.read) {
				misfits[quote(token)] = true
			}
		}
	}
	for _, e := range j.properties {
		if j.isSelected(e.owner) {
			before, after := versions[model.Property](e)
			compare(before.Type, after.Type, e.place)
		}
	}
	for _, d := range j.declarations {
		before, after := versions[model.Function](&d.element)
		if before != nil && after != nil && before.Returns != nil && after.Returns != nil {
			compare(before.Returns, after.Returns, functionOutput)
		}
	}
	return slices.Sorted(maps.Keys(misfits))
}

// foreignTypesIn returns the object types and enums of a package that a type names, by their tokens.
func foreignTypesIn(t *model.Type, pkg string) map[string]*model.Type {
	types := map[string]*model.Type{}
	t.Leaves(func(leaf *model.Type) {
		isType := leaf.Kind == model.KindObject || leaf.Kind == model.KindEnum
		if isType && leaf.Decl().Package.Name == pkg && !leaf.IsOutlined() {
			types[leaf.Decl().Token] = leaf
		}
	})
	return types
}
