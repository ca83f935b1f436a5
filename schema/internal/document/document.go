// Package document presents a schema file as JSON text, whatever its encoding and whether it is JSON or YAML.
// It maps any part of that text back to its position in the file.
package document

import (
	"encoding/json"
	"fmt"
	"path"
	"sort"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/core/charset"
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
	// marks and spellings map offsets in the JSON back to the YAML's positions and to the YAML's own text.
	marks     []mark
	spellings map[int]string
	// checkpoints and index are made when a position is first asked for.
	checkpoints func() []checkpoint
	indexLock   sync.Mutex
	index       map[int]map[string]entry
}

// Parse makes a document from the bytes of a file. Its error is a [diag.Failure].
func Parse(name, raw string) (*Document, error) {
	d := newDocument(name, "")
	if what := binaryFormat(raw); what != "" {
		return nil, d.Refuse(diag.CodeNotASchema, d.inSource(0), "this is %s, not a schema", what)
	}
	d.source = charset.ToUTF8(raw)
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

// isJSON decides by the file's extension, and otherwise by its content. A YAML file that is valid JSON counts as JSON.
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
	next := sort.Search(len(d.marks), func(i int) bool { return int(d.marks[i].offset) > offset })
	m := d.marks[max(0, next-1)]
	return d.position(int(m.line), int(m.column))
}

func (d *Document) position(line, column int) diag.Position {
	return diag.Position{File: d.name, Line: line, Column: column}
}

// Refuse returns the error for a problem that stops the file from being read any further.
func (d *Document) Refuse(code string, at diag.Position, format string, args ...any) diag.Failure {
	return diag.Failure{{
		Severity: diag.Error,
		Code:     code,
		Position: at,
		Message:  fmt.Sprintf(format, args...),
		Excerpt:  d.Quote(at),
	}}
}
