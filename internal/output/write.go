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

// draftName is the only temporary file. Its name is fixed, so that the next run finds it.
const draftName = ManifestName + ".tmp"

// prepare clears out what is stale, and records the plan in the manifest.
// Removing first lets a file become a folder, and a name change its case.
func (f *folder) prepare() error {
	if err := f.clearOut(); err != nil {
		return err
	}
	if f.manifestAction != keep {
		if err := f.writeAtOnce(f.nextManifest().file()); err != nil {
			return err
		}
	}
	for _, file := range f.updates {
		if err := f.writeAtOnce(file); err != nil {
			return err
		}
	}
	return nil
}

// planUpdates works out the new content of the files that keep their additions.
func (f *folder) planUpdates() error {
	for i, file := range f.Files {
		if f.actions[i] != update {
			continue
		}
		content, err := f.root.ReadFile(file.Path)
		if err == nil {
			content, err = file.Update(content)
		}
		if err != nil {
			return f.failure("update", file.Path, err)
		}
		f.updates = append(f.updates, plan.Text(file.Path, string(content)))
	}
	return nil
}

func (f *folder) clearOut() error {
	for _, name := range slices.Concat([]string{draftName}, parentsFirst(f.stale), f.pathsTo(replaceUnmarked)) {
		if err := f.remove(name); err != nil {
			return err
		}
	}
	for _, dir := range slices.Backward(parentsFirst(f.prunable)) {
		if f.found[dir].IsDir() {
			_ = f.root.Remove(dir) // This fails, as it should, unless the folder is empty.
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

// writeAtOnce replaces a file in one step, so that a killed run leaves either the old content or the new.
func (f *folder) writeAtOnce(file plan.File) error {
	draft := file
	draft.Path = draftName
	if err := f.atTop().write(draft); err != nil {
		return err
	}
	return f.failure("write", file.Path, f.root.Rename(draftName, file.Path))
}

// carryOut writes a file that is missing or out of date.
func (b *batch) carryOut(index int) error {
	file := b.Files[index]
	if b.actions[index] == replace {
		// A new file takes the place of the old, so that no hard link is written through.
		if err := b.remove(file.Path); err != nil {
			return err
		}
	}
	return b.write(file)
}

func (b *batch) write(file plan.File) error {
	out, err := b.create(file)
	if err != nil {
		return b.failure("write", file.Path, err)
	}
	defer out.Close() // Printing may panic.
	if err := cmp.Or(file.Write(out), out.Close()); err != nil {
		_ = b.root.Remove(file.Path) // Half a file is worse than none.
		return b.failure("write", file.Path, err)
	}
	return nil
}

func (b *batch) create(file plan.File) (*os.File, error) {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL | plainFile
	mode := fs.FileMode(0o666)
	if file.Executable {
		mode = 0o777
	}
	out, err := b.openFile(file.Path, flags, mode)
	if errors.Is(err, fs.ErrExist) && b.caseClashes[strings.ToLower(file.Path)] {
		return nil, fmt.Errorf("another generated file has this name in another case: %w", fs.ErrExist)
	}
	return out, err
}
