// Package golden compares what a test produced with files that are kept in the repository.
// With UPDATE_GOLDEN=1, which `make golden` sets, it rewrites them instead.
package golden

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Updating reports whether golden files are being rewritten.
func Updating() bool { return os.Getenv("UPDATE_GOLDEN") == "1" }

// Tree holds the contents of files by their slash-separated paths.
type Tree map[string]string

// Read returns the files under dir. A folder that does not exist is empty.
func Read(t testing.TB, dir string) Tree {
	t.Helper()
	tree := Tree{}
	root := os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(root, path)
		tree[path] = string(content)
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return tree
}

// Write puts the files under dir.
func (tree Tree) Write(t testing.TB, dir string) {
	t.Helper()
	for path, content := range tree {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// Check fails unless dir holds exactly the files in got. When updating, it removes all other files from dir.
func Check(t testing.TB, dir string, got Tree) {
	t.Helper()
	if Updating() {
		if err := os.RemoveAll(dir); err != nil {
			t.Fatal(err)
		}
		got.Write(t, dir)
		return
	}
	want := Read(t, dir)
	for _, path := range slices.Sorted(maps.Keys(want)) {
		if _, produced := got[path]; !produced {
			t.Errorf("%s is an orphan; `make golden` removes it", filepath.Join(dir, path))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(got)) {
		CheckFile(t, filepath.Join(dir, path), got[path])
	}
}

// CheckFile fails unless the file at path holds got.
func CheckFile(t testing.TB, path, got string) {
	t.Helper()
	if Updating() {
		Tree{filepath.Base(path): got}.Write(t, filepath.Dir(path))
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v; `make golden` writes it", err)
	} else if string(want) != got {
		difference := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n"))
		t.Errorf("%s differs (-want +got); `make golden` accepts the change:\n%s", path, difference)
	}
}

// Cases runs test on each folder in dir, in parallel.
func Cases(t *testing.T, dir string, test func(t *testing.T, caseDir string)) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil || len(entries) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, filepath.Join(dir, entry.Name()))
		})
	}
}
