package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// module is the file that tells the runtime which struct stands for which resource token.
type module struct {
	file      *file
	resources []*resource
	// docFile holds the comment of the root package. Other packages have none.
	docFile *file
	docs    model.Docs
}

func (g *folder) planModule(of *plan.Module, resources []*resource) *module {
	m := &module{file: g.newFile("init.go"), resources: resources}
	if len(resources) > 0 {
		m.file.need(importPulumi, g.runtime)
	}
	if of.Parent != nil {
		return m
	}
	m.docFile, m.docs = g.newFile("doc.go"), model.Docs{Description: g.pkg.Description}
	if m.docs.Description == "" {
		m.docs.Description = "Package " + g.module.name + " is the SDK of the Pulumi package " + g.pkg.Name + "."
	}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(g.options.InternalDependencies))) {
		if path != "" {
			m.file.need(&imported{path: path, local: "_", renamed: true})
		}
	}
	return m
}
