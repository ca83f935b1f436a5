package java

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// options is the package's "language.java". docs/languages/java.md explains each one.
type options struct {
	BasePackage                     string            `json:"basePackage" effect:"name"`
	Packages                        map[string]string `json:"packages"`
	BuildFiles                      string            `json:"buildFiles" effect:"packaging"`
	Dependencies                    map[string]string `json:"dependencies" effect:"packaging"`
	Repositories                    []string          `json:"repositories" effect:"packaging"`
	GradleTest                      string            `json:"gradleTest" effect:"packaging"`
	GradleNexusPublishPluginVersion string            `json:"gradleNexusPublishPluginVersion" effect:"packaging"`
}

// The values of "buildFiles" and "gradleTest".
const (
	buildGradle      = "gradle"
	buildGradleNexus = "gradle-nexus"
	buildMaven       = "maven"
	buildNone        = "none"

	junitPlatform = "JUnitPlatform"
)

var (
	groupPattern      = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*\.?$`)
	dependencyPattern = regexp.MustCompile(`^[\w.-]+:[\w.-]+$`)
)

func readOptions(pkg *model.Package, report *diag.Report) options {
	o := plan.DecodeOptions[options](pkg, pkg.Language, language, report)
	plan.CheckChoice(report, language, "buildFiles", o.BuildFiles, buildGradle, buildGradleNexus, buildMaven, buildNone)
	plan.CheckChoice(report, language, "gradleTest", o.GradleTest, junitPlatform)
	isReserved := strings.HasPrefix(o.BasePackage+".", "java.")
	if o.BasePackage != "" && (isReserved || !groupPattern.MatchString(o.BasePackage)) {
		report.Errorf("invalid-option", "/language/java/basePackage",
			`basePackage %q cannot name both a Maven group and a Java package, as "com.acme" does`, o.BasePackage)
		o.BasePackage = ""
	}
	for _, name := range slices.Sorted(maps.Keys(o.Dependencies)) {
		if !dependencyPattern.MatchString(name) || o.Dependencies[name] == "" {
			report.Errorf("invalid-option", diag.Pointer("/language/java/dependencies", name),
				`a dependency is written "GROUP:ARTIFACT": "VERSION", not %q: %q`, name, o.Dependencies[name])
		}
	}
	return o
}
