package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
)

// survey reads the folder, changing nothing, to learn what is stale and whether anything is in the way.
func (f *folder) survey() error {
	f.found, f.prunable = map[string]fs.FileMode{}, set{}
	if f.root == nil {
		return nil
	}
	if err := f.list("."); err != nil {
		return err
	}
	owned, err := f.readManifest()
	if err != nil {
		return err
	}
	dropped := maps.Clone(owned)
	maps.DeleteFunc(dropped, func(name string, _ bool) bool { return f.planned[name] })
	for name := range dropped {
		addParents(f.prunable, name)
	}
	if err := f.listFolders(); err != nil {
		return err
	}
	// We write only plain files, so a link or a folder at a path of ours is somebody else's.
	maps.DeleteFunc(dropped, func(name string, _ bool) bool { return !f.isFile(name) })
	f.stale = parentsFirst(dropped)
	if owned == nil {
		f.leftovers = f.findLeftovers()
	}
	if !f.force && !f.checkOnly {
		f.foreign = f.findForeign(owned)
	}
	return f.checkObstacles(dropped)
}

// readManifest returns the paths that are ours, or nil if there is no manifest to go by.
func (f *folder) readManifest() (set, error) {
	if _, exists := f.found[ManifestName]; !exists {
		return nil, nil
	}
	var text []byte
	if f.isFile(ManifestName) {
		var err error
		if text, err = f.root.ReadFile(ManifestName); err != nil {
			return nil, f.failure("read", ManifestName, err)
		}
	}
	m, err := parseManifest(string(text))
	if errors.Is(err, errNoVersion) {
		f.warn("damaged-manifest", ManifestName, 0, "this is not a manifest that gen wrote, so no file counts as stale")
		return nil, nil
	}
	if f.manifestVersion = m.version; m.command != "" && m.command != f.command {
		if f.force {
			return nil, nil
		}
		return nil, fmt.Errorf("%s holds the output of gen %s; choose another --out, or give --force to take the folder over",
			f.locate(""), m.command)
	}
	if count := len(m.badLines); count > 0 {
		message := "this entry is not a path inside the folder, and is ignored"
		if count > 1 {
			message += fmt.Sprintf(" (with %d more like it)", count-1)
		}
		f.warn("damaged-manifest", ManifestName, m.badLines[0], message)
	}
	return m.paths, f.failure("use", ManifestName, err)
}

// listFolders lists each folder that holds files of ours, old or new, unless a link leads to it.
// One listing saves a system call for each file, and gives names in their true case.
func (f *folder) listFolders() error {
	dirs := maps.Clone(f.dirs)
	maps.Copy(dirs, f.prunable)
	for _, dir := range parentsFirst(dirs) {
		if parent := path.Dir(dir); parent != "." && !f.found[parent].IsDir() {
			continue
		}
		if _, listed := f.found[dir]; !listed {
			// Where the file system ignores case, the folder may be there in another spelling.
			if info, err := f.root.Lstat(dir); err == nil {
				f.found[dir] = info.Mode().Type()
			}
		}
		if f.found[dir].IsDir() {
			if err := f.list(dir); err != nil {
				return err
			}
		}
	}
	return nil
}

// list uses a plain path because listing through a Root costs a system call for each entry.
func (f *folder) list(dir string) error {
	entries, err := os.ReadDir(f.locate(dir))
	for _, entry := range entries {
		f.found[path.Join(dir, entry.Name())] = entry.Type()
	}
	return f.failure("read", dir, err)
}

func (f *folder) isFile(name string) bool {
	mode, exists := f.found[name]
	return exists && mode.IsRegular()
}

// checkObstacles refuses to go on if something that is not stale stands where the plan has a
// folder, or a folder that will not empty stands where it has a file.
func (f *folder) checkObstacles(stale set) error {
	for _, dir := range parentsFirst(f.dirs) {
		if mode, exists := f.found[dir]; exists && !mode.IsDir() && !stale[dir] {
			return f.inTheWay(dir, mode)
		}
	}
	if err := f.checkEmpties(ManifestName, stale); err != nil {
		return err
	}
	for _, file := range f.Files {
		if err := f.checkEmpties(file.Path, stale); err != nil {
			return err
		}
	}
	return nil
}

// checkEmpties makes sure that a folder at the path of a planned file, if there is one, can go.
func (f *folder) checkEmpties(name string, stale set) error {
	if !f.found[name].IsDir() {
		return nil
	}
	return fs.WalkDir(f.root.FS(), name, func(inner string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return f.failure("read", inner, err)
		case entry.IsDir():
			f.prunable[inner], f.found[inner] = true, fs.ModeDir
		case !stale[inner]:
			return fmt.Errorf("%s is a folder, but a file belongs there; move %s away", f.locate(name), f.locate(inner))
		}
		return nil
	})
}
