package golang

import (
	"errors"
	"go/version"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"
)

const goModName = "go.mod"

// acceptsGoMod reports whether the SDK builds with a go.mod as it is. The go command adds
// requirements and a toolchain to ours, and raises its versions.
func (k *packaging) acceptsGoMod(content []byte) bool {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil || file.Module == nil || file.Module.Mod.Path != k.modulePath {
		return false
	}
	return k.hasRecentGo(file) && k.hasRecentRuntime(file)
}

func (k *packaging) hasRecentGo(file *modfile.File) bool {
	return file.Go != nil && version.Compare("go"+file.Go.Version, "go"+k.goVersion) >= 0
}

func (k *packaging) hasRecentRuntime(file *modfile.File) bool {
	return slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return required.Mod.Path == pulumiModule && semver.Compare(required.Mod.Version, k.pulumiVersion) >= 0
	})
}

// updateGoMod brings a generated go.mod up to date, and keeps every line that was added to it.
func (k *packaging) updateGoMod(content []byte) ([]byte, error) {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil {
		return nil, err
	}
	err = file.AddModuleStmt(k.modulePath)
	if !k.hasRecentGo(file) {
		err = errors.Join(err, file.AddGoStmt(k.goVersion))
	}
	if !k.hasRecentRuntime(file) {
		err = errors.Join(err, file.AddRequire(pulumiModule, k.pulumiVersion))
	}
	file.Cleanup()
	return modfile.Format(file.Syntax), err
}

// hasAdditions reports whether a go.mod holds anything but what a generator and go mod tidy put in it.
func hasAdditions(content string) bool {
	file, err := modfile.Parse(goModName, []byte(content), nil)
	if err != nil {
		return true
	}
	directives := len(file.Replace) + len(file.Exclude) + len(file.Retract) + len(file.Tool) + len(file.Godebug) + len(file.Ignore)
	return directives > 0 || slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return !required.Indirect && required.Mod.Path != pulumiModule && required.Mod.Path != semverModule
	})
}
