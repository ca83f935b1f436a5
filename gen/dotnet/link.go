package dotnet

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// sharedProperties is a file that MSBuild imports into every project below it. Only the nearest one counts.
const sharedProperties = "Directory.Build.props"

var projectGlobs = []string{"*.csproj", "*.fsproj", "*.vbproj"}

// linker refers to the SDK's project, so that each build of a program builds the SDK too.
func (p *planner) linker() plan.Linker {
	return plan.Linker{Runtimes: []string{language}, Manifests: projectGlobs, Link: p.link}
}

func (p *planner) link(program *plan.Program) plan.Link {
	var link plan.Link
	words := []string{"dotnet", "add"}
	project := projectOf(program)
	if project != "" {
		words = append(words, project)
	}
	link.Run(append(words, "reference", program.SDK+"/"+p.id()+".csproj")...)
	isCSharp := project == "" || path.Ext(project) == ".csproj"
	if isCSharp && program.HoldsSDK() {
		excludeSources(program, project, &link)
	}
	return link
}

// projectOf returns the name of the program's project file, or "".
func projectOf(program *plan.Program) string {
	projects := program.Find(projectGlobs...)
	switch {
	case slices.Contains(projects, program.Main):
		return program.Main
	case len(projects) > 0:
		return projects[0]
	default:
		return ""
	}
}

// excludeSources keeps a C# project from compiling the SDK's sources as its own, as it does all below its folder.
// No command of dotnet does that, so the setting goes into a new file where it can.
func excludeSources(program *plan.Program, project string, link *plan.Link) {
	glob := strings.ReplaceAll(projectText(path.Clean(program.SDK)), "*", "%2A") + "/**"
	exclusion := "<DefaultItemExcludes>$(DefaultItemExcludes);" + glob + "</DefaultItemExcludes>"
	if strings.Contains(program.Read(project)+program.Read(sharedProperties), ";"+glob) {
		return
	}
	if _, hasShared := program.Nearest(sharedProperties); hasShared {
		link.Insert(cmp.Or(project, "the project file"), "<PropertyGroup>", exclusion)
		return
	}
	link.Append(sharedProperties, "<Project><PropertyGroup>"+exclusion+"</PropertyGroup></Project>")
}
