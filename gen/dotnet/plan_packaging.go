package dotnet

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// The files that the assembly embeds.
const (
	versionFile = "version.txt"
	pluginFile  = "pulumi-plugin.json"
)

// The helpers that only some SDKs have.
const (
	inputValuesName  = "InputValues"
	looseObjectsName = "LooseObjects"
	objectTypesName  = "ObjectTypes"
	configReaderName = "ConfigReader"
)

// oldestRuntime has all that SDKs use, but for extensions. Pulumi's own SDKs ask for no less.
const oldestRuntime plan.Runtime = "3.76.1"

var features = plan.Features{Extension: "3.109.0"}

// unsetVersion is that of an SDK whose schema has none.
const unsetVersion = "0.0.0"

// project is what the project file says.
type project struct {
	Notice, ID, Version                                 string
	Description, Homepage, Repository, License, Authors string
	Keywords                                            []string
	IsLocal                                             bool
	Packages                                            []reference
	Projects                                            []string
}

type reference struct {
	ID, Version string
	// IsSDK marks a package with files for the CLI, which are not to become ours.
	IsSDK bool
}

func (p *planner) addPackaging() {
	fixed := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	p.sdk.Version = p.pkg.Version
	projectFile := plan.File{Path: p.id() + ".csproj", Print: func(out *printer.Printer) { out.Raw(templates.Fill("project.csproj", p.planProject())) }}
	p.sdk.Add(
		projectFile.Declaring(plan.PackageName(p.pkg, api.Distribution, p.id()), plan.PackageName(p.pkg, api.Import, p.root.whole)),
		p.versionFile(),
		plan.JSON(pluginFile, plan.NewPlugin(p.pkg, fixed)),
		p.sdk.Readme("README.md", p.pkg, ""),
		plan.GitAttributes(),
		plan.GitIgnore("/bin/", "/obj/"),
	)
	for _, r := range p.planReferences() {
		stated := plan.NewSetting(`Include="`+regexp.QuoteMeta(r.ID)+`" Version="([^"*]*)"`, "*.csproj")
		minimum := plan.Minimum{Name: r.ID, Range: r.Version, Setting: stated, IsRuntime: r.ID == runtimeNamespace}
		p.sdk.Minimums = append(p.sdk.Minimums, minimum)
	}
}

// versionFile lets a provider's build write the file too: with the same version, or with any if the schema has none.
// Like Pulumi's, it has no line break, so that one which is committed does not change.
func (p *planner) versionFile() plan.File {
	file := plan.Text(versionFile, cmp.Or(p.pkg.Version, unsetVersion))
	file.Placeholder = true
	file.Uncommitted = true
	file.Accepts = func(content []byte) bool {
		written := strings.TrimPrefix(strings.TrimSpace(string(content)), "v")
		return written != "" && (written == p.pkg.Version || p.pkg.Version == "")
	}
	return file
}

func (p *planner) planProject() project {
	pkg := p.pkg
	of := project{
		Notice: printer.Notice, ID: p.id(), Version: cmp.Or(pkg.Version, unsetVersion),
		Description: cmp.Or(p.sdk.Descriptions.Line(pkg.Description), "A Pulumi package for "+pkg.Name+"."),
		Homepage:    webAddress(pkg.Homepage), Repository: webAddress(pkg.Repository), Authors: pkg.Publisher, Keywords: pkg.Keywords,
		IsLocal: p.run.Local, Packages: p.planReferences(), Projects: p.options.ProjectReferences,
	}
	// NuGet refuses to pack with a licence that it does not know.
	if license := plan.License(pkg.License); !strings.Contains(license, plan.OwnLicense) {
		of.License = license
	}
	return of
}

// webAddress returns "" for what NuGet would refuse as an address.
func webAddress(text string) string {
	if address, err := url.Parse(text); err != nil || address.Hostname() == "" {
		return ""
	}
	return text
}

// planReferences lists every package that the SDK needs. The schema's options have the last word, but for
// a version of the runtime that the generated code would not work with.
func (p *planner) planReferences() []reference {
	all := map[string]reference{}
	for _, needed := range plan.Dependencies(p.pkg) {
		id := runtimeNamespace + "." + namespaceOf(needed.Name)
		if needed.Package != nil {
			id = p.NamesOfPackage(needed.Package).id()
		}
		if needed.Name != "pulumi" && id != p.id() && !p.hasProjectFor(id) {
			all[strings.ToLower(id)] = reference{id, cmp.Or(needed.Version, all[strings.ToLower(id)].Version, "*"), true}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(p.options.PackageReferences)) {
		key := strings.ToLower(id)
		all[key] = reference{id, p.options.PackageReferences[id], all[key].IsSDK || strings.HasPrefix(key, "pulumi.")}
	}
	all["pulumi"] = reference{ID: runtimeNamespace, Version: p.runtimeRange()}
	if p.hasProjectFor(runtimeNamespace) {
		delete(all, "pulumi")
	}
	return slices.SortedFunc(maps.Values(all), func(a, b reference) int { return strings.Compare(a.ID, b.ID) })
}

// hasProjectFor reports whether a project reference stands for a package, going by the name of its file.
func (p *planner) hasProjectFor(id string) bool {
	return slices.ContainsFunc(p.options.ProjectReferences, func(file string) bool {
		return strings.EqualFold(path.Base(strings.ReplaceAll(file, `\`, "/")), id+".csproj")
	})
}

// newestRuntime makes NuGet take the newest version. Of any other range it takes the lowest.
const newestRuntime = "3.*"

// runtimeRange returns the versions of the runtime to build with. NuGet fails if that gives an older one than
// another SDK needs, so the default is the newest unless the schema of each such SDK says what it needs.
func (p *planner) runtimeRange() string {
	lowest := string(p.runtime)
	needed, areAllKnown := p.runtimesOfOtherSDKs()
	for _, version := range needed {
		lowest = plan.AtLeast(version, lowest)
	}
	stated := p.options.runtimeRange()
	switch start := lowerBound(stated); {
	case stated == newestRuntime, start != "" && plan.AtLeast(start, lowest) == start:
		return stated
	case !areAllKnown:
		return newestRuntime
	default:
		return "[" + lowest + ",4)"
	}
}

// runtimesOfOtherSDKs returns the oldest runtime of each SDK that this one needs, as far as their schemas fix it.
func (p *planner) runtimesOfOtherSDKs() (versions []string, areAllKnown bool) {
	areAllKnown = true
	described := naming.Set{}
	for _, needed := range plan.Dependencies(p.pkg) {
		if needed.Name == "pulumi" || needed.Name == p.pkg.Name {
			continue
		}
		stated := ""
		if needed.Package != nil {
			other := p.NamesOfPackage(needed.Package)
			described[strings.ToLower(other.id())] = true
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
		if strings.HasPrefix(key, "pulumi.") && !described[key] {
			areAllKnown = false
		}
	}
	return versions, areAllKnown
}

// lowerBound returns the first version in a range of NuGet's, such as "[3.76.1,4)".
func lowerBound(versions string) string { return strings.Trim(comments.UpTo(versions, ","), "[]() ") }
