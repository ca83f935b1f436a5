package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// layout hands out the paths of source files. They are those of Pulumi's SDKs, so that ours replace theirs.
// No program spells a path, so one that cannot be had gives way without a warning.
type layout struct {
	// folders has the spelling of each folder, and files each path, both by their lower case.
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

// foldersOf returns the folders of a module. They spell its namespace but for the first two parts, so a root
// namespace of more parts puts the whole SDK in a folder.
func (n *names) foldersOf(module string) []string {
	if module == configModule {
		return []string{"Config"}
	}
	root := strings.Split(n.root.whole, ".")
	return slices.Concat(root[min(2, len(root)):], n.pathOf(module))
}

// place returns a path that differs from all others by more than case, as macOS and Windows ignore it.
func (l *layout) place(folders []string, stem string) string {
	folder := ""
	for _, name := range folders {
		wanted := folder + shorten(name) + "/"
		key := strings.ToLower(wanted)
		if l.folders[key] == "" {
			l.folders[key] = wanted
		}
		folder = l.folders[key]
	}
	path := naming.Free(folder+shorten(stem), func(path string) bool { return l.files[strings.ToLower(path)] })
	l.files[strings.ToLower(path)] = true
	return path + ".cs"
}

func shorten(name string) string {
	name = unescaped(name)
	if len(name) > maxStem {
		return strings.ToValidUTF8(name[:maxStem], "")
	}
	return name
}
