package golang

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// packaging is the plan of the files that make the sources a Go module, and of the runtime package that they share.
type packaging struct {
	layout
	requirements
	pkg *model.Package
	// version goes with every request. It is "" if the SDK's publisher sets the version.
	version string
	// majorVersion is the version under which resources are registered, unless the publisher sets the version.
	majorVersion string
	rules        *rules.Table
}

func (p *planner) addPackaging() {
	pk := &packaging{
		layout:       p.layout,
		requirements: p.requirements,
		pkg:          p.pkg,
		version:      plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.runOptions.Local),
		majorVersion: p.majorVersionInImportPath(),
		rules:        p.rules,
	}
	p.sdk.Version = pk.version
	p.sdk.Minimums = pk.minimums()

	modulePath := plan.PackageName(p.pkg, api.Distribution, pk.modulePath)
	importPath := plan.PackageName(p.pkg, api.Import, pk.importPath)
	packageClause := plan.PackageName(p.pkg, rolePackageName, pk.rootPackageName)
	packageClause.Keyword = "package"
	plugin := plan.JSON(path.Join(pk.folder, "pulumi-plugin.json"), plan.NewPlugin(p.pkg, pk.version))
	p.sdk.Add(
		plugin.Declaring(modulePath, importPath, packageClause),
		plan.GitAttributes(),
		pk.runtimeFile("pulumiUtilities.go", pk.printUtilities),
		pk.runtimeFile("pulumiVersion.go", pk.printVersion),
		pk.runtimeFile("pulumiTable.go", pk.printTable),
	)
	for _, name := range copiedRuntimeFiles {
		p.sdk.Add(pk.copiedFile(name))
	}
	if p.options.hasGenerics() {
		p.sdk.Add(pk.copiedFile("generics"))
	}
	if pk.hasGoMod {
		p.sdk.Add(plan.File{Path: goModName, Print: pk.printGoMod, Accepts: pk.acceptsGoMod, Update: pk.updateGoMod})
	}
}

// majorVersionInImportPath reads the version from a path such as github.com/pulumi/pulumi-aws/sdk/v7/go/aws.
func (p *planner) majorVersionInImportPath() string {
	_, rest, _ := strings.Cut(p.layout.importPath, "/pulumi-"+p.pkg.Name+"/sdk/v")
	major, _, _ := strings.Cut(rest, "/")
	if major == "" || len(major) > 9 || strings.Trim(major, "0123456789") != "" || major[0] == '0' {
		return "1"
	}
	return major
}
