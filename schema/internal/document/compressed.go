package document

import (
	"bytes"
	"io"
	"strings"
	"sync"

	"github.com/klauspost/compress/s2"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Compressed is a document that stays compressed until a position is asked for. The text of a
// schema is larger than its model, and most runs never look at the text again.
type Compressed struct{ open func() *Document }

// Compress compresses the document in the background. The result does not keep the document's text in memory.
func (d *Document) Compress() Compressed {
	if d.FromYAML {
		// YAML stays as it is, because parsing it again would take too long.
		return Compressed{open: func() *Document { return d }}
	}
	name := d.name
	size := len(d.source)
	packed := make(chan *bytes.Buffer, 1)
	go func() { packed <- pack(d.source) }()
	return Compressed{open: sync.OnceValue(func() *Document {
		restored := newDocument(name, unpack(<-packed, size))
		restored.JSON = restored.source
		return restored
	})}
}

// pack and unpack read from memory and write to memory, so they cannot fail.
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
func (s Compressed) Locate(pointer string) diag.Position { return s.open().Locate(pointer) }

// Quote implements [diag.Quoter].
func (s Compressed) Quote(p diag.Position) diag.Excerpt { return s.open().Quote(p) }

// Has reports whether there is a value at a JSON pointer.
func (s Compressed) Has(pointer string) bool { return s.open().Has(pointer) }
