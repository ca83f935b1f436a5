package dotnet

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// oldestRuntime has all that SDKs use, except for extensions. Pulumi's own SDKs ask for no less.
const oldestRuntime plan.Runtime = "3.76.1"

var features = plan.Features{Extension: "3.109.0"}

// newestRuntime makes NuGet take the newest version. Of any other range it takes the lowest.
const newestRuntime = "3.*"

// reference is a NuGet package that the SDK needs.
type reference struct {
	ID, Version string
	// IsSDK marks another SDK. Its package has files for Pulumi's CLI, which must not be copied into ours.
	IsSDK bool
}

// minimum says where the project file of an earlier SDK states the version of the package.
func (r reference) minimum() plan.Minimum {
	stated := plan.NewSetting(`Include="`+regexp.QuoteMeta(r.ID)+`" Version="([^"*]*)"`, "*.csproj")
	return plan.Minimum{Name: r.ID, Range: r.Version, Setting: stated, IsRuntime: r.ID == runtimeNamespace}
}

// planReferences lists every package that the SDK needs. The schema's options have the last word, unless they ask for
// a version of the runtime that is too old for the generated code.
func (p *planner) planReferences() []reference {
	// NuGet ignores case, so the keys are in lower case.
	all := map[string]reference{}
	for _, needed := range plan.Dependencies(p.pkg) {
		id := p.idOf(needed)
		key := strings.ToLower(id)
		if needed.Name != "pulumi" && id != p.id() && !p.hasProjectFor(id) {
			all[key] = reference{ID: id, Version: cmp.Or(needed.Version, all[key].Version, "*"), IsSDK: true}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(p.options.PackageReferences)) {
		key := strings.ToLower(id)
		isSDK := all[key].IsSDK || strings.HasPrefix(key, "pulumi.")
		all[key] = reference{ID: id, Version: p.options.PackageReferences[id], IsSDK: isSDK}
	}
	all["pulumi"] = reference{ID: runtimeNamespace, Version: p.runtimeRange()}
	if p.hasProjectFor(runtimeNamespace) {
		delete(all, "pulumi")
	}
	return slices.SortedFunc(maps.Values(all), func(a, b reference) int { return strings.Compare(a.ID, b.ID) })
}

// idOf returns the ID of the NuGet package that has the SDK of a dependency.
func (p *planner) idOf(needed model.Dependency) string {
	if needed.Package != nil {
		return p.NamesOfPackage(needed.Package).id()
	}
	return runtimeNamespace + "." + namespaceOf(needed.Name)
}

// hasProjectFor reports whether a project reference stands for a package, going by the name of the project's file.
func (p *planner) hasProjectFor(id string) bool {
	return slices.ContainsFunc(p.options.ProjectReferences, func(file string) bool {
		file = strings.ReplaceAll(file, `\`, "/")
		return strings.EqualFold(path.Base(file), id+".csproj")
	})
}

// runtimeRange returns the versions of the runtime to build with. NuGet fails if the range gives an older version than
// another SDK needs, so the default is the newest unless the schema of each such SDK says what it needs.
func (p *planner) runtimeRange() string {
	lowest := string(p.runtime)
	needed, areAllKnown := p.runtimesOfOtherSDKs()
	for _, version := range needed {
		lowest = plan.AtLeast(version, lowest)
	}
	stated := p.options.runtimeRange()
	start := lowerBound(stated)
	switch {
	case stated == newestRuntime, start != "" && plan.AtLeast(start, lowest) == start:
		return stated
	case !areAllKnown:
		return newestRuntime
	default:
		return "[" + lowest + ",4)"
	}
}

// runtimesOfOtherSDKs returns the oldest runtime of each SDK that this SDK needs, as far as their schemas fix it.
func (p *planner) runtimesOfOtherSDKs() (versions []string, areAllKnown bool) {
	areAllKnown = true
	hasSchema := naming.Set{}
	for _, needed := range plan.Dependencies(p.pkg) {
		if needed.Name == "pulumi" || needed.Name == p.pkg.Name {
			continue
		}
		var stated string
		if needed.Package != nil {
			other := p.NamesOfPackage(needed.Package)
			hasSchema[strings.ToLower(other.id())] = true
			stated = other.options.runtimeRange()
		}
		if stated == "" || strings.Contains(stated, "*") {
			areAllKnown = false
		} else {
			versions = append(versions, lowerBound(stated))
		}
	}
	for id := range p.options.PackageReferences {
		key := strings.ToLower(id)
		if strings.HasPrefix(key, "pulumi.") && !hasSchema[key] {
			areAllKnown = false
		}
	}
	return versions, areAllKnown
}

// lowerBound returns the first version in one of NuGet's ranges, such as "[3.76.1,4)".
func lowerBound(versions string) string { return strings.Trim(comments.UpTo(versions, ","), "[]() ") }
