package golang

import (
	"errors"
	"go/version"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"
)

const goModName = "go.mod"

// acceptsGoMod reports whether an existing go.mod counts as up to date: it names the SDK's module and meets its
// minimum versions. It need not equal the generated one, because the go command adds requirements and a toolchain,
// and raises versions.
func (pk *packaging) acceptsGoMod(content []byte) bool {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil || file.Module == nil || file.Module.Mod.Path != pk.modulePath {
		return false
	}
	return pk.meetsGoMinimum(file) && pk.meetsPulumiMinimum(file)
}

func (pk *packaging) meetsGoMinimum(file *modfile.File) bool {
	return file.Go != nil && version.Compare("go"+file.Go.Version, "go"+pk.goVersion) >= 0
}

func (pk *packaging) meetsPulumiMinimum(file *modfile.File) bool {
	return slices.ContainsFunc(file.Require, func(required *modfile.Require) bool {
		return required.Mod.Path == pulumiModule && semver.Compare(required.Mod.Version, pk.pulumiVersion) >= 0
	})
}

// updateGoMod mends a go.mod that is not up to date, and keeps every line that was added to it.
func (pk *packaging) updateGoMod(content []byte) ([]byte, error) {
	file, err := modfile.Parse(goModName, content, nil)
	if err != nil {
		return nil, err
	}
	// Each Add replaces the line if the file has one.
	err = file.AddModuleStmt(pk.modulePath)
	if !pk.meetsGoMinimum(file) {
		err = errors.Join(err, file.AddGoStmt(pk.goVersion))
	}
	if !pk.meetsPulumiMinimum(file) {
		err = errors.Join(err, file.AddRequire(pulumiModule, pk.pulumiVersion))
	}
	file.Cleanup()
	return modfile.Format(file.Syntax), err
}
