package source

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

const (
	maxSize = 512 << 20
	// maxBuffered is how much of a stream is held in memory before its size is known.
	maxBuffered = 8 << 20
)

func tooLarge(name string) error {
	return fmt.Errorf("%s is too large: the limit for a schema is %d MiB", name, maxSize>>20)
}

func readFile(file *os.File, name string) (string, error) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		return readSized(file, name, info.Size())
	}
	return readStream(file, name, maxBuffered, maxSize)
}

// readSized reads content whose size is known, with a single allocation.
func readSized(in io.Reader, name string, size int64) (string, error) {
	if size > maxSize {
		return "", tooLarge(name)
	}
	var content strings.Builder
	content.Grow(int(size))
	if _, err := io.Copy(&content, io.LimitReader(in, size)); err != nil {
		return "", fileError(name, err)
	}
	return content.String(), nil
}

// readStream copies a long stream to disk first, so that refusing an endless stream takes little memory.
func readStream(in io.Reader, name string, buffered, limit int64) (string, error) {
	var head strings.Builder
	_, err := io.CopyN(&head, in, buffered)
	if errors.Is(err, io.EOF) {
		return head.String(), nil
	} else if err != nil {
		return "", fileError(name, err)
	}
	spool, err := os.CreateTemp("", "sdkgen-schema-")
	if err != nil {
		return "", fileError(name, err)
	}
	// Removing the file now leaves nothing behind if the process is killed. Not every system can remove an open file.
	if err := os.Remove(spool.Name()); err != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	spooled, err := io.Copy(spool, io.LimitReader(in, limit-buffered+1))
	if err != nil {
		return "", fileError(name, err)
	}
	if buffered+spooled > limit {
		return "", tooLarge(name)
	}
	whole := io.MultiReader(strings.NewReader(head.String()), io.NewSectionReader(spool, 0, spooled))
	return readSized(whole, name, buffered+spooled)
}
