package setup

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

// lostName is a public name that a committed source declares, and that our SDK does not.
type lostName struct{ name, file string }

// placedName is a name in a folder, which stands for its module. The folder is in lower case,
// since a commit from macOS can keep an old spelling of it.
type placedName struct{ folder, name string }

func placed(file, name string) placedName {
	return placedName{folder: strings.ToLower(path.Dir(file)), name: name}
}

// lostNames returns the public names in the sources that the switch replaces or removes, except those that our SDK
// declares in the same folder.
func (sdk *switchedSDK) lostNames() []lostName {
	if !sdk.isPulumis || sdk.Peer.PublicNames == nil {
		return nil
	}
	known := sdk.declaredNames()
	var lost []lostName
	for _, file := range slices.Concat(sdk.replaced, sdk.leftovers) {
		if !sdk.isSource(file) {
			continue
		}
		for _, name := range sdk.Peer.PublicNames(file, readText(file)) {
			if !known[placed(file, name)] {
				known[placed(file, name)] = true
				lost = append(lost, lostName{name: name, file: file})
			}
		}
	}
	return lost
}

func (sdk *switchedSDK) declaredNames() map[placedName]bool {
	names := map[placedName]bool{}
	for _, file := range sdk.Files {
		if file.Decls == nil {
			continue
		}
		location := path.Join(sdk.folder, file.Path)
		for _, top := range file.Decls() {
			top.Walk(func(decl *api.Decl) bool {
				names[placed(location, decl.Name)] = true
				names[placed(location, decl.InSource())] = true
				return true
			})
		}
	}
	return names
}
