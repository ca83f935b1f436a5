package golang

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// packaging is the files that make the sources a module, and the runtime that they share.
type packaging struct {
	layout
	requirements
	of     *model.Package
	plugin plan.Plugin
	// version goes with every request. It is "" if the SDK's publisher sets one.
	version string
	// major is the version under which resources are registered, unless the publisher sets one.
	major       string
	hasGenerics bool
	rules       *rules.Table
}

func (p *planner) addPackaging() {
	version := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	p.sdk.Version = version
	k := &packaging{
		layout: p.layout, of: p.pkg, plugin: plan.NewPlugin(p.pkg, version), version: version,
		major: p.majorInImportPath(), hasGenerics: p.options.hasGenerics(), rules: p.rules,
		requirements: p.requirements,
	}
	clause := plan.PackageName(p.pkg, rolePackageName, k.rootName)
	clause.Keyword = "package"
	p.sdk.Add(plan.JSON(path.Join(k.folder, "pulumi-plugin.json"), k.plugin).Declaring(
		plan.PackageName(p.pkg, api.Distribution, k.modulePath), plan.PackageName(p.pkg, api.Import, k.importPath), clause))
	p.sdk.Add(k.files()...)
	p.sdk.Minimums = k.minimums()
}

// majorInImportPath reads the version from a path such as github.com/pulumi/pulumi-aws/sdk/v7/go/aws.
func (p *planner) majorInImportPath() string {
	_, rest, _ := strings.Cut(p.layout.importPath, "/pulumi-"+p.pkg.Name+"/sdk/v")
	major, _, _ := strings.Cut(rest, "/")
	if major == "" || len(major) > 9 || strings.Trim(major, "0123456789") != "" || major[0] == '0' {
		return "1"
	}
	return major
}
