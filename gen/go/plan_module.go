package golang

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// initFile is the plan of the file that tells Pulumi's runtime which struct stands for which resource token.
type initFile struct {
	*sourceFile
	resources []*naming.Name
}

// addPackageFiles adds init.go, and doc.go in the root package.
func (g *goPackage) addPackageFiles(m *plan.Module) {
	resources := plan.Emitted(g.pkg, m.Resources)
	isRoot := m.Parent == nil
	if len(resources) > 0 || isRoot {
		planFile := func() plan.Source { return g.planInit(resources, isRoot) }
		g.sdk.Add(plan.NewSource(g.filePath("init.go"), nil, len(resources), planFile))
	}
	if isRoot {
		file := plan.NewSource(g.filePath(packageCommentFile), nil, 0, g.planPackageComment)
		file.Placeholder = true
		g.sdk.Add(file)
		g.sdk.OwnSignatures = append(g.sdk.OwnSignatures, packageCommentSignature(g.pkg))
	}
}

func (g *goPackage) planInit(resources []*model.Resource, isRoot bool) *initFile {
	f := &initFile{sourceFile: g.newFile().file}
	for _, r := range resources {
		f.need(importPulumi, g.runtimeImport)
		f.resources = append(f.resources, g.mainName(r))
	}
	dependencies := slices.Sorted(slices.Values(g.options.InternalDependencies))
	for _, dependency := range slices.Compact(dependencies) {
		if isRoot && dependency != "" {
			f.need(&importSpec{path: dependency, name: "_", isAliased: true})
		}
	}
	return f
}

// planPackageComment plans a file that has a package comment and registers nothing.
func (g *goPackage) planPackageComment() plan.Source {
	f := &initFile{sourceFile: g.newFile().file}
	fallback := "Package " + f.packageName + " is the SDK of the Pulumi package " + g.pkg.Name + "."
	f.packageDocs.Description = cmp.Or(g.pkg.Description, fallback)
	return f
}
