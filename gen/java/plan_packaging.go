package java

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const (
	nexusPluginVersion = "2.0.0"
	// unsetVersion is the version of an SDK whose schema and build give it none.
	unsetVersion = "0.0.1"
)

// project fills the templates of the build files.
type project struct {
	Notice, Group, Artifact, Version                      string
	Description, Homepage, Repository, License, Publisher string
	// Resources is the folder, on the class path, of version.txt and plugin.json.
	Resources string
	// WritesVersion is set if the build writes version.txt. Otherwise that file is among the sources.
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

// utilities fills the template of the SDK's helpers.
type utilities struct {
	Name, DownloadURL, Resources string
	// Base is nil unless the package is parameterized.
	Base *model.Parameterization
	// HasUnions is set if the SDK has a table of the members of its unions.
	HasUnions bool
	// HasDownloadURL is set if the runtime is new enough to have a download URL among the options of a function.
	HasDownloadURL bool
}

// addPackaging adds the files that make the sources a package. If there is a build, only the build file has the
// version, so that a new version changes no other file.
func (p *planner) addPackaging() {
	project := p.planProject()
	p.sdk.Version = p.pkg.Version
	for _, dependency := range project.Dependencies {
		p.sdk.Minimums = append(p.sdk.Minimums, dependency.minimum())
	}
	p.sdk.TieMinimums(p.coordinatesOf)
	resources := "src/main/resources/" + project.Resources
	var fixedVersion string
	if !project.WritesVersion {
		fixedVersion = project.Version
		p.sdk.Add(plan.Text(resources+"/version.txt", fixedVersion))
	}
	unions := p.planUnionMembers()
	if len(unions) > 0 {
		p.sdk.Add(plan.File{Path: resources + "/unions.json", Print: unions.print})
	}
	p.sdk.Add(
		// The table of rules is a resource, since it can be larger than any class.
		plan.File{Path: resources + "/rules.json", Print: p.printRules},
		p.utilitiesFile(unions),
		plan.JSON(resources+"/plugin.json", plan.NewPlugin(p.pkg, fixedVersion)),
		p.sdk.Readme("README.md", p.pkg, ""),
		plan.GitAttributes(),
	)
	p.addBuildFiles(project)
}

func (p *planner) utilitiesFile(unions unionMembers) plan.File {
	helpers := utilities{
		Name:           p.pkg.Name,
		DownloadURL:    p.pkg.PluginDownloadURL,
		Resources:      p.resourceFolder(),
		Base:           p.pkg.Parameterization,
		HasUnions:      len(unions) > 0,
		HasDownloadURL: p.runtime.Has(usualRuntime),
	}
	file := plan.File{
		Path:  sourcePath(p.root, utilitiesName),
		Print: func(out *printer.Printer) { p.printUtilities(out, helpers) },
	}
	if len(unions) > 0 {
		file.NeededBy = unions[slices.Min(slices.Collect(maps.Keys(unions)))].of
	}
	distribution := plan.PackageName(p.pkg, api.Distribution, p.coordinates())
	return file.Declaring(distribution, plan.PackageName(p.pkg, api.Import, p.root))
}

func (p *planner) addBuildFiles(project project) {
	filled := func(name string) plan.File {
		return plan.File{Path: name, Print: func(out *printer.Printer) { p.printBuildFile(out, name, project) }}
	}
	switch p.options.BuildFiles {
	case buildNone:
	case buildMaven:
		p.sdk.Add(filled("pom.xml"), plan.GitIgnore("/target/"))
		if project.WritesVersion {
			p.sdk.Add(plan.Text("src/main/filtered/"+project.Resources+"/version.txt", "${project.version}"))
		}
	default:
		p.sdk.Add(filled("build.gradle"), filled("settings.gradle"), plan.GitIgnore("/.gradle/", "/build/"))
	}
}

// planProject leaves out the description, whose markup cannot be resolved until all files are listed.
func (p *planner) planProject() project {
	return project{
		Notice:         printer.Notice,
		Group:          p.group,
		Artifact:       p.pkg.Name,
		Version:        cmp.Or(p.pkg.Version, unsetVersion),
		Homepage:       cmp.Or(p.pkg.Homepage, p.pkg.Repository),
		Repository:     p.pkg.Repository,
		License:        p.pkg.License,
		Publisher:      p.pkg.Publisher,
		Resources:      p.resourceFolder(),
		WritesVersion:  !p.run.Local && p.options.BuildFiles != buildNone,
		Dependencies:   p.planDependencies(),
		Repositories:   p.options.Repositories,
		NexusVersion:   cmp.Or(p.options.GradleNexusPublishPluginVersion, nexusPluginVersion),
		NexusOnRequest: p.options.BuildFiles == buildGradle && p.options.GradleNexusPublishPluginVersion == "",
		UsesJUnit:      p.options.GradleTest == junitPlatform,
	}
}
