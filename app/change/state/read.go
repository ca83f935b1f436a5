package state

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSize is the most bytes of a state, after it is decompressed.
const maxSize = 512 << 20

// standardInput is how a user names standard input, and standardInputName is how a report does.
const (
	standardInput     = "-"
	standardInputName = "<stdin>"
)

var (
	errTooLarge = fmt.Errorf("it is too large: the limit for a state is %d MiB", maxSize>>20)
	errDamaged  = errors.New("it is compressed, and damaged")
)

// Read reads the states that some sources name. A source is a file, a pattern of files, or "-".
func Read(sources []string, stdin io.Reader) ([]*Stack, error) {
	files, err := expand(sources)
	if err != nil {
		return nil, err
	}
	stacks := make([]*Stack, len(files))
	for i, file := range files {
		stacks[i], err = readOne(file, stdin)
		if err != nil {
			return nil, err
		}
	}
	tellApart(stacks, func(s *Stack) string { return s.project + "/" + s.Name })
	tellApart(stacks, func(s *Stack) string { return s.File })
	return stacks, nil
}

// expand lists each file once. A pattern that matches nothing is an error, or a check would pass on no stacks.
func expand(sources []string) ([]string, error) {
	var files []string
	for _, source := range sources {
		matches := []string{source}
		if _, err := os.Stat(source); err != nil && source != standardInput {
			matches, _ = filepath.Glob(source) // A malformed pattern matches nothing.
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("--stack %s: no such file", source)
		}
		for _, match := range matches {
			if !slices.Contains(files, filepath.Clean(match)) {
				files = append(files, filepath.Clean(match))
			}
		}
	}
	return files, nil
}

// tellApart gives a longer name to each stack that shares its name with another.
func tellApart(stacks []*Stack, longer func(*Stack) string) {
	counts := map[string]int{}
	for _, s := range stacks {
		counts[s.Name]++
	}
	for _, s := range stacks {
		if counts[s.Name] > 1 {
			s.Name = longer(s)
		}
	}
}

func readOne(file string, stdin io.Reader) (*Stack, error) {
	var text []byte
	var err error
	if file == standardInput {
		file = standardInputName
		text, err = readText(stdin, 0, maxSize)
	} else {
		text, err = readFile(file)
	}
	if cause, isOfPath := errors.AsType[*fs.PathError](err); isOfPath {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the state in %s: %w", file, err)
	}
	stack, err := Decode(file, text)
	if err != nil {
		return nil, err
	}
	stack.Folder = findProgram(stack)
	return stack, nil
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readText(file, info.Size(), maxSize)
}

// readText returns a stream's text in UTF-8. The size is 0 if it is not known.
func readText(in io.Reader, size, limit int64) ([]byte, error) {
	if size > limit {
		return nil, errTooLarge
	}
	in, err := decompress(bufio.NewReader(in))
	if err != nil {
		return nil, errDamaged
	}
	// PowerShell's ">" writes UTF-16.
	in = transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := text.ReadFrom(io.LimitReader(in, limit+1)); err != nil {
		return nil, err
	}
	if int64(text.Len()) > limit {
		return nil, errTooLarge
	}
	return text.Bytes(), nil
}

// decompress undoes either compression that a local backend can use.
func decompress(in *bufio.Reader) (io.Reader, error) {
	start, _ := in.Peek(4) // Reading goes on, and meets the same error.
	switch {
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return gzip.NewReader(in)
	case bytes.Equal(start, []byte("\x28\xb5\x2f\xfd")):
		return zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxSize))
	default:
		return in, nil
	}
}
