package project

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/schema"
)

// Lock returns the place of the project's lock at a git revision, or on disk for "". Without a project file there is
// no such place, and the path is "".
func (p *Project) Lock(revision string) lock.File {
	if p.File == "" {
		return lock.File{}
	}
	return lock.File{Path: filepath.Join(filepath.Dir(p.File), lock.FileName), Revision: revision}
}

// WithLock returns options that load a schema with the project's lock at a revision, if it has one there.
func (p *Project) WithLock(ctx context.Context, options schema.Options, revision string) schema.Options {
	if file := p.Lock(revision); file.Exists(ctx) {
		options.Lock = file.Path
		options.LockRevision = revision
	}
	return options
}

// unionMerge has git keep the lines of both sides, on the rare occasion that two branches add to one slot of a lock.
const unionMerge = "/" + lock.FileName + " merge=union"

// LockAttributes returns the path of the .gitattributes beside the lock, and the content that a new lock needs there.
// The content is "" if the file speaks of the lock already, or cannot be read.
func (p *Project) LockAttributes() (path, content string) {
	path = filepath.Join(filepath.Dir(p.File), ".gitattributes")
	stored, err := os.ReadFile(path)
	text := string(stored)
	if err != nil && !errors.Is(err, fs.ErrNotExist) || strings.Contains(text, lock.FileName) {
		return path, ""
	}
	lineBreak := cmp.Or(lineBreaks.FindString(text), "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += lineBreak
	}
	return path, text + unionMerge + lineBreak
}

// Save writes a file that holds people's work, so that a full disk or an interruption cannot leave half of it.
// It follows a link, and keeps the file's mode.
func Save(path string, content []byte) error {
	info, err := os.Stat(path)
	if err != nil {
		return os.WriteFile(path, content, 0o666)
	}
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Chmod(info.Mode().Perm()), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
