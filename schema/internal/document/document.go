// Package document presents a schema file of any encoding, JSON or YAML, as JSON text, and leads
// from any part of that text back to its place in the file.
package document

import (
	"encoding/json"
	"fmt"
	"path"
	"sort"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Document is a schema file. It is safe for concurrent use.
type Document struct {
	// JSON is the content. If the file was JSON, its syntax is yet to be checked.
	JSON string
	// FromYAML is set if the file was YAML, whose scalars need not say what type they are.
	FromYAML bool

	name   string
	source string
	// marks and spellings lead from offsets in the JSON back to the YAML.
	marks     []mark
	spellings map[int]string
	// checkpoints and index are made when a position is first asked for.
	checkpoints func() []checkpoint
	indexLock   sync.Mutex
	index       map[int]map[string]entry
}

// Parse takes the bytes of a file. Its error is a [diag.Failure].
func Parse(name, raw string) (*Document, error) {
	d := newDocument(name, "")
	if what := binaryFormat(raw); what != "" {
		return nil, d.Refuse(diag.CodeNotASchema, d.inSource(0), "this is %s, not a schema", what)
	}
	d.source = toUTF8(raw)
	if err := d.checkText(); err != nil {
		return nil, err
	}
	if d.isJSON() {
		d.JSON = d.source
		return d, nil
	}
	d.FromYAML = true
	return d, d.convertYAML()
}

func newDocument(name, source string) *Document {
	d := &Document{name: name, source: source, index: map[int]map[string]entry{}}
	d.checkpoints = sync.OnceValue(d.makeCheckpoints)
	return d
}

// isJSON goes by the name, and without a telling one by the content.
func (d *Document) isJSON() bool {
	start := d.source[skipSpace(d.source, 0):]
	looksLikeJSON := strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[")
	switch strings.ToLower(path.Ext(d.name)) {
	case ".json":
		return true
	case ".yaml", ".yml":
		return looksLikeJSON && json.Valid([]byte(start))
	default:
		return looksLikeJSON
	}
}

// At returns the position in the file of an offset in the JSON.
func (d *Document) At(offset int) diag.Position {
	if !d.FromYAML {
		return d.inSource(offset)
	}
	m := d.marks[max(0, sort.Search(len(d.marks), func(i int) bool { return int(d.marks[i].offset) > offset })-1)]
	return d.position(int(m.line), int(m.column))
}

func (d *Document) position(line, column int) diag.Position {
	return diag.Position{File: d.name, Line: line, Column: column}
}

// Refuse returns the error for a problem past which the file cannot be read.
func (d *Document) Refuse(code string, at diag.Position, format string, args ...any) diag.Failure {
	return diag.Failure{{
		Severity: diag.Error, Code: code, Position: at, Message: fmt.Sprintf(format, args...), Excerpt: d.Quote(at),
	}}
}
