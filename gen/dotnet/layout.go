package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// layout hands out the paths of source files. They are those of Pulumi's SDKs, so that our files replace Pulumi's.
// No program spells a path, so a file whose path is taken gets another without a warning.
type layout struct {
	// folders has the spelling of each folder, and files has each path. The keys of both are in lower case.
	folders map[string]string
	files   naming.Set
}

// maxStem leaves room for an ending on any common file system.
const maxStem = 200

func newLayout() *layout {
	// MSBuild compiles nothing in the folders that it builds into.
	return &layout{folders: map[string]string{"bin/": "Bin_/", "obj/": "Obj_/"}, files: naming.Set{}}
}

// configModule is the module of the configuration's class, and of any types that a schema puts beside it.
const configModule = "config"

// foldersOf returns the folders of a module. They spell its namespace without the first two parts, so a root
// namespace of more parts puts the whole SDK in a folder.
func (n *names) foldersOf(module string) []string {
	if module == configModule {
		return []string{"Config"}
	}
	root := strings.Split(n.root.fullName, ".")
	return slices.Concat(root[min(2, len(root)):], n.pathOf(module))
}

// placeIn returns the path of a file in the folder of a module, or in a folder below that.
func (p *planner) placeIn(module, stem string, below ...string) string {
	return p.layout.place(append(p.foldersOf(module), below...), stem)
}

// place returns a path that differs from all others by more than case, which macOS and Windows ignore.
func (l *layout) place(folders []string, stem string) string {
	var folder string
	for _, name := range folders {
		wanted := folder + shorten(name) + "/"
		key := strings.ToLower(wanted)
		if l.folders[key] == "" {
			l.folders[key] = wanted
		}
		folder = l.folders[key]
	}
	isTaken := func(path string) bool { return l.files[strings.ToLower(path)] }
	path := naming.Free(folder+shorten(stem), isTaken)
	l.files[strings.ToLower(path)] = true
	return path + ".cs"
}

// fileStem names the file of an object type's class as Pulumi's SDKs do. There the option "compatibility" renames only
// the files of outputs.
func (n *names) fileStem(o *model.Object, s shape) string {
	switch s {
	case inputShape:
		return typeName(o.Name) + "Args"
	case plainShape:
		return typeName(o.Name)
	default:
		return typeName(o.Name) + n.ending(o, s)
	}
}

func shorten(name string) string {
	name = unescaped(name)
	if len(name) > maxStem {
		return strings.ToValidUTF8(name[:maxStem], "")
	}
	return name
}
