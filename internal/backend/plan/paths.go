package plan

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// ManifestName is the file that lists what is ours in its folder.
const ManifestName = ".sdkgen-manifest"

// These are in bytes. The first is that of every common file system, and the second that of macOS.
const (
	maxFileName = 255
	maxPath     = 1024
)

// IsOwnable reports whether a path may be written or removed: it is clean, stays inside the folder
// on every system, and is neither git's nor the manifest's.
func IsOwnable(name string) bool {
	if !fs.ValidPath(name) || name == "." || !filepath.IsLocal(name) {
		return false
	}
	hasDrive := len(name) > 1 && name[1] == ':'
	if hasDrive || strings.ContainsFunc(name, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) {
		return false
	}
	lower := strings.ToLower(name)
	return !strings.HasPrefix(lower, ManifestName) && !strings.Contains("/"+lower+"/", "/.git/")
}

// CheckPaths refuses the files that could not be written, at what they are named after.
func (s *SDK) CheckPaths(pkg *model.Package, report *diag.Report) {
	counts := make(map[string]int, len(s.Files))
	for _, file := range s.Files {
		counts[file.Path]++
	}
	// faults has the first fault of each element, by its pointer.
	faults := map[string]string{}
	for _, file := range s.Files {
		if fault := pathFault(file.Path, counts); fault != "" {
			if at := file.subject(pkg).Pointer(); faults[at] == "" {
				faults[at] = fault
			}
		}
	}
	// The index of a module says nothing new once the module's contents have been named.
	if len(faults) > 1 {
		delete(faults, pkg.Pointer())
	}
	for _, at := range slices.Sorted(maps.Keys(faults)) {
		report.Errorf("unsupported-name", at, "a file for this cannot be written: %s", faults[at])
	}
}

// pathFault says why an SDK, which has so many files at each path, cannot hold one of them. It is "" if it can.
func pathFault(name string, counts map[string]int) string {
	switch {
	case !fits(name):
		return fmt.Sprintf("a name may have %d bytes, and a path %d; shorten the name or the module", maxFileName, maxPath)
	case !IsOwnable(name):
		return fmt.Sprintf("%q is reserved, or has a control character; rename the module or the folder", path.Dir(name))
	case counts[name] > 1:
		return fmt.Sprintf("another file is %s too; rename one of them", name)
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if counts[dir] > 0 {
			return fmt.Sprintf("its folder %s is also a file of the SDK; rename the module or the folder", dir)
		}
	}
	return ""
}

func fits(name string) bool {
	return len(name) <= maxFileName ||
		len(name) <= maxPath && !slices.ContainsFunc(strings.Split(name, "/"), func(step string) bool { return len(step) > maxFileName })
}

// subject returns what the first declaration of a file is of, or else what it is named after, or else the package.
func (f File) subject(pkg *model.Package) model.Element {
	if f.Decls != nil {
		if decls := f.Decls(); len(decls) > 0 && decls[0].Of != nil {
			return decls[0].Of
		}
	}
	return cmp.Or(f.Of, model.Element(pkg))
}
