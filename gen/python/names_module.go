package python

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// folderOf returns the folder that a module of the schema wants.
func (n *names) folderOf(module string) string {
	folder, isOverridden := n.options.ModuleNameOverrides[module]
	if !isOverridden {
		folder = strings.ToLower(module)
	}
	segments := strings.FieldsFunc(folder, func(r rune) bool { return r == '/' })
	for i, segment := range segments {
		segments[i] = snake(segment)
	}
	return strings.Join(segments, "/")
}

func (n *names) module(m *plan.Module) *moduleNames {
	if n.modules[m] == nil {
		n.modules[m] = &moduleNames{segment: m.Name()}
	}
	return n.modules[m]
}

func (n *names) moduleOf(d *model.Decl) *moduleNames { return n.modules[n.tree.Of(d)] }

// placeOverlay has a hand-written source file exported by the module of its folder.
func (n *names) placeOverlay(file string) {
	folder, base := path.Split(strings.TrimPrefix(file, n.root+"/"))
	stem, isSource := strings.CutSuffix(base, ".py")
	isImportable := isSource && file != "setup.py" && stem == avoidKeyword(identifier(stem))
	if !isImportable || stem[0] == '_' || stem == outputsFile {
		return
	}
	folder = strings.TrimSuffix(folder, "/")
	if n.folderOf(folder) == folder {
		module := n.module(n.tree.Add(folder, n.pkg))
		module.overlays = append(module.overlays, stem)
	}
}

// findModules leaves out the modules that hold nothing but unused types.
func (n *names) findModules(m *plan.Module) {
	own := n.module(m)
	own.exists = m.Parent == nil || own.hasConfig || len(own.overlays) > 0
	own.emitted = own.exists
	hold := func(d *model.Decl) { own.exists, own.emitted = true, own.emitted || n.pkg.Selects(d) }
	for _, r := range m.Resources {
		hold(&r.Decl)
	}
	for _, f := range m.Functions {
		hold(&f.Decl)
	}
	for _, e := range m.Enums {
		hold(&e.Decl)
	}
	for _, o := range m.Objects {
		if n.usage[o] != 0 {
			hold(&o.Decl)
		}
	}
	for _, child := range m.Children {
		n.findModules(child)
		own.exists, own.emitted = own.exists || n.modules[child].exists, own.emitted || n.modules[child].emitted
	}
}
