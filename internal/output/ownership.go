package output

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// findForeign lists what the plan would replace, though no generator wrote it. owned is nil without a manifest.
func (f *folder) findForeign(owned set) []string {
	var unmarked []string
	isGenerators := false
	for name, mode := range f.found {
		if mode.IsDir() || owned[name] {
			continue
		}
		switch file := f.plannedAt(name); {
		case file == nil:
		case mode.IsRegular() && f.hasNotice(name):
			isGenerators = owned == nil
		default:
			// Nothing is lost of a file that is right already. One that cannot be read counts as different.
			if result, _ := f.compare(*file); result != unchanged {
				unmarked = append(unmarked, name)
			}
		}
	}
	slices.Sort(unmarked)
	return slices.DeleteFunc(unmarked, func(name string) bool {
		base := path.Base(name)
		return isGenerators && f.isFile(name) && (slices.Contains(f.Unmarked, base) || f.isCustomary(base))
	})
}

func (f *folder) isCustomary(base string) bool {
	return slices.ContainsFunc(f.Customary, func(pattern string) bool {
		matches, _ := path.Match(pattern, base) // a bad pattern matches nothing
		return matches
	})
}

// plannedAt returns the file that would take the place of an entry in the folder, or nil.
func (f *folder) plannedAt(name string) *plan.File {
	for _, file := range f.byLowerCase[strings.ToLower(name)] {
		if file.Path == name || !f.planned[name] && f.ignoresCaseOf(file.Path) {
			return file
		}
	}
	return nil
}

// ignoresCaseOf reports whether the file system finds a path that its listing has in another spelling only.
func (f *folder) ignoresCaseOf(name string) bool {
	_, isListed := f.found[name]
	_, err := f.root.Lstat(name)
	return !isListed && err == nil
}

// refuseForeign names the files of all folders at once, so that one more run is enough.
func refuseForeign(folders []*folder) error {
	const most = 20
	var names []string
	for _, f := range folders {
		for _, name := range f.foreign {
			names = append(names, f.locate(name))
		}
	}
	switch {
	case len(names) == 0:
		return nil
	case len(names) == 1:
		return fmt.Errorf("%s is not a generated file; move it away, or give --force to replace it", names[0])
	case len(names) > most:
		names = append(names[:most], english.Plural(len(names)-most, "more file"))
	}
	return fmt.Errorf("%s are not generated files; move them away, or give --force to replace them", english.List(names))
}
