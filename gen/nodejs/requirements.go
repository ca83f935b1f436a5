package nodejs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These versions of @pulumi/pulumi matter to an SDK.
const (
	oldestRuntime plan.Runtime = "3.142.0"
	existsSince   plan.Runtime = "3.269.0"
	// usualRuntime has every feature that an SDK can use.
	usualRuntime = existsSince
)

var features = plan.Features{Parameterized: "3.238.0", Extension: "3.251.0", SingleMethod: "3.171.0"}

// usualNodeTypes is the range of @types/node for a schema that gives none.
const usualNodeTypes = "^20"

// runtimeRange returns the schema's range of @pulumi/pulumi, unless it starts below the version that the SDK needs.
func (p *planner) runtimeRange(fromSchema string) string {
	return plan.AtLeast(fromSchema, "^"+string(p.runtime))
}

// planBuildTools returns the packages that compile the SDK. Their ranges start no lower than the tests go.
func (p *planner) planBuildTools() map[string]string {
	lowestTypeScript := "^4.9.5"
	lowestNodeTypes := usualNodeTypes
	if !p.runtime.Has(usualRuntime) {
		lowestTypeScript = "^4.7.0" // No earlier version can read the SDK's tsconfig.json.
		lowestNodeTypes = "^10.0.0"
	}
	typeScript := plan.AtLeast(p.options.DevDependencies["typescript"], lowestTypeScript)
	nodeTypes := cmp.Or(p.options.DevDependencies["@types/node"], usualNodeTypes)
	return map[string]string{
		"typescript":  cmp.Or(p.options.TypeScriptVersion, typeScript),
		"@types/node": plan.AtLeast(nodeTypes, lowestNodeTypes),
	}
}

func (p *planner) planPeerDependencies() map[string]string {
	peers := maps.Clone(p.options.PeerDependencies)
	if versions, isPeer := peers[pulumiPackage]; isPeer {
		peers[pulumiPackage] = p.runtimeRange(versions)
	}
	return peers
}

// planDependencies lists every package that the SDK imports. The schema's options override what is found.
func (p *planner) planDependencies() map[string]string {
	dependencies := map[string]string{}
	// listed has the versions of the schema's "dependencies". A package leaves it once a reference has added it.
	listed := map[string]string{}
	for _, dependency := range p.pkg.Dependencies {
		listed[dependency.Name] = cmp.Or(dependency.Version, "*")
	}
	for _, pkg := range p.pkg.Referenced {
		other := p.NamesOfPackage(pkg)
		versions := cmp.Or(p.options.Dependencies[other.npmName()], listed[pkg.Name], "^"+cmp.Or(pkg.Version, "0.0.0"))
		if p.options.ProviderNameToModuleName[pkg.Name] == "" && p.specifierOf(other) != other.npmName() {
			versions = "npm:" + other.npmName() + "@" + versions
		}
		dependencies[p.specifierOf(other)] = versions
		delete(listed, pkg.Name)
	}
	for _, dependency := range p.pkg.Dependencies {
		if versions, isOnlyListed := listed[dependency.Name]; isOnlyListed {
			dependencies[p.dependencyName(dependency)] = versions
		}
	}
	maps.Copy(dependencies, p.options.Dependencies)
	dependencies[pulumiPackage] = p.runtimeRange(dependencies[pulumiPackage])
	for peer := range p.options.PeerDependencies {
		if p.options.Dependencies[peer] == "" {
			delete(dependencies, peer)
		}
	}
	return dependencies
}

// dependencyName returns the key under which package.json asks for the SDK of a dependency.
func (p *planner) dependencyName(needed model.Dependency) string {
	switch {
	case needed.Package == nil:
		return "@pulumi/" + needed.Name
	case slices.Contains(p.pkg.Referenced, needed.Package):
		return p.specifierOf(p.NamesOfPackage(needed.Package))
	default:
		return p.NamesOfPackage(needed.Package).npmName()
	}
}

// minimums returns the packages that the SDK's users must have, and where package.json states each version.
func (m *manifest) minimums() []plan.Minimum {
	ranges := map[string]string{}
	maps.Copy(ranges, m.PeerDependencies)
	maps.Copy(ranges, m.Dependencies)
	var minimums []plan.Minimum
	for _, name := range slices.Sorted(maps.Keys(ranges)) {
		minimums = append(minimums, plan.Minimum{
			Name:      name,
			Range:     ranges[name],
			Setting:   plan.NewSetting(`"`+regexp.QuoteMeta(name)+`":\s*"([^"]*)`, "package.json"),
			IsRuntime: name == pulumiPackage,
		})
	}
	return minimums
}
