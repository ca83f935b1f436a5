package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// survey reads the folder, changing nothing, to learn what is stale and whether anything is in the way.
func (f *folder) survey() error {
	if f.root == nil {
		return nil
	}
	steps := []func() error{
		func() error { return f.list(".") },
		f.readManifest,
		f.checkCommand,
		f.checkPackage,
		f.listFolders,
		f.checkNested,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	f.findStale()
	if f.previous.version == 0 {
		f.leftovers = f.findLeftovers()
	}
	return f.checkObstacles()
}

func (f *folder) readManifest() error {
	if _, exists := f.found[ManifestName]; !exists {
		return nil
	}
	var text []byte
	var err error
	if f.isFile(ManifestName) {
		text, err = f.root.ReadFile(ManifestName)
		if err != nil {
			return f.failure("read", ManifestName, err)
		}
	}
	f.previous, err = parseManifest(string(text))
	if errors.Is(err, errNoVersion) {
		f.warn("damaged-manifest", ManifestName, 0, "this is not a manifest that gen wrote, so no file counts as stale")
		return nil
	}
	if count := len(f.previous.badLines); count > 0 {
		message := "this entry is not a path inside the folder, and is ignored"
		if count > 1 {
			message += fmt.Sprintf(" (with %d more like it)", count-1)
		}
		f.warn("damaged-manifest", ManifestName, f.previous.badLines[0], message)
	}
	return f.failure("use", ManifestName, err)
}

// dropped returns the paths that the manifest has and the plan lacks.
func (f *folder) dropped() []string {
	return slices.DeleteFunc(parentsFirst(f.previous.paths), func(name string) bool { return f.planned[name] })
}

// findStale picks the dropped files that are still a generator's. The others become the user's.
func (f *folder) findStale() {
	for _, name := range f.dropped() {
		// We write only plain files, so a link or a folder at a path of ours is somebody else's.
		if !f.isFile(name) || f.isNested(name) {
			continue
		}
		if f.isGenerated(name) {
			f.stale[name] = true
			continue
		}
		f.warn("kept-file", name, 0, "this file is no longer generated, but it may hold somebody's work, so it stays; "+
			"delete it unless you need it")
	}
	for _, file := range f.Files {
		if f.isFile(file.Supersedes) && !f.planned[file.Supersedes] && f.isGenerated(file.Supersedes) {
			f.stale[file.Supersedes] = true
		}
	}
}

// listFolders lists each folder that holds files of ours, old or new, unless a link leads to it.
// One listing saves a system call for each file, and gives names in their true case.
func (f *folder) listFolders() error {
	for _, name := range f.dropped() {
		addParents(f.prunable, name)
	}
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

// list records a folder's entries. It uses a plain path, because a Root would cost a system call for each entry.
func (f *folder) list(dir string) error {
	entries, err := os.ReadDir(f.locate(dir))
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		f.found[name] = entry.Type()
		f.foundByLowerCase[strings.ToLower(name)] = name
	}
	return f.failure("read", dir, err)
}

func (f *folder) isFile(name string) bool {
	mode, exists := f.found[name]
	return exists && mode.IsRegular()
}

// checkObstacles refuses to go on if something that is not stale stands where the plan has a
// folder, or a folder that will not empty stands where it has a file.
func (f *folder) checkObstacles() error {
	for _, dir := range parentsFirst(f.dirs) {
		if mode, exists := f.found[dir]; exists && !mode.IsDir() && !f.stale[dir] {
			return f.inTheWay(dir, mode)
		}
	}
	if err := f.checkEmpties(ManifestName); err != nil {
		return err
	}
	for _, file := range f.Files {
		if err := f.checkEmpties(file.Path); err != nil {
			return err
		}
	}
	return nil
}

// checkEmpties makes sure that a folder at the path of a planned file, if there is one, can go.
func (f *folder) checkEmpties(name string) error {
	if !f.found[name].IsDir() {
		return nil
	}
	return fs.WalkDir(f.root.FS(), name, func(inner string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return f.failure("read", inner, err)
		case entry.IsDir():
			f.prunable[inner] = true
			f.found[inner] = fs.ModeDir
		case !f.stale[inner]:
			return fmt.Errorf("%s is a folder, but a file belongs there; move %s away", f.locate(name), f.locate(inner))
		}
		return nil
	})
}
