package decode

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema/internal/document"
)

// offset is where the next token starts.
func (d *decoder) offset() int { return document.NextToken(d.doc.JSON, int(d.tokens.InputOffset())) }

// literal reads a whole value, and returns it as a part of the document.
func (d *decoder) literal() string {
	if d.failure != nil {
		return ""
	}
	value, err := d.tokens.ReadValue()
	if err != nil {
		d.syntaxError(err)
		return ""
	}
	end := int(d.tokens.InputOffset())
	return d.doc.JSON[end-len(value) : end]
}

// text reads a string. It shares no memory with the document, which can then be let go.
func (d *decoder) text() string {
	literal := d.literal()
	text, known := d.texts[literal]
	if !known {
		// The one error that is left to happen is half a surrogate pair, which becomes U+FFFD.
		d.scratch, _ = jsontext.AppendUnquote(d.scratch[:0], literal)
		text = string(d.scratch)
		d.texts[literal] = text
	}
	return text
}

// bracket reads the start or the end of an object or an array.
func (d *decoder) bracket() {
	if d.failure != nil {
		return
	}
	if _, err := d.tokens.ReadToken(); err != nil {
		d.syntaxError(err)
	}
}

// elements calls read for each element of the array that comes next.
func (d *decoder) elements(read func()) {
	for d.bracket(); d.failure == nil && d.tokens.PeekKind() != ']'; {
		read()
	}
	d.bracket()
}

// key is the name of an object's member.
type key struct {
	name   string
	offset int
}

// fewKeys is the size up to which searching an object's keys is faster than hashing them.
const fewKeys = 16

// members calls read for each member of the object that comes next, when it has read the key.
func (d *decoder) members(read func(key)) {
	first := len(d.keys)
	var many map[string]int
	for d.bracket(); d.failure == nil && d.tokens.PeekKind() != '}'; {
		k := key{offset: d.offset()}
		k.name = d.text()
		few := d.keys[first:]
		earlier, isRepeat := many[k.name]
		if at := slices.IndexFunc(few, func(other key) bool { return other.name == k.name }); at >= 0 {
			earlier = few[at].offset
			isRepeat = true
		}
		switch {
		case isRepeat:
			d.duplicate(k, earlier)
		case len(few) < fewKeys:
			d.keys = append(d.keys, k)
		case many == nil:
			many = map[string]int{k.name: k.offset}
		default:
			many[k.name] = k.offset
		}
		read(k)
	}
	d.keys = d.keys[:first]
	d.bracket()
}

func (d *decoder) duplicate(k key, earlier int) {
	d.problem(diag.Warning, "duplicate-key", k.offset,
		"duplicate key %q overrides the one at %s; remove or rename one of them", k.name, d.doc.At(earlier))
}

// anything reads a value of any shape, and returns it as a part of the document.
func (d *decoder) anything() string {
	start := d.offset()
	switch d.tokens.PeekKind() {
	case '{':
		d.members(func(key) { d.anything() })
	case '[':
		d.elements(func() { d.anything() })
	default:
		d.literal()
	}
	return d.doc.JSON[start:max(start, int(d.tokens.InputOffset()))]
}
