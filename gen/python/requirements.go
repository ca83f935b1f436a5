package python

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These versions of the package pulumi matter to an SDK.
const (
	oldestRuntime  plan.Runtime = "3.142.0"
	typeTokenSince plan.Runtime = "3.165.0"
	// optionalInputSince is the first version that understands Input[T | None].
	optionalInputSince plan.Runtime = "3.231.0"
	// dictInUnionSince is the first version that reads an object or a map whose annotation is a union.
	dictInUnionSince plan.Runtime = "3.260.0"
	existsSince      plan.Runtime = "3.269.0"
	// usualRuntime has every feature that an SDK can use.
	usualRuntime = existsSince
)

var features = plan.Features{
	Parameterized: "3.247.0",
	Extension:     "3.251.0",
	// Earlier runtimes have invoke_single too, but it leaves the result inside its reply.
	SingleFunction: "3.204.0",
	SingleMethod:   "3.171.0",
}

// ranges start at the lowest versions that the tests run an SDK with. They are spelled as in a manifest.
type ranges struct {
	pulumi, python, semver string
}

func rangesFor(runtime plan.Runtime) ranges {
	pulumi := atLeast(string(runtime)) + ",<4.0.0"
	if runtime.Has(usualRuntime) {
		return ranges{pulumi: pulumi, python: ">=3.10", semver: ">=3.0"}
	}
	return ranges{pulumi: pulumi, python: ">=3.9", semver: ">=2.8.1"}
}

// atLeast returns the range that starts at a semantic version, or "" if the version is "".
func atLeast(version string) string {
	if version == "" {
		return ""
	}
	public, _, _ := strings.Cut(pep440(version), "+") // A range cannot hold the local part of a version.
	return ">=" + public
}

// requirement is a distribution that the SDK needs, with its range of versions.
type requirement struct{ name, versions string }

func (r requirement) String() string { return r.name + r.versions }

// distributionOf returns the name of the distribution that has the SDK of a dependency.
func (p *planner) distributionOf(needed model.Dependency) string {
	if needed.Package != nil {
		return p.NamesOfPackage(needed.Package).distribution
	}
	return identifier("pulumi_" + needed.Name)
}

// planRequirements lists every package that the SDK imports. The schema's options override what is found.
func (p *planner) planRequirements() []requirement {
	// pip takes names for the same if they differ only in case and in their separators.
	byNormalName := map[string]requirement{}
	require := func(name, versions string) {
		byNormalName[plan.NormalName(name)] = requirement{name: name, versions: versions}
	}
	lowest := rangesFor(p.runtime)
	require("semver", lowest.semver)
	require("typing-extensions", ">=4.11")
	distributions := map[string]string{}
	for _, needed := range plan.Dependencies(p.pkg) {
		// A package that is both referred to and listed keeps the name that its schema gives.
		if needed.Package != nil || distributions[needed.Name] == "" {
			distributions[needed.Name] = p.distributionOf(needed)
		}
		require(distributions[needed.Name], atLeast(needed.Version))
	}
	for _, name := range slices.Sorted(maps.Keys(p.options.Requires)) {
		require(name, p.options.Requires[name])
	}
	require("pulumi", plan.AtLeast(byNormalName["pulumi"].versions, lowest.pulumi))

	var requirements []requirement
	for _, normalName := range slices.Sorted(maps.Keys(byNormalName)) {
		requirements = append(requirements, byNormalName[normalName])
	}
	return requirements
}
