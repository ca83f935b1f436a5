package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// folder is one folder during a run. Its paths are relative to it, and use slashes.
type folder struct {
	Folder
	out              string
	command          Command
	force, checkOnly bool

	// planned holds the paths of Files, and dirs the folders above them.
	planned, dirs set
	// caseClashes holds, in lower case, the planned paths that differ from another only by case.
	caseClashes set

	// root keeps every operation inside the folder. It is nil when a check finds no folder.
	root   *os.Root
	unlock func()

	// found holds the type of each entry in the folders that concern us.
	found map[string]fs.FileMode
	// foundByLowerCase gives the spelling that each of those entries has.
	foundByLowerCase map[string]string
	// previous is the manifest that was found. It has no version if there was none.
	previous manifest
	// notices says whose notices the folder's sources have.
	notices func() map[notice]bool

	// stale holds the generated files that the plan no longer has.
	stale     set
	leftovers []string
	// prunable holds the folders to remove if they are empty once the stale files are gone.
	prunable set

	// actions has an element for each of Files.
	actions        []action
	manifestAction action
	// updates are the files that keep their additions, with their new content.
	updates  []plan.File
	warnings []diag.Diagnostic
}

func newFolder(out string, planned Folder, options Options) *folder {
	f := &folder{
		Folder:           planned,
		out:              out,
		command:          options.Command,
		force:            options.Force,
		checkOnly:        options.Check,
		found:            map[string]fs.FileMode{},
		foundByLowerCase: map[string]string{},
		stale:            set{},
		prunable:         set{},
		actions:          make([]action, len(planned.Files)),
	}
	f.notices = sync.OnceValue(f.findNotices)
	return f
}

// pathsTo returns the sorted paths of the files that get any of the given actions.
func (f *folder) pathsTo(actions ...action) []string {
	var paths []string
	for i, file := range f.Files {
		if slices.Contains(actions, f.actions[i]) {
			paths = append(paths, file.Path)
		}
	}
	slices.Sort(paths)
	return paths
}

type set = map[string]bool

// open makes the folder if need be, and waits until no other run is writing to it.
func (f *folder) open(ctx context.Context) error {
	location := f.locate("")
	// The output folder may be a link, since the user named it. A language's folder inside it may not.
	if info, err := os.Lstat(location); err == nil && f.Name != "" && !info.IsDir() {
		return f.inTheWay("", info.Mode())
	}
	if !f.checkOnly {
		if err := os.MkdirAll(location, 0o777); err != nil {
			return f.failure("create", "", err)
		}
	}
	var err error
	f.root, err = os.OpenRoot(location)
	switch {
	case f.checkOnly && (err == nil || errors.Is(err, fs.ErrNotExist)):
		return nil
	case err != nil:
		return f.failure("open", "", err)
	}
	return f.lock(ctx)
}

// errLocked says that another run holds the folder.
var errLocked = errors.New("locked")

// lock keeps two runs from interleaving, where each would drop the other's files from the manifest.
// The system ends the lock with the process, so a kill leaves nothing behind.
func (f *folder) lock(ctx context.Context) (err error) {
	for {
		f.unlock, err = tryLock(f.root)
		if !errors.Is(err, errLocked) {
			return f.failure("lock", "", err)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (f *folder) close() {
	if f.unlock != nil {
		f.unlock()
	}
	if f.root != nil {
		f.root.Close()
	}
}

// locate returns a path as the user would write it.
func (f *folder) locate(name string) string {
	return filepath.Join(f.out, f.Name, filepath.FromSlash(name))
}

// failure words an error of the file system, if there is one.
func (f *folder) failure(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, f.locate(name), err)
}

func (f *folder) inTheWay(name string, mode fs.FileMode) error {
	if mode&fs.ModeSymlink != 0 {
		return fmt.Errorf("%s is a symbolic link, which gen does not write through; remove it, or choose another --out",
			f.locate(name))
	}
	return fmt.Errorf("%s is a file, but a folder belongs there; move it away", f.locate(name))
}

func (f *folder) warn(code, name string, line int, message string) {
	f.warnings = append(f.warnings, diag.Diagnostic{
		Severity: diag.Warning,
		Code:     code,
		Message:  message,
		Position: diag.Position{File: f.locate(name), Line: line, Column: min(line, 1)},
	})
}
