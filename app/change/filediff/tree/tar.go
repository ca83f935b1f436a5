package tree

import (
	"archive/tar"
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// maxStream is the most bytes of an unzipped tar. It allows for the headers and the padding of each file.
const maxStream = MaxBytes + MaxFiles*4096

// tarStore reads forwards, and starts again when it is asked for something that it has passed.
type tarStore struct {
	file    *os.File
	gzipped bool
	stream  *io.LimitedReader
	reader  *tar.Reader
	// read counts the headers that have been read.
	read int
}

func (t *Tree) listTar(s *tarStore) error {
	t.store = s
	if err := s.rewind(); err != nil {
		return damaged(err)
	}
	var z summarizer
	for {
		header, err := s.next()
		if errors.Is(err, io.EOF) {
			return s.finish()
		} else if err != nil {
			return s.explain(err)
		}
		if err := t.addTarEntry(s, header, &z); err != nil {
			return err
		}
	}
}

func (t *Tree) addTarEntry(s *tarStore, header *tar.Header, z *summarizer) error {
	mode := header.FileInfo().Mode()
	if header.Typeflag == tar.TypeXGlobalHeader || mode.Type()&^os.ModeSymlink != 0 {
		return nil
	}
	if err := t.admit(header.Name, uint64(header.Size)); err != nil {
		return err
	}
	entry := Entry{Path: cleanPath(header.Name), Mode: modeOf(mode, true), Order: s.read - 1}
	if header.Typeflag == tar.TypeLink {
		at, found := t.indexOf[cleanPath(header.Linkname)]
		if !found {
			return damaged(fmt.Errorf("%q is a hard link to %q, which it lacks", header.Name, header.Linkname))
		}
		entry.Summary = t.Entries[at].Summary
		entry.Order = t.Entries[at].Order
		t.add(entry)
		// Unpacked, each link is the whole file again.
		t.bytes += uint64(entry.Size)
		if t.bytes > MaxBytes {
			return errTooLarge
		}
		return nil
	}
	var err error
	entry.Summary, err = z.summarize(s.content(header))
	if err != nil {
		return s.explain(err)
	}
	t.add(entry)
	return nil
}

// finish reads to the end, so that gzip checks its checksum. Padding after the end is no error.
func (s *tarStore) finish() error {
	_, err := io.Copy(io.Discard, s.stream)
	if s.stream.N == 0 || err != nil && !errors.Is(err, gzip.ErrHeader) {
		return s.explain(err)
	}
	return nil
}

func (s *tarStore) explain(err error) error {
	const blockSize = 512
	switch {
	case s.stream.N == 0:
		return errTooLarge
	case s.read == 0 && errors.Is(err, tar.ErrHeader) && maxStream-s.stream.N == blockSize:
		return errors.New("it is compressed with gzip, but what it holds is not a tar archive")
	}
	return damaged(err)
}

func (s *tarStore) rewind() error {
	if _, err := s.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	var stream io.Reader = bufio.NewReaderSize(s.file, 64<<10)
	if s.gzipped {
		unzipped, err := gzip.NewReader(stream)
		if err != nil {
			return err
		}
		stream = unzipped
	}
	s.stream = &io.LimitedReader{R: stream, N: maxStream}
	s.reader = tar.NewReader(s.stream)
	s.read = 0
	return nil
}

func (s *tarStore) next() (*tar.Header, error) {
	header, err := s.reader.Next()
	// Nothing is unpacked, so a name that leads out of the folder is only a name.
	if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
		return nil, err
	}
	s.read++
	return header, nil
}

func (s *tarStore) content(header *tar.Header) io.Reader {
	if header.Typeflag == tar.TypeSymlink {
		return strings.NewReader(header.Linkname)
	}
	return s.reader
}

func (s *tarStore) open(order int) (io.ReadCloser, error) {
	if order < s.read {
		if err := s.rewind(); err != nil {
			return nil, err
		}
	}
	for {
		header, err := s.next()
		if err != nil {
			return nil, err
		}
		if s.read > order {
			return io.NopCloser(s.content(header)), nil
		}
	}
}

func (s *tarStore) Close() error { return s.file.Close() }
