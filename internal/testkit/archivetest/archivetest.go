// Package archivetest writes packages for tests, as folders and as archives.
package archivetest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// File is a file to pack. The content of a symbolic link is its target.
type File struct {
	Path    string
	Content string
	// Mode is 0o644 unless it is set.
	Mode fs.FileMode
}

// Write packs files, in order, into an archive of the format that name ends with, and returns the archive's path.
// A name that ends with no such format becomes a folder.
func Write(t testing.TB, name string, files ...File) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	switch filepath.Ext(name) {
	case ".zip", ".whl":
		must(t, os.WriteFile(path, Zip(t, files...), 0o666))
	case ".tgz", ".gz":
		content := Gzip(t, Tar(t, files...))
		must(t, os.WriteFile(path, content, 0o666))
	case ".tar":
		must(t, os.WriteFile(path, Tar(t, files...), 0o666))
	default:
		writeFolder(t, path, files)
	}
	return path
}

func writeFolder(t testing.TB, root string, files []File) {
	t.Helper()
	must(t, os.MkdirAll(root, 0o777))
	for _, file := range files {
		path := filepath.Join(root, file.Path)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		if file.Mode&fs.ModeSymlink != 0 {
			must(t, os.Symlink(file.Content, path))
		} else {
			must(t, os.WriteFile(path, []byte(file.Content), cmp.Or(file.Mode, 0o644)))
		}
	}
}

// Zip returns a zip archive.
func Zip(t testing.TB, files ...File) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Path, Method: zip.Deflate}
		header.SetMode(cmp.Or(file.Mode, 0o644))
		w, err := archive.CreateHeader(header)
		must(t, err)
		_, err = io.WriteString(w, file.Content)
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

// Tar returns a tar archive.
func Tar(t testing.TB, files ...File) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, file := range files {
		mode := cmp.Or(file.Mode.Perm(), 0o644)
		header := &tar.Header{Name: file.Path, Mode: int64(mode), Size: int64(len(file.Content))}
		if file.Mode&fs.ModeSymlink != 0 {
			header.Typeflag = tar.TypeSymlink
			header.Linkname = file.Content
			header.Size = 0
			file.Content = ""
		}
		must(t, archive.WriteHeader(header))
		_, err := io.Copy(archive, strings.NewReader(file.Content))
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

// Gzip compresses content.
func Gzip(t testing.TB, content []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write(content)
	must(t, err)
	must(t, w.Close())
	return out.Bytes()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
