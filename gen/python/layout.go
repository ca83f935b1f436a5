package python

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the stems of the files that a module can have besides those of its resources and functions.
const (
	inputsStem  = "_inputs"
	outputsStem = "outputs"
	enumsStem   = "_enums"
	configStem  = "vars"
	// rulesStem is only in the root. Other files reach the rules through _utilities, which loads them on first use.
	rulesStem = "_input_rules"
)

var privateFiles = naming.Words("__init__ __main__ __pycache__ _utilities _input_rules _inputs _enums")

// pathIn returns the path of a file in a module's folder.
func (n *names) pathIn(m *plan.Module, base string) string {
	return path.Join(n.modules[m].folder, base)
}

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

// overlayPath follows Pulumi's generator: an overlay goes inside the Python package, unless its path
// starts there already or it is a build file. README.md is a build file, because PyPI shows it.
func (n *names) overlayPath(overlay string) string {
	if overlay == "pyproject.toml" || overlay == "setup.py" || overlay == "README.md" {
		return overlay
	}
	return n.root + "/" + strings.TrimPrefix(overlay, n.root+"/")
}

// placeOverlay makes the module of a hand-written source file's folder export that file.
// It passes over private files, outputs.py, and any file or folder whose name the SDK would spell otherwise.
func (n *names) placeOverlay(overlay string) {
	folder, base := path.Split(strings.TrimPrefix(overlay, n.root+"/"))
	stem, isSource := strings.CutSuffix(base, ".py")
	isImportable := isSource && overlay != "setup.py" && stem == avoidKeyword(identifier(stem))
	if !isImportable || stem[0] == '_' || stem == outputsStem {
		return
	}
	folder = strings.TrimSuffix(folder, "/")
	if n.folderOf(folder) == folder {
		module := n.module(n.tree.Add(folder, n.pkg))
		module.overlays = append(module.overlays, stem)
	}
}

// findModules decides which of a module and its descendants get a folder. One that has only unused types does not.
func (n *names) findModules(m *plan.Module) {
	module := n.module(m)
	module.exists = m.Parent == nil || module.hasConfig || len(module.overlays) > 0
	module.emitted = module.exists
	hold := func(decl *model.Decl) {
		module.exists = true
		module.emitted = module.emitted || n.pkg.Selects(decl)
	}
	for _, resource := range m.NamedResources() {
		hold(&resource.Decl)
	}
	for _, function := range m.Functions {
		hold(&function.Decl)
	}
	for _, enum := range m.Enums {
		hold(&enum.Decl)
	}
	for _, o := range m.Objects {
		if n.usage[o] != 0 {
			hold(&o.Decl)
		}
	}
	for _, child := range m.Children {
		n.findModules(child)
		module.exists = module.exists || n.modules[child].exists
		module.emitted = module.emitted || n.modules[child].emitted
	}
}
