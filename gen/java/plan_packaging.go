package java

import (
	"cmp"
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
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

const (
	nexusPluginVersion = "2.0.0"
	// unsetVersion is that of an SDK whose schema and build give it none.
	unsetVersion = "0.0.1"
)

// project is what the build files say.
type project struct {
	Notice, Group, Artifact, Version                      string
	Description, Homepage, Repository, License, Publisher string
	// Resources is the folder, on the class path, of version.txt and plugin.json.
	Resources string
	// WritesVersion is set unless version.txt is among the sources.
	WritesVersion bool
	Dependencies  []dependency
	Repositories  []string
	NexusVersion  string
	// NexusOnRequest is set if a user name alone does not choose Nexus, and so can be for any Maven repository.
	NexusOnRequest bool
	UsesJUnit      bool
}

// NeedsPluginPortal is false for the usual version of the Nexus plugin, which Maven Central is known to have.
func (p project) NeedsPluginPortal() bool { return p.NexusVersion != nexusPluginVersion }

type dependency struct{ Group, Artifact, Version string }

// addPackaging adds the files that make the sources a package. Where there is a build, only its file has the
// version, so that a new version changes no other.
func (p *planner) addPackaging() {
	project := p.planProject()
	build := p.options.BuildFiles
	p.sdk.Minimums = minimums(project)
	p.sdk.Version = p.pkg.Version
	resources := "src/main/resources/" + project.Resources
	fixed := ""
	if !project.WritesVersion {
		fixed = project.Version
		p.sdk.Add(plan.Text(resources+"/version.txt", fixed))
	}
	helpers := p.planUtilities(project)
	if members := p.planUnionMembers(); len(members) > 0 {
		helpers.UnionsFile = quote("/" + project.Resources + "/unions.json")
		p.sdk.Add(plan.JSON(resources+"/unions.json", members))
	}
	printHelpers := func(out *printer.Printer) { writer{Printer: out}.utilities(helpers) }
	p.sdk.Add(
		p.rulesFile(resources+"/rules.json"),
		plan.File{Path: sourcePath(p.root, utilitiesName), Print: printHelpers}.Declaring(
			plan.PackageName(p.pkg, api.Distribution, p.coordinates()), plan.PackageName(p.pkg, api.Import, p.root)),
		plan.JSON(resources+"/plugin.json", plan.NewPlugin(p.pkg, fixed)),
		p.sdk.Readme("README.md", p.pkg, ""),
		plan.GitAttributes(),
	)
	switch build {
	case buildNone:
	case buildMaven:
		p.sdk.Add(p.buildFile("pom.xml", project), plan.GitIgnore("/target/"))
		if project.WritesVersion {
			p.sdk.Add(plan.Text("src/main/filtered/"+project.Resources+"/version.txt", "${project.version}"))
		}
	default:
		p.sdk.Add(p.buildFile("build.gradle", project), p.buildFile("settings.gradle", project),
			plan.GitIgnore("/.gradle/", "/build/"))
	}
}

func minimums(of project) []plan.Minimum {
	var all []plan.Minimum
	for _, d := range of.Dependencies {
		name := d.Group + ":" + d.Artifact
		inGradle := regexp.QuoteMeta(name) + `:`
		inMaven := regexp.QuoteMeta(d.Group) + `</groupId>\s*<artifactId>` + regexp.QuoteMeta(d.Artifact) +
			`</artifactId>\s*<version>`
		stated := plan.NewSetting(`(?:`+inGradle+`|`+inMaven+`)([^"'<]+)`, "build.gradle", "pom.xml")
		all = append(all, plan.Minimum{Name: name, Range: d.Version, Setting: stated, IsRuntime: name == runtimeArtifact})
	}
	return all
}

func (p *planner) buildFile(name string, of project) plan.File {
	return plan.File{Path: name, Print: func(out *printer.Printer) {
		described := of
		described.Description = cmp.Or(p.sdk.Descriptions.Line(of.Description), "A Pulumi package for "+of.Artifact+".")
		out.Raw(templates.Fill(name, described))
	}}
}

func (p *planner) planProject() project {
	pkg := p.pkg
	return project{
		Notice: printer.Notice, Group: p.group, Artifact: pkg.Name, Version: cmp.Or(pkg.Version, unsetVersion),
		Description: pkg.Description, Homepage: cmp.Or(pkg.Homepage, pkg.Repository), Repository: pkg.Repository,
		License: pkg.License, Publisher: pkg.Publisher,
		Resources:     strings.ReplaceAll(p.group, ".", "/") + "/" + pkg.Name,
		WritesVersion: !p.run.Local && p.options.BuildFiles != buildNone,
		Dependencies:  p.planDependencies(), Repositories: p.options.Repositories,
		NexusVersion:   cmp.Or(p.options.GradleNexusPublishPluginVersion, nexusPluginVersion),
		NexusOnRequest: p.options.BuildFiles == buildGradle && p.options.GradleNexusPublishPluginVersion == "",
		UsesJUnit:      p.options.GradleTest == junitPlatform,
	}
}

// planDependencies lists every package that the SDK needs. The schema's options have the last word, but for
// a version of the runtime that the generated code would not work with.
func (p *planner) planDependencies() []dependency {
	versions := map[string]string{}
	for _, needed := range plan.Dependencies(p.pkg) {
		coordinates := "com.pulumi:" + needed.Name
		if needed.Package != nil {
			coordinates = p.NamesOfPackage(needed.Package).coordinates()
		}
		versions[coordinates] = cmp.Or(needed.Version, versions[coordinates], "[0,)")
	}
	delete(versions, runtimeArtifact)
	maps.Copy(versions, p.options.Dependencies)
	versions[runtimeArtifact] = plan.AtLeast(versions[runtimeArtifact], string(p.runtime))
	for name, lowest := range libraryVersions {
		versions[name] = plan.AtLeast(versions[name], lowest)
	}
	var dependencies []dependency
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		group, artifact, _ := strings.Cut(name, ":")
		dependencies = append(dependencies, dependency{group, artifact, versions[name]})
	}
	return dependencies
}

// utilities is what differs between the helpers of two SDKs. Its strings are code.
type utilities struct {
	Package, Name, VersionFile, RulesFile string
	// UnionsFile is "" if the reader needs no table.
	UnionsFile string
	// Registration is the arguments that register a parameterized package, or none.
	Registration []string
	// HasDownloadURL is set if the options of a function are sure to have one.
	HasDownloadURL bool
}

func (p *planner) planUtilities(of project) utilities {
	u := utilities{
		Package:     p.root,
		Name:        quote(p.pkg.Name),
		VersionFile: quote("/" + of.Resources + "/version.txt"),
		RulesFile:   quote("/" + of.Resources + "/rules.json"),
	}
	u.HasDownloadURL = p.runtime.Has(usualRuntime)
	if base := p.pkg.Parameterization; base != nil {
		u.Registration = []string{
			quote(base.BaseName), quote(base.BaseVersion), quote(p.pkg.PluginDownloadURL), u.Name, "getVersion()",
			quote(base64.StdEncoding.EncodeToString(base.Parameter)), strconv.FormatBool(base.Extension),
		}
	}
	return u
}
