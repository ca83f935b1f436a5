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

// These limits are in bytes. Every common file system has the first, and macOS has the second.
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
	if hasDrive || strings.Contains(name, `\`) || strings.ContainsFunc(name, unicode.IsControl) {
		return false
	}
	// Every reserved name starts with a dot, and few other names do.
	if name[0] != '.' && !strings.Contains(name, "/.") {
		return true
	}
	lower := strings.ToLower(name)
	return !strings.HasPrefix(lower, ManifestName) && !strings.Contains("/"+lower+"/", "/.git/")
}

// CheckPaths reports an error for each file that could not be written, at the element that the file is for.
func (s *SDK) CheckPaths(pkg *model.Package, report *diag.Report) {
	counts := make(map[string]int, len(s.Files))
	for _, file := range s.Files {
		counts[file.Path]++
	}
	// faults has the first fault of each element, by its pointer.
	faults := map[string]string{}
	for _, file := range s.Files {
		fault := pathFault(file.Path, counts)
		if fault != "" {
			at := file.Of.Pointer()
			faults[at] = cmp.Or(faults[at], fault)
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

// pathFault says why a file cannot be written, or returns "". counts has the number of files at each path of the SDK.
func pathFault(name string, counts map[string]int) string {
	switch {
	case !fits(name):
		const message = "a name may have %d bytes, and a path %d; shorten the name or the module"
		return fmt.Sprintf(message, maxFileName, maxPath)
	case !IsOwnable(name):
		const message = "%q is reserved, or has a control character; rename the module or the folder"
		return fmt.Sprintf(message, path.Dir(name))
	case counts[name] > 1:
		return fmt.Sprintf("another file is %s too; rename one of them", name)
	}
	for end := strings.LastIndexByte(name, '/'); end > 0; end = strings.LastIndexByte(name[:end], '/') {
		if dir := name[:end]; counts[dir] > 0 {
			return fmt.Sprintf("its folder %s is also a file of the SDK; rename the module or the folder", dir)
		}
	}
	return ""
}

func fits(name string) bool {
	for step := range strings.SplitSeq(name, "/") {
		if len(step) > maxFileName {
			return false
		}
	}
	return len(name) <= maxPath
}
