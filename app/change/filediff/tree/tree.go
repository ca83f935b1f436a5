// Package tree reads the files of a folder or an archive, without unpacking it.
//
// Opening a tree reads each file once and keeps only a digest. The few files that turn out to
// matter are then read again.
package tree

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// These are the most that a tree may hold.
const (
	MaxBytes = 2 << 30
	MaxFiles = 200_000
	// maxName is the longest path that Linux allows.
	maxName = 4096
)

var (
	errTooLarge = errors.New("it holds more than 2 GiB of files, which is the limit; compare a part of it as a folder")
	errTooMany  = errors.New("it holds more than 200,000 files, which is the limit; compare a part of it as a folder")
)

// Mode is a kind of file.
type Mode string

// These values appear in reports.
const (
	Regular    Mode = "regular"
	Executable Mode = "executable"
	// The content of a symbolic link is its target, as in git. It is never followed.
	Symlink Mode = "symlink"
	// Unstated is the mode of a plain file in an archive or on a system that records no permissions.
	Unstated Mode = ""
)

func modeOf(mode fs.FileMode, hasPermissions bool) Mode {
	switch {
	case mode&fs.ModeSymlink != 0:
		return Symlink
	case !hasPermissions:
		return Unstated
	case mode&0o100 != 0:
		return Executable
	}
	return Regular
}

// Entry is a file in a tree.
type Entry struct {
	// Path uses slashes.
	Path string
	Mode Mode
	Summary
	// Order is the place of the content in the tree. Reading in this order is fastest.
	Order int
}

// Tree is an open folder or archive. It is not safe for concurrent use.
type Tree struct {
	// Entries have distinct paths.
	Entries  []Entry
	IsFolder bool

	name  string
	store store
	// indexOf maps a path to its position in Entries.
	indexOf map[string]int
	// files and bytes count towards the limits.
	files, bytes uint64
}

// A store gives the content of an entry, by its order.
type store interface {
	open(order int) (io.ReadCloser, error)
	io.Closer
}

var archiveEndings = []string{".tgz", ".tar.gz", ".tar", ".whl", ".zip"}

// IsArchive reports whether a file's name has the ending of an archive.
func IsArchive(name string) bool {
	for _, ending := range archiveEndings {
		if strings.HasSuffix(strings.ToLower(name), ending) {
			return true
		}
	}
	return false
}

// Open lists a folder or an archive. The kind of an archive is told from its content.
func Open(name string) (*Tree, error) {
	t := &Tree{name: name, indexOf: map[string]int{}}
	if err := t.list(); err != nil {
		t.Close()
		return nil, t.failure(err)
	}
	return t, nil
}

func (t *Tree) list() error {
	info, err := os.Stat(t.name)
	if err != nil {
		return err
	}
	t.IsFolder = info.IsDir()
	if t.IsFolder {
		return t.listFolder()
	}
	if !info.Mode().IsRegular() {
		return errors.New("an archive is read more than once, so it cannot be a pipe or a device")
	}
	file, err := os.Open(t.name)
	if err != nil {
		return err
	}
	var head [262]byte // A tar has its magic number at offset 257.
	n, _ := file.ReadAt(head[:], 0)
	switch {
	case bytes.HasPrefix(head[:], []byte("\x1f\x8b")):
		return t.listTar(&tarStore{file: file, gzipped: true})
	case string(head[257:]) == "ustar":
		return t.listTar(&tarStore{file: file})
	case bytes.HasPrefix(head[:], []byte("PK")):
		return t.listZip(&zipStore{File: file}, info.Size())
	}
	file.Close()
	if n == 0 {
		return errors.New("the file is empty; download it again")
	}
	return fmt.Errorf("it is not a zip or tar archive: it starts with %q", head[:min(n, 24)])
}

// Read returns the content of an entry.
func (t *Tree) Read(entry *Entry) (string, error) {
	reader, err := t.store.open(entry.Order)
	if err != nil {
		return "", t.failure(err)
	}
	defer reader.Close()
	var content strings.Builder
	content.Grow(int(entry.Size))
	if _, err := io.Copy(&content, io.LimitReader(reader, entry.Size+1)); err != nil {
		return "", t.failure(err)
	}
	if maphash.String(seed, content.String()) != entry.digest {
		return "", t.failure(fmt.Errorf("%q changed while it was being compared", entry.Path))
	}
	return content.String(), nil
}

// Close releases the archive, if any.
func (t *Tree) Close() error {
	if t.store == nil {
		return nil
	}
	return t.store.Close()
}

func (t *Tree) failure(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok && pathError.Path == t.name {
		err = pathError.Err
	}
	return fmt.Errorf("cannot read %s: %w", t.name, err)
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the archive is damaged (it ends too soon); download it again")
	}
	return fmt.Errorf("the archive is damaged (%w); download it again", err)
}

// admit counts a file against the limits, before any of it is read.
func (t *Tree) admit(name string, size uint64) error {
	t.files++
	t.bytes += min(size, MaxBytes+1)
	switch {
	case t.files > MaxFiles:
		return errTooMany
	case t.bytes > MaxBytes:
		return errTooLarge
	case len(name) > maxName:
		return fmt.Errorf("the name that starts %q is longer than %d bytes, which is the limit", name[:40], maxName)
	}
	return nil
}

// add lists an entry. It replaces an earlier entry with the same path, as unpacking would.
func (t *Tree) add(entry Entry) {
	if at, listed := t.indexOf[entry.Path]; listed {
		t.Entries[at] = entry
		return
	}
	t.indexOf[entry.Path] = len(t.Entries)
	t.Entries = append(t.Entries, entry)
}

// cleanPath drops the "./" and "/" that some tools put before names.
func cleanPath(name string) string { return path.Clean(strings.TrimLeft(name, "/")) }
