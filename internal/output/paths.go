package output

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// addParents adds the folders above a path to a set. It stops at a known folder, whose parents are known too.
func addParents(dirs set, name string) {
	for dir := path.Dir(name); dir != "." && !dirs[dir]; dir = path.Dir(dir) {
		dirs[dir] = true
	}
}

// parentsFirst sorts paths, which puts each folder before what it holds.
func parentsFirst(names set) []string { return slices.Sorted(maps.Keys(names)) }

// validate refuses a plan that no folder can hold.
func (f *folder) validate() error {
	f.planned = make(set, len(f.Files))
	f.dirs = set{}
	f.caseClashes = set{}
	byLowerCase := make(map[string]string, len(f.Files))
	for _, file := range f.Files {
		if !plan.IsOwnable(file.Path) {
			const reason = "the path leaves the folder, or is reserved"
			return fmt.Errorf("refusing to write %q in %s: %s", file.Path, f.locate(""), reason)
		}
		if f.planned[file.Path] {
			return fmt.Errorf("two files would be written to %s", f.locate(file.Path))
		}
		f.planned[file.Path] = true
		addParents(f.dirs, file.Path)
		lower := strings.ToLower(file.Path)
		twin, isTaken := byLowerCase[lower]
		if !isTaken {
			byLowerCase[lower] = file.Path
			continue
		}
		f.caseClashes[lower] = true
		message := "differs from " + twin + " only by case, so macOS and Windows cannot hold both"
		f.warn("case-clash", file.Path, 0, message)
	}
	for _, file := range f.Files {
		if f.dirs[file.Path] {
			return fmt.Errorf("%s would be both a file and a folder", f.locate(file.Path))
		}
	}
	return nil
}
