package golang

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// module is the file that tells the runtime which struct stands for which resource token.
type module struct {
	*file
	resources []*naming.Name
}

func (g *folder) addModule(of *plan.Module) {
	resources := plan.Emitted(g.pkg, of.Resources)
	isRoot := of.Parent == nil
	if len(resources) > 0 || isRoot {
		addSource(g, "init.go", len(resources), func(t typer) *module { return t.planModule(resources, isRoot) }, writer.module)
	}
	if isRoot {
		addSource(g, packageCommentFile, 0, typer.planPackageComment, func(writer, *file) {})
		g.sdk.Files[len(g.sdk.Files)-1].Placeholder = true
		g.sdk.OwnSignatures = append(g.sdk.OwnSignatures, packageCommentSignature(g.pkg))
	}
}

func (t typer) planModule(resources []*model.Resource, isRoot bool) *module {
	m := &module{file: t.file}
	for _, r := range resources {
		m.need(importPulumi, t.runtime)
		m.resources = append(m.resources, t.main(r))
	}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(t.options.InternalDependencies))) {
		if isRoot && path != "" {
			m.need(&imported{path: path, local: "_", renamed: true})
		}
	}
	return m
}

func (t typer) planPackageComment() *file {
	t.file.docs.Description = cmp.Or(t.pkg.Description, "Package "+t.module.name+" is the SDK of the Pulumi package "+t.pkg.Name+".")
	return t.file
}
