package java

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const runtimeArtifact = "com.pulumi:pulumi"

// The versions of the runtime that the tests compile and run SDKs with.
const (
	oldestRuntime plan.Runtime = "1.0.0"
	usualRuntime  plan.Runtime = "1.36.1"
)

var features = plan.Features{Parameterized: usualRuntime, Extension: usualRuntime}

// libraryVersions are the lowest versions of the other dependencies.
var libraryVersions = map[string]string{
	"com.google.code.gson:gson":       "2.10",
	"com.google.code.findbugs:jsr305": "3.0.2",
}

type dependency struct{ Group, Artifact, Version string }

// planDependencies lists every package that the SDK needs. The schema's options have the last word, unless they ask
// for a version that is too old for the generated code.
func (p *planner) planDependencies() []dependency {
	versions := map[string]string{}
	for _, needed := range plan.Dependencies(p.pkg) {
		coordinates := p.coordinatesOf(needed)
		versions[coordinates] = cmp.Or(needed.Version, versions[coordinates], "[0,)")
	}
	delete(versions, runtimeArtifact)
	maps.Copy(versions, p.options.Dependencies)
	versions[runtimeArtifact] = plan.AtLeast(versions[runtimeArtifact], string(p.runtime))
	for coordinates, lowest := range libraryVersions {
		versions[coordinates] = plan.AtLeast(versions[coordinates], lowest)
	}
	var dependencies []dependency
	for _, coordinates := range slices.Sorted(maps.Keys(versions)) {
		group, artifact, _ := strings.Cut(coordinates, ":")
		version := versions[coordinates]
		dependencies = append(dependencies, dependency{Group: group, Artifact: artifact, Version: version})
	}
	return dependencies
}

// coordinatesOf returns the group and the artifact that have the SDK of a dependency.
func (p *planner) coordinatesOf(needed model.Dependency) string {
	if needed.Package != nil {
		return p.NamesOfPackage(needed.Package).coordinates()
	}
	return "com.pulumi:" + needed.Name
}

// minimum says where the build files of an earlier SDK state the version of the dependency.
func (d dependency) minimum() plan.Minimum {
	name := d.Group + ":" + d.Artifact
	inGradle := regexp.QuoteMeta(name) + `:`
	inMaven := regexp.QuoteMeta(d.Group) + `</groupId>\s*<artifactId>` + regexp.QuoteMeta(d.Artifact) +
		`</artifactId>\s*<version>`
	stated := plan.NewSetting(`(?:`+inGradle+`|`+inMaven+`)([^"'<]+)`, "build.gradle", "pom.xml")
	return plan.Minimum{Name: name, Range: d.Version, Setting: stated, IsRuntime: name == runtimeArtifact}
}
