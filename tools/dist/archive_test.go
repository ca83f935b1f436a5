package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

// The tar archive is tested by installing from it, in tests/install.
func TestZipHoldsTheFilesInOneFolder(t *testing.T) {
	packed, err := packZip("top", []entry{{"gen.exe", 0o755, []byte("program")}, {"docs/a.md", 0o644, []byte("page")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"top/gen.exe": "program", "top/docs/a.md": "page"} {
		if got, err := fs.ReadFile(archive, name); string(got) != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
