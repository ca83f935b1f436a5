package tree

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

type folderStore struct {
	root    string
	entries []Entry
}

// listFolder lists what git would track: files and links, outside of any .git.
func (t *Tree) listFolder() error {
	root, err := filepath.EvalSymlinks(t.name)
	if err != nil {
		return err
	}
	err = filepath.WalkDir(root, func(name string, found fs.DirEntry, err error) error {
		switch {
		case err != nil || name == root:
			return err
		case found.Name() == ".git" && found.IsDir():
			return fs.SkipDir
		case found.Name() == ".git" || found.Type()&^fs.ModeSymlink != 0:
			return nil
		}
		info, err := found.Info()
		if err != nil {
			return err
		}
		relative, err := filepath.Rel(root, name)
		if err != nil {
			return err
		}
		mode := modeOf(info.Mode(), runtime.GOOS != "windows")
		t.add(Entry{Path: filepath.ToSlash(relative), Mode: mode, Order: len(t.Entries)})
		return t.admit(relative, uint64(info.Size()))
	})
	if err != nil {
		return err
	}
	t.store = folderStore{root: root, entries: t.Entries}
	return t.summarizeAll(func(_ string, err error) error { return err })
}

func (s folderStore) open(order int) (io.ReadCloser, error) {
	name := filepath.Join(s.root, filepath.FromSlash(s.entries[order].Path))
	if s.entries[order].Mode == Symlink {
		target, err := os.Readlink(name)
		return io.NopCloser(strings.NewReader(target)), err
	}
	return os.Open(name)
}

func (folderStore) Close() error { return nil }
