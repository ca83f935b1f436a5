package tree

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

type zipStore struct {
	*os.File
	files []*zip.File
}

const (
	madeOnUnix    = 3
	flagEncrypted = 1
)

// listZip checks the limits against the archive's own list, before it reads any file. The zip
// package refuses a file that turns out to be longer than listed.
func (t *Tree) listZip(s *zipStore, size int64) error {
	t.store = s
	archive, err := zip.NewReader(s, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return damaged(err)
	}
	s.files = archive.File
	for order, file := range s.files {
		// Some tools write the separator of Windows, whatever system they claim.
		name := strings.ReplaceAll(file.Name, `\`, "/")
		if strings.HasSuffix(name, "/") || file.Mode().IsDir() {
			continue
		}
		if file.Flags&flagEncrypted != 0 {
			return fmt.Errorf("%q is encrypted; unpack the archive and compare the folder", name)
		}
		if err := t.admit(name, file.UncompressedSize64); err != nil {
			return err
		}
		hasPermissions := file.CreatorVersion>>8 == madeOnUnix && file.Mode().Perm() != 0
		t.add(Entry{Path: cleanPath(name), Mode: modeOf(file.Mode(), hasPermissions), Order: order})
	}
	return t.summarizeAll(func(path string, err error) error {
		if errors.Is(err, zip.ErrAlgorithm) {
			return fmt.Errorf("%q is not compressed with Deflate; unpack the archive and compare the folder", path)
		}
		return damaged(fmt.Errorf("%q: %w", path, err))
	})
}

func (s *zipStore) open(order int) (io.ReadCloser, error) { return s.files[order].Open() }
