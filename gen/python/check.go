package python

import (
	"maps"
	"regexp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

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
)

// checkManifest refuses the options with which the package could not be built or installed.
func (p *planner) checkManifest() {
	const code, section = "invalid-option", "/language/python/"
	switch {
	case p.options.PackageName == "":
	case !distributionName.MatchString(p.distribution):
		p.report.Errorf(code, section+"packageName",
			`packageName %q must be letters and digits, with "-", "_" or "." between them`, p.distribution)
	case p.root == "pulumi":
		p.report.Errorf(code, section+"packageName", "packageName cannot be pulumi, which the SDK has to import")
	}
	if versions := p.options.PythonRequires; versions != "" && !versionRange.MatchString(versions) {
		p.report.Errorf(code, section+"pythonRequires",
			`pythonRequires %q is no range of versions, such as ">=3.10"`, versions)
	}
	for _, name := range slices.Sorted(maps.Keys(p.options.Requires)) {
		pointer := diag.Pointer(section+"requires", name)
		versions := p.options.Requires[name]
		if !requirementName.MatchString(name) {
			p.report.Errorf(code, pointer, "%q is not the name of a Python package", name)
		} else if !requirementTail.MatchString(versions) {
			p.report.Errorf(code, pointer,
				`%q is no range of versions of %s, such as ">=1.2,<2" or "==1.2.3"`, versions, name)
		}
	}
}
