package diff

import (
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgeDependencies() {
	before := dependenciesOf(j.before)
	after := dependenciesOf(j.after)
	all := maps.Clone(before)
	maps.Copy(all, after)
	j.dependencyFindings = map[string]*finding{}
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
		j.dependencyFindings[name] = j.report(rule, &j.pkg.element, "dependency "+name, text).at("/dependencies")
	}
}

// dependenciesOf returns NAME@VERSION for each package that is listed or referred to, by its name.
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

// ruleForVersions judges a dependency's change of version. As in [CheckVersions], the first number that is not zero
// counts as the major version.
func ruleForVersions(from, to string) *Rule {
	before, errBefore := semver.ParseTolerant(from)
	after, errAfter := semver.ParseTolerant(to)
	if errBefore != nil || errAfter != nil {
		return dependencyChanged
	}
	nextMajor := raise(release(before), Major)
	if !nextMajor.Equals(raise(release(after), Major)) {
		return dependencyMajorChanged
	}
	return dependencyChanged
}

// misfitsOf returns the quoted tokens of a dependency's types that old code no longer fits.
// It looks only at the types that both versions use.
func (j *judge) misfitsOf(dependency string) []string {
	misfits := map[string]bool{}
	contents := compat.Fit{OpensTypes: true}
	compare := func(before, after *model.Type, at *place) {
		oldTypes := foreignTypesIn(before, dependency)
		for token, newType := range foreignTypesIn(after, dependency) {
			if oldTypes[token] != nil && !contents.Values(j.typeChange(at, oldTypes[token], newType)) {
				misfits[Quote(token)] = true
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
