package setup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/output"
)

// edit is the new content of a file outside the SDKs.
type edit struct {
	path, content string
	isScript      bool
}

func (e edit) isDone() bool {
	info, err := os.Stat(e.path)
	return err == nil && readText(e.path) == e.content && (!e.isScript || info.Mode()&0o100 != 0)
}

func (e edit) write() error {
	if err := os.MkdirAll(filepath.Dir(e.path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(e.path, []byte(e.content), 0o666); err != nil {
		return err
	}
	if e.isScript {
		return os.Chmod(e.path, 0o755)
	}
	return nil
}

// Apply makes the switch, if it can be made. It refuses to mix its changes with uncommitted ones.
func (s *Switch) Apply(ctx context.Context) error {
	if !s.isPossible() || s.isDone() {
		return nil
	}
	if changed := s.uncommitted(ctx); len(changed) > 0 {
		const advice = "commit or stash them, so that git can undo the switch"
		return fmt.Errorf("the working tree has changes, such as %s; %s", changed[0], advice)
	}
	for _, e := range s.edits {
		if err := e.write(); err != nil {
			return err
		}
	}
	// The SDKs are planned again, so that they read the logo from its new place.
	job, err := generate.Plan(s.pkg, s.options())
	if err != nil {
		return err
	}
	if err := s.removeFiles(); err != nil {
		return err
	}
	if _, _, err := job.Write(ctx, output.Options{}); err != nil {
		return err
	}
	return s.finishUnignoring(ctx)
}

func (s *Switch) isDone() bool {
	return len(s.edits) == 0 && !slices.ContainsFunc(s.sdks, func(sdk *switchedSDK) bool {
		return !sdk.isUpToDate || len(sdk.leftovers)+len(sdk.copies) > 0
	})
}

// uncommitted returns the changes that stand in the way of a switch. The project file and referenced schemas do not
// count, since a user prepares them for it. A repository with no SDK yet has nothing to undo, so there nothing counts.
func (s *Switch) uncommitted(ctx context.Context) []string {
	if s.isNew || !s.files.isTracked {
		return nil
	}
	return slices.DeleteFunc(uncommitted(ctx), func(path string) bool {
		isReferencedSchema := s.settings.SchemaDir != "" && isUnder(s.settings.SchemaDir, path)
		return isReferencedSchema || path == filepath.ToSlash(s.settings.File)
	})
}

func (s *Switch) removeFiles() error {
	var paths []string
	if s.movedLogo != "" {
		paths = append(paths, s.movedLogo)
	}
	for _, sdk := range s.sdks {
		paths = slices.Concat(paths, sdk.leftovers, sdk.copies)
	}
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			return err
		}
		removeIfEmpty(filepath.Dir(path))
	}
	return nil
}

// removeIfEmpty removes a folder if it is empty, and then each parent that this leaves empty.
func removeIfEmpty(folder string) {
	if err := os.Remove(folder); err == nil {
		removeIfEmpty(filepath.Dir(folder))
	}
}

// planUnignoring returns the edits to .gitignore files that let git see the new files of the committed SDKs,
// and the files that make needs.
func (s *Switch) planUnignoring(ctx context.Context) []edit {
	var files []string
	for _, e := range s.edits {
		files = append(files, filepath.ToSlash(e.path))
	}
	for _, sdk := range s.sdks {
		if s.files.isTracked && s.isCommitted(sdk.Language) {
			files = append(files, sdk.planned...)
		}
	}
	files = slices.DeleteFunc(files, func(file string) bool {
		return !filepath.IsLocal(file)
	})
	return s.files.unignore(ctx, files)
}

// finishUnignoring lets through the files that another pattern hides inside a folder that was just let through.
func (s *Switch) finishUnignoring(ctx context.Context) error {
	const rounds = 4
	for range rounds {
		edits := s.planUnignoring(ctx)
		if len(edits) == 0 {
			return nil
		}
		for _, e := range edits {
			if err := e.write(); err != nil {
				return err
			}
		}
	}
	return errors.New("git still ignores some generated files; git status --ignored lists them")
}
