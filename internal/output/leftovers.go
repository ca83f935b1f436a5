package output

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// findLeftovers lists the files that some generator wrote, and that neither the plan nor the manifest has.
// It passes over what it cannot read.
func (f *folder) findLeftovers() []string {
	var leftovers []string
	f.walk(func(name string) {
		if !f.planned[name] && !f.previous.paths[name] && !f.stale[name] && f.isLeftover(name) {
			leftovers = append(leftovers, name)
		}
	})
	slices.Sort(leftovers)
	return leftovers
}

// isLeftover reports whether a file is old output of this command. The folder of docs may hold live SDKs too,
// so there only a file with our notice and the ending of a planned file counts.
func (f *folder) isLeftover(name string) bool {
	if f.command == SDK {
		return f.isGenerated(name)
	}
	hasSameEnding := func(file plan.File) bool { return path.Ext(file.Path) == path.Ext(name) }
	return slices.ContainsFunc(f.Files, hasSameEnding) && f.noticeOf(name) == ourNotice
}

// walk visits each plain file that belongs to this folder, and that no build or installation left.
func (f *folder) walk(visit func(name string)) {
	_ = fs.WalkDir(f.root.FS(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry == nil || entry.IsDir() && f.isSkipped(name) {
			return fs.SkipDir
		}
		if entry.Type().IsRegular() && plan.IsOwnable(name) {
			visit(name)
		}
		return nil
	})
}

func (f *folder) isSkipped(dir string) bool {
	if dir == "." || f.dirs[dir] {
		return false
	}
	base := path.Base(dir)
	if strings.HasPrefix(base, ".") || slices.Contains(f.Built, base) || slices.Contains(f.Built, "/"+dir) {
		return true
	}
	// These mark other output of gen, and a Python virtual environment of any name.
	return slices.ContainsFunc([]string{ManifestName, "pyvenv.cfg"}, func(marker string) bool {
		_, err := f.root.Lstat(path.Join(dir, marker))
		return err == nil
	})
}
