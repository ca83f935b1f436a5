package python

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// The versions of the package pulumi that matter to an SDK.
const (
	oldestRuntime  plan.Runtime = "3.142.0"
	typeTokenSince plan.Runtime = "3.165.0"
	// optionalInputSince is the first that understands Input[T | None].
	optionalInputSince plan.Runtime = "3.231.0"
	existsSince        plan.Runtime = "3.269.0"
	// usualRuntime has all that an SDK can use.
	usualRuntime = existsSince
)

// Runtimes before 3.204 have invoke_single, but it leaves the result inside its reply.
var features = plan.Features{
	Parameterized: "3.247.0", Extension: "3.251.0", SingleFunction: "3.204.0", SingleMethod: "3.171.0",
}

const typingExtensionsVersions = ">=4.11"

// ranges are the lowest versions that the tests run an SDK with, as its manifest spells them.
type ranges struct {
	pulumi, python, semver string
}

func rangesFor(runtime plan.Runtime) ranges {
	public, _, _ := strings.Cut(pep440(string(runtime)), "+") // A range cannot hold a local version.
	pulumi := ">=" + public + ",<4.0.0"
	if runtime.Has(usualRuntime) {
		return ranges{pulumi: pulumi, python: ">=3.10", semver: ">=3.0"}
	}
	return ranges{pulumi: pulumi, python: ">=3.9", semver: ">=2.8.1"}
}

const (
	namePattern   = `[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?`
	extrasPattern = `\s*(\[[\w.,\s-]*\])?\s*`
	rangePattern  = `(\s*(~=|===?|!=|<=?|>=?)\s*v?\d[\w.*+!-]*\s*(,|$|[);]))+`
)

var (
	distributionName = regexp.MustCompile(`^` + namePattern + `$`)
	requirementName  = regexp.MustCompile(`^` + namePattern + extrasPattern + `$`)
	versionRange     = regexp.MustCompile(`^` + rangePattern + `$`)
	// requirementTail is what may follow the name of a requirement: extras, and then a range, a URL or a marker.
	requirementTail = regexp.MustCompile(`^` + extrasPattern + `($|@|;|\(?` + rangePattern + `)`)
	separators      = regexp.MustCompile(`[-_.]+`)
)

// checkManifest refuses the options with which the package could not be built or installed.
func (p *planner) checkManifest() {
	const pointer = "/language/python/"
	switch {
	case p.options.PackageName == "":
	case !distributionName.MatchString(p.distribution):
		p.report.Errorf("invalid-option", pointer+"packageName",
			`packageName %q must be letters and digits, with "-", "_" or "." between them`, p.distribution)
	case p.root == "pulumi":
		p.report.Errorf("invalid-option", pointer+"packageName", "packageName cannot be pulumi, which the SDK has to import")
	}
	if versions := p.options.PythonRequires; versions != "" && !versionRange.MatchString(versions) {
		p.report.Errorf("invalid-option", pointer+"pythonRequires", `pythonRequires %q is no range of versions, such as ">=3.10"`, versions)
	}
	for _, name := range slices.Sorted(maps.Keys(p.options.Requires)) {
		at := diag.Pointer(pointer+"requires", name)
		versions := p.options.Requires[name]
		if !requirementName.MatchString(name) {
			p.report.Errorf("invalid-option", at, "%q is not the name of a Python package", name)
		} else if !requirementTail.MatchString(versions) {
			p.report.Errorf("invalid-option", at, `%q is no range of versions of %s, such as ">=1.2,<2" or "==1.2.3"`, versions, name)
		}
	}
}

// planRequirements lists every package that the SDK imports. The schema's options have the last word.
func (p *planner) planRequirements() []assignment {
	required := map[string]assignment{}
	require := func(distribution, versions string) {
		required[strings.ToLower(separators.ReplaceAllString(distribution, "-"))] = assignment{distribution, versions}
	}
	atLeast := func(version string) string {
		if version == "" {
			return ""
		}
		public, _, _ := strings.Cut(pep440(version), "+") // a range cannot hold a local version
		return ">=" + public
	}
	lowest := rangesFor(p.runtime)
	require("semver", lowest.semver)
	require("typing-extensions", typingExtensionsVersions)
	distributions := map[string]string{}
	for _, pkg := range p.pkg.Referenced {
		distributions[pkg.Name] = p.NamesOfPackage(pkg).distribution
		require(distributions[pkg.Name], atLeast(pkg.Version))
	}
	for _, dependency := range p.pkg.Dependencies {
		if dependency.Package != nil {
			distributions[dependency.Name] = p.NamesOfPackage(dependency.Package).distribution
		}
		require(cmp.Or(distributions[dependency.Name], identifier("pulumi_"+dependency.Name)), atLeast(dependency.Version))
	}
	for _, distribution := range slices.Sorted(maps.Keys(p.options.Requires)) {
		require(distribution, p.options.Requires[distribution])
	}
	require("pulumi", plan.AtLeast(required["pulumi"].value, lowest.pulumi))

	var requirements []assignment
	for _, key := range slices.Sorted(maps.Keys(required)) {
		requirements = append(requirements, required[key])
	}
	return requirements
}

func (k *packaging) requirementLines() []string {
	lines := make([]string, len(k.requirements))
	for i, r := range k.requirements {
		lines[i] = r.name + r.value
	}
	return lines
}
