package dotnet

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// unsetVersion is the version of an SDK whose schema has none.
const unsetVersion = "0.0.0"

// project fills the template of the project file.
type project struct {
	Notice, ID, Version                                 string
	Description, Homepage, Repository, License, Authors string
	Keywords                                            []string
	IsLocal                                             bool
	Packages                                            []reference
	Projects                                            []string
}

func (p *planner) addPackaging() {
	p.sdk.Version = p.pkg.Version
	fixedVersion := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	distribution := plan.PackageName(p.pkg, api.Distribution, p.id())
	namespace := plan.PackageName(p.pkg, api.Import, p.root.fullName)
	projectFile := plan.File{Path: p.id() + ".csproj", Print: p.printProject}
	plugin := plan.NewPlugin(p.pkg, fixedVersion)
	p.sdk.Add(projectFile.Declaring(distribution, namespace), p.versionFile(), plan.JSON("pulumi-plugin.json", plugin))
	p.sdk.Add(p.sdk.Readme("README.md", p.pkg, ""), plan.GitAttributes(), plan.GitIgnore("/bin/", "/obj/"))
	for _, r := range p.planReferences() {
		p.sdk.Minimums = append(p.sdk.Minimums, r.minimum())
	}
	p.sdk.TieMinimums(p.idOf)
}

// versionFile lets a provider's build write the file too: with the same version, or with any if the schema has none.
// Like Pulumi's file it has no line break, so that a committed file does not change.
func (p *planner) versionFile() plan.File {
	file := plan.Text("version.txt", cmp.Or(p.pkg.Version, unsetVersion))
	file.Placeholder = true
	file.Uncommitted = true
	file.Accepts = func(content []byte) bool {
		written := strings.TrimSpace(string(content))
		written = strings.TrimPrefix(written, "v")
		return written != "" && (written == p.pkg.Version || p.pkg.Version == "")
	}
	return file
}

func (p *planner) planProject() project {
	license := plan.License(p.pkg.License)
	// NuGet refuses to pack with a licence that it does not know.
	if strings.Contains(license, plan.OwnLicense) {
		license = ""
	}
	return project{
		Notice:      printer.Notice,
		ID:          p.id(),
		Version:     cmp.Or(p.pkg.Version, unsetVersion),
		Description: classes.Description(p.pkg, p.sdk),
		Homepage:    webAddress(p.pkg.Homepage),
		Repository:  webAddress(p.pkg.Repository),
		License:     license,
		Authors:     p.pkg.Publisher,
		Keywords:    p.pkg.Keywords,
		IsLocal:     p.run.Local,
		Packages:    p.planReferences(),
		Projects:    p.options.ProjectReferences,
	}
}

// webAddress returns "" for what NuGet would refuse as an address.
func webAddress(text string) string {
	if address, err := url.Parse(text); err != nil || address.Hostname() == "" {
		return ""
	}
	return text
}
