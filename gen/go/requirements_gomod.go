package golang

import (
	"errors"
	"go/version"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"
)

const goModName = "go.mod"

// acceptsGoMod reports whether the SDK builds with an existing go.mod. That file need not equal the generated one,
// because the go command adds requirements and a toolchain, and raises versions.
func (pk *packaging) acceptsGoMod(content []byte) bool {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil || file.Module == nil || file.Module.Mod.Path != pk.modulePath {
		return false
	}
	return pk.hasRecentGo(file) && pk.hasRecentRuntime(file)
}

func (pk *packaging) hasRecentGo(file *modfile.File) bool {
	return file.Go != nil && version.Compare("go"+file.Go.Version, "go"+pk.goVersion) >= 0
}

func (pk *packaging) hasRecentRuntime(file *modfile.File) bool {
	return slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return required.Mod.Path == pulumiModule && semver.Compare(required.Mod.Version, pk.pulumiVersion) >= 0
	})
}

// updateGoMod brings a generated go.mod up to date, and keeps every line that was added to it.
func (pk *packaging) updateGoMod(content []byte) ([]byte, error) {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil {
		return nil, err
	}
	err = file.AddModuleStmt(pk.modulePath)
	if !pk.hasRecentGo(file) {
		err = errors.Join(err, file.AddGoStmt(pk.goVersion))
	}
	if !pk.hasRecentRuntime(file) {
		err = errors.Join(err, file.AddRequire(pulumiModule, pk.pulumiVersion))
	}
	file.Cleanup()
	return modfile.Format(file.Syntax), err
}
