package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// manifestDraft is the only temporary file. Its name is fixed, so that the next run finds it.
const manifestDraft = ManifestName + ".tmp"

// prepare clears out what is stale, records the plan in the manifest, and makes the folders.
// Removing first lets a file become a folder, and a name change its case.
func (f *folder) prepare() (err error) {
	manifest := manifestFile(f.command, f.planned)
	if f.checkOnly && f.manifestVersion == 1 {
		manifest = manifestFile("", f.planned) // an older format is no drift
	}
	if f.manifestOutcome, err = f.compare(manifest); err != nil || f.checkOnly {
		return err
	}
	if err := f.removeStale(); err != nil {
		return err
	}
	if f.manifestOutcome != unchanged {
		manifest.Path = manifestDraft
		if err := f.write(manifest); err != nil {
			return err
		}
		if err := f.root.Rename(manifestDraft, ManifestName); err != nil {
			return f.failure("write", ManifestName, err)
		}
	}
	for _, dir := range parentsFirst(f.dirs) {
		if f.found[dir].IsDir() && len(f.prunable) == 0 {
			continue
		}
		if err := f.root.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return f.failure("create", dir, err)
		}
	}
	return nil
}

func (f *folder) removeStale() error {
	for _, name := range append([]string{manifestDraft}, f.stale...) {
		if err := f.remove(name); err != nil {
			return err
		}
	}
	for _, dir := range slices.Backward(parentsFirst(f.prunable)) {
		if f.found[dir].IsDir() {
			_ = f.root.Remove(dir) // fails, as it should, unless the folder is empty
		}
	}
	return nil
}

func (f *folder) remove(name string) error {
	if err := f.root.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return f.failure("remove", name, err)
	}
	return nil
}

// update brings one file up to date.
func (f *folder) update(file plan.File) (outcome, error) {
	result, err := f.compare(file)
	if f.checkOnly && file.Uncommitted && result == added {
		return unchanged, err
	}
	if err != nil || result == unchanged || f.checkOnly {
		return result, err
	}
	if result == changed {
		// A new file takes the place of the old, so that no link, hard or soft, is written through.
		if err := f.remove(file.Path); err != nil {
			return result, err
		}
	}
	return result, f.write(file)
}

func (f *folder) write(file plan.File) error {
	out, err := f.create(file.Path)
	if err != nil {
		return f.failure("write", file.Path, err)
	}
	defer out.Close() // in case printing panics
	if err := cmp.Or(file.Write(out), out.Close()); err != nil {
		_ = f.root.Remove(file.Path) // half a file is worse than none, and the first error is the one to tell
		return f.failure("write", file.Path, err)
	}
	return nil
}

func (f *folder) create(name string) (*os.File, error) {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL | plainFile
	out, err := f.openFile(name, flags)
	if !errors.Is(err, fs.ErrExist) {
		return out, err
	}
	// The survey saw no such name, so this file system ignores case, and has another spelling of it.
	if len(f.byLowerCase[strings.ToLower(name)]) > 1 {
		return nil, fmt.Errorf("another generated file has this name in another case: %w", fs.ErrExist)
	}
	if err := f.root.Remove(name); err != nil {
		return nil, err
	}
	return f.openFile(name, flags)
}
