package tree

import (
	"bytes"
	"hash/maphash"
	"io"
	"strings"
)

// seed is chosen at random on each run, so no two files can be made to share a digest.
var seed = maphash.MakeSeed()

// sniffLength is how much of a file git looks at to tell whether it is binary.
const sniffLength = 8000

// Summary is what is kept of a file's content. The summaries of equal files are equal.
type Summary struct {
	Size   int64
	Lines  int
	Binary bool
	digest uint64
}

// IsBinary applies git's rule: a file is binary if it has a zero byte near its start.
func IsBinary(content string) bool {
	return strings.IndexByte(content[:min(len(content), sniffLength)], 0) >= 0
}

// summarizer reads files through one buffer.
type summarizer struct{ buffer [64 << 10]byte }

func (z *summarizer) summarize(content io.Reader) (Summary, error) {
	var s Summary
	var hash maphash.Hash
	hash.SetSeed(seed)
	lastByte := byte('\n')
	for {
		n, err := content.Read(z.buffer[:])
		if n > 0 {
			chunk := z.buffer[:n]
			toSniff := max(0, min(int64(n), sniffLength-s.Size))
			s.Binary = s.Binary || bytes.IndexByte(chunk[:toSniff], 0) >= 0
			s.Size += int64(n)
			s.Lines += bytes.Count(chunk, []byte{'\n'})
			lastByte = chunk[n-1]
			hash.Write(chunk)
		}
		if err == io.EOF {
			break
		} else if err != nil {
			return s, err
		}
	}
	if lastByte != '\n' {
		s.Lines++
	}
	s.digest = hash.Sum64()
	return s, nil
}

// summarizeAll reads every entry, for a store that can be read in any order. explain words a failure.
func (t *Tree) summarizeAll(explain func(path string, err error) error) error {
	var z summarizer
	for i := range t.Entries {
		entry := &t.Entries[i]
		content, err := t.store.open(entry.Order)
		if err == nil {
			entry.Summary, err = z.summarize(content)
			content.Close()
		}
		if err != nil {
			return explain(entry.Path, err)
		}
	}
	return nil
}
