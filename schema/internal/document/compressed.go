package document

import (
	"bytes"
	"io"
	"strings"
	"sync"

	"github.com/klauspost/compress/s2"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Shelved is a document that is kept compressed until a position is asked for. The text of a
// schema is larger than its model, and most runs never look at it again.
type Shelved struct{ open func() *Document }

// Shelve compresses the document in the background. The result does not hold on to its text.
func (d *Document) Shelve() Shelved {
	if d.FromYAML {
		return Shelved{func() *Document { return d }} // reading it again would take too long
	}
	name := d.name
	size := len(d.source)
	packed := make(chan *bytes.Buffer, 1)
	go func() { packed <- pack(d.source) }()
	return Shelved{sync.OnceValue(func() *Document {
		again := newDocument(name, unpack(<-packed, size))
		again.JSON = again.source
		return again
	})}
}

// pack and unpack work from memory to memory, and so cannot fail.
func pack(text string) *bytes.Buffer {
	var packed bytes.Buffer
	writer := s2.NewWriter(&packed, s2.WriterConcurrency(1), s2.WriterBlockSize(256<<10))
	_, _ = writer.ReadFrom(strings.NewReader(text))
	_ = writer.Close()
	return &packed
}

func unpack(packed *bytes.Buffer, size int) string {
	var text strings.Builder
	text.Grow(size)
	_, _ = io.Copy(&text, s2.NewReader(packed))
	return text.String()
}

// Locate implements [diag.Locator].
func (s Shelved) Locate(pointer string) diag.Position { return s.open().Locate(pointer) }

// Quote implements [diag.Quoter].
func (s Shelved) Quote(p diag.Position) diag.Excerpt { return s.open().Quote(p) }

// Has reports whether there is a value at a JSON pointer.
func (s Shelved) Has(pointer string) bool { return s.open().Has(pointer) }
