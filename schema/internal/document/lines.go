package document

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// A checkpoint is the position of a byte. There is one every checkpointGap bytes, so that finding a
// position takes as long in a file of many lines as in a file that is a single line.
type checkpoint struct{ line, column int }

const checkpointGap = 1024

// after returns the position that follows text. Columns count characters.
func (c checkpoint) after(text string) checkpoint {
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		c = checkpoint{line: c.line + strings.Count(text, "\n"), column: 1}
		text = text[last+1:]
	}
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			c.column++
		}
	}
	return c
}

func (c checkpoint) isBefore(p diag.Position) bool {
	return c.line < p.Line || c.line == p.Line && c.column < p.Column
}

func (d *Document) makeCheckpoints() []checkpoint {
	checkpoints := make([]checkpoint, 1+len(d.source)/checkpointGap)
	checkpoints[0] = checkpoint{line: 1, column: 1}
	for i := range len(checkpoints) - 1 {
		checkpoints[i+1] = checkpoints[i].after(d.source[i*checkpointGap:][:checkpointGap])
	}
	return checkpoints
}

// inSource returns the position of an offset in the file's own text.
func (d *Document) inSource(offset int) diag.Position {
	offset = min(offset, len(d.source))
	nearest := offset / checkpointGap
	c := d.checkpoints()[nearest].after(d.source[nearest*checkpointGap : offset])
	return d.position(c.line, c.column)
}

// offsetOf is the inverse of inSource.
func (d *Document) offsetOf(p diag.Position) int {
	checkpoints := d.checkpoints()
	next := sort.Search(len(checkpoints), func(i int) bool { return !checkpoints[i].isBefore(p) })
	nearest := max(0, next-1)
	c := checkpoints[nearest]
	offset := nearest * checkpointGap
	for offset < len(d.source) && (c.isBefore(p) || !utf8.RuneStart(d.source[offset])) {
		c = c.after(d.source[offset : offset+1])
		offset++
	}
	return offset
}

// These say how many bytes of a long line are quoted on each side of a position.
const (
	quotedBefore = 100
	quotedAfter  = 120
)

// Quote implements [diag.Quoter].
func (d *Document) Quote(p diag.Position) diag.Excerpt {
	if p.File != d.name || p.Line == 0 {
		return diag.Excerpt{}
	}
	offset := d.offsetOf(p)
	before := d.source[max(0, offset-quotedBefore):offset]
	if start := strings.LastIndexByte(before, '\n'); start >= 0 || len(before) == offset {
		before = before[start+1:]
	} else {
		before = "..." + strings.ToValidUTF8(before, "")
	}
	end := min(len(d.source), offset+quotedAfter)
	after, _, whole := strings.Cut(d.source[offset:end], "\n")
	if !whole && end < len(d.source) {
		after = strings.ToValidUTF8(after, "") + "..."
	}
	return diag.Excerpt{Before: before, After: strings.TrimSuffix(after, "\r")}
}
