package output

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// isRight reports whether the plain file at a planned path is as planned, or will do as well.
func (b *batch) isRight(file plan.File) (bool, error) {
	old, err := b.openFile(file.Path, os.O_RDONLY|plainFile, 0)
	if err != nil {
		return false, b.failure("read", file.Path, err)
	}
	defer old.Close()
	if holds(old, file) {
		return true, nil
	}
	if file.Accepts == nil {
		return false, nil
	}
	content, err := b.root.ReadFile(file.Path)
	return err == nil && file.Accepts(content), b.failure("read", file.Path, err)
}

// hasWrongMode reports whether a copy and its source differ in the executable bit.
func (f *folder) hasWrongMode(file plan.File) bool {
	info, err := f.root.Stat(file.Path)
	return err == nil && (info.Mode()&0o100 != 0) != file.Executable
}

// chunkSize is how much is compared at a time. Most files take one read.
const chunkSize = 128 << 10

var readers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, chunkSize) }}

// holds reports whether old has the content of file. It accepts CRLF in place of LF, as git writes on Windows.
func holds(old io.Reader, file plan.File) bool {
	reader := readers.Get().(*bufio.Reader)
	defer readers.Put(reader)
	reader.Reset(old)
	if file.Write(matcher{reader}) != nil {
		return false
	}
	_, err := reader.ReadByte()
	return errors.Is(err, io.EOF)
}

// matcher is a writer that fails unless it is given what comes next in a reader.
type matcher struct{ old *bufio.Reader }

var errDiffers = errors.New("differs")

func (m matcher) Write(content []byte) (int, error) {
	for chunk := range slices.Chunk(content, chunkSize) {
		if !m.skip(chunk) && !m.skipLines(chunk) {
			return 0, errDiffers
		}
	}
	return len(content), nil
}

// skip moves past want if that comes next.
func (m matcher) skip(want []byte) bool {
	if next, _ := m.old.Peek(len(want)); !bytes.Equal(next, want) {
		return false
	}
	_, err := m.old.Discard(len(want))
	return err == nil
}

// skipLines moves past want, with either line ending. Like git, it treats content with a NUL as binary.
func (m matcher) skipLines(want []byte) bool {
	if bytes.IndexByte(want, 0) >= 0 {
		return false
	}
	lf := []byte("\n")
	crlf := []byte("\r\n")
	for line := range bytes.Lines(want) {
		text, ended := bytes.CutSuffix(line, lf)
		if !m.skip(text) || ended && !m.skip(crlf) && !m.skip(lf) {
			return false
		}
	}
	return true
}
