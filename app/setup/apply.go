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
	if err := os.WriteFile(e.path, []byte(e.content), 0o666); err != nil || !e.isScript {
		return err
	}
	return os.Chmod(e.path, 0o755)
}

// Apply makes the switch, if it can be made. It refuses to mix its changes with uncommitted ones.
func (s *Switch) Apply(ctx context.Context) error {
	if !s.isPossible() || s.isDone() {
		return nil
	}
	if changed := s.uncommitted(ctx); len(changed) > 0 {
		return fmt.Errorf("the working tree has changes, such as %s; commit or stash them, so that git can undo the switch", changed[0])
	}
	for _, e := range s.edits {
		if err := e.write(); err != nil {
			return err
		}
	}
	// This plan reads the logo from its new home.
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
	return len(s.edits) == 0 && !slices.ContainsFunc(s.sdks, func(k *sdk) bool {
		return !k.isUpToDate || len(k.leftovers)+len(k.copies) > 0
	})
}

// uncommitted passes over what a user has to prepare for the switch. With no SDK yet, there is nothing to undo.
func (s *Switch) uncommitted(ctx context.Context) []string {
	if s.isNew || !s.files.isTracked {
		return nil
	}
	return slices.DeleteFunc(uncommitted(ctx), func(path string) bool {
		return path == filepath.ToSlash(s.settings.File) || s.settings.SchemaDir != "" && isUnder(s.settings.SchemaDir, path)
	})
}

func (s *Switch) removeFiles() error {
	var paths []string
	if s.movedLogo != "" {
		paths = append(paths, s.movedLogo)
	}
	for _, k := range s.sdks {
		paths = slices.Concat(paths, k.leftovers, k.copies)
	}
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			return err
		}
		// Removing a folder fails, as it should, unless the folder is empty.
		for folder := filepath.Dir(path); os.Remove(folder) == nil; {
			folder = filepath.Dir(folder)
		}
	}
	return nil
}

// planUnignoring lets git see the new files of the committed SDKs, and those that make needs.
func (s *Switch) planUnignoring(ctx context.Context) []edit {
	var files []string
	for _, e := range s.edits {
		files = append(files, filepath.ToSlash(e.path))
	}
	for _, k := range s.sdks {
		if s.files.isTracked && s.isCommitted(k.Language) {
			files = append(files, k.planned...)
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
