package golang

import (
	"go/version"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"
)

// acceptsGoMod reports whether a go.mod is ours but for what the go command does to one: it adds
// requirements and a toolchain, and raises versions.
func (k *packaging) acceptsGoMod(content []byte) bool {
	file, err := modfile.Parse("go.mod", content, nil)
	if err != nil || file.Module == nil || file.Module.Mod.Path != k.modulePath {
		return false
	}
	if file.Go == nil || version.Compare("go"+file.Go.Version, "go"+goVersion) < 0 {
		return false
	}
	for _, required := range file.Require {
		if required.Mod.Path == pulumiModule {
			return semver.Compare(required.Mod.Version, pulumiVersion) >= 0
		}
	}
	return false
}
