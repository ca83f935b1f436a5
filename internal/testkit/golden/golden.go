// Package golden compares what a test produced with files that are kept in the repository.
// With UPDATE_GOLDEN=1, which `make golden` sets, it rewrites them instead.
package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"cmp"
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
	CheckDeclared(t, dir, got, nil)
}

// CheckDeclared is [Check] for generated code. It sums the differences up by the declarations that they are in.
func CheckDeclared(t testing.TB, dir string, got Tree, declarations Declarations) {
	t.Helper()
	summary := Summarize(Read(t, dir), got, declarations)
	if report(t, dir, summary) {
		if err := os.RemoveAll(dir); err != nil {
			t.Fatal(err)
		}
		got.Write(t, dir)
	}
}

// CheckFile fails unless the file at path holds got.
func CheckFile(t testing.TB, path, got string) {
	t.Helper()
	name := filepath.Base(path)
	want := Tree{}
	if content, err := os.ReadFile(path); err == nil {
		want[name] = string(content)
	}
	if report(t, filepath.Dir(path), Summarize(want, Tree{name: got}, nil)) {
		Tree{name: got}.Write(t, filepath.Dir(path))
	}
}

// report tells of a folder's differences, if there are any, and reports whether its files are to be rewritten.
// The go command hides what a passing test prints, so an update is logged in the file that GOLDEN_LOG names.
func report(t testing.TB, dir, summary string) bool {
	t.Helper()
	switch {
	case summary == "":
		return false
	case !Updating():
		t.Errorf("%s: %s`make golden` accepts the change", dir, summary)
		return false
	}
	log, err := os.OpenFile(cmp.Or(os.Getenv("GOLDEN_LOG"), os.DevNull), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	whole, _ := filepath.Abs(dir) // The tests of each package run in another folder.
	fmt.Fprintf(log, "%s: %s\n", whole, summary)
	return true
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
