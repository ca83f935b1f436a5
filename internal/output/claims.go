package output

import (
	"fmt"
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// This file keeps a run out of folders that belong to another command or another package.

// checkCommand refuses a folder that another command wrote. With force, it forgets that command's
// manifest, so that none of its files count as stale.
func (f *folder) checkCommand() error {
	owner := f.previous.command
	if owner == "" || owner == f.command {
		return nil
	}
	if f.force {
		f.previous = manifest{}
		return nil
	}
	return fmt.Errorf("%s holds the output of gen %s; choose another --out, or give --force to take the folder over",
		f.locate(""), owner)
}

// checkPackage refuses a folder that holds another package, all of whose files would count as stale.
func (f *folder) checkPackage() error {
	owner := f.previous.pkg
	if owner == "" {
		owner = f.packageOfPlugin()
	}
	if owner == "" || f.Package == "" || owner == f.Package || f.force {
		return nil
	}
	const advice = "choose another --out, or give --force if it was renamed"
	return fmt.Errorf("%s holds the package %q, which %q would replace; %s", f.locate(""), owner, f.Package, advice)
}

// packageOfPlugin reads the name of the package from an SDK whose manifest does not give it.
func (f *folder) packageOfPlugin() string {
	candidates := parentsFirst(f.previous.paths)
	for _, file := range f.Files {
		candidates = append(candidates, file.Path)
	}
	for _, name := range candidates {
		if !slices.Contains(plan.PluginFiles, path.Base(name)) {
			continue
		}
		content, _ := f.root.ReadFile(name) // A file that cannot be read names no package.
		if pkg := plan.PackageIn(content); pkg != "" {
			return pkg
		}
	}
	return ""
}

// checkNested refuses to write into a subfolder that has a manifest of its own, as gen docs --out . might.
func (f *folder) checkNested() error {
	for _, dir := range parentsFirst(f.dirs) {
		if f.hasManifest(dir) {
			return fmt.Errorf("%s holds other output of gen, and files for %s would go into it; choose another --out",
				f.locate(dir), f.locate(""))
		}
	}
	return nil
}

// isNested reports whether a path lies in a subfolder that has a manifest of its own.
func (f *folder) isNested(name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if f.hasManifest(dir) {
			return true
		}
	}
	return false
}

// hasManifest reports whether a subfolder has a manifest. It knows only the subfolders that the survey listed.
func (f *folder) hasManifest(dir string) bool {
	_, isFound := f.found[path.Join(dir, ManifestName)]
	return isFound
}
