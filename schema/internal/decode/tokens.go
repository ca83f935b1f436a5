package decode

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema/internal/document"
)

// offset returns where the next token starts.
func (d *decoder) offset() int { return document.NextToken(d.doc.JSON, int(d.tokens.InputOffset())) }

// readLiteral reads a whole value, and returns its JSON as a substring of the document.
func (d *decoder) readLiteral() string {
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

// readText reads a string. The result shares no memory with the document, so that the document can be freed.
func (d *decoder) readText() string {
	literal := d.readLiteral()
	text, known := d.texts[literal]
	if !known {
		// The only possible error is half a surrogate pair, which becomes U+FFFD.
		d.scratch, _ = jsontext.AppendUnquote(d.scratch[:0], literal)
		text = string(d.scratch)
		d.texts[literal] = text
	}
	return text
}

// readBracket reads the start or the end of an object or an array.
func (d *decoder) readBracket() {
	if d.failure != nil {
		return
	}
	if _, err := d.tokens.ReadToken(); err != nil {
		d.syntaxError(err)
	}
}

// readElements calls read for each element of the array that comes next.
func (d *decoder) readElements(read func()) {
	d.readBracket()
	for d.failure == nil && d.tokens.PeekKind() != ']' {
		read()
	}
	d.readBracket()
}

// key is the name of an object's member.
type key struct {
	name   string
	offset int
}

// fewKeys is the size up to which searching an object's keys is faster than hashing them.
const fewKeys = 16

// readMembers reads each key of the object that comes next, and then calls read to read the key's value.
// To find duplicates, it keeps the first few keys in d.keys, and any further keys in a map.
func (d *decoder) readMembers(read func(key)) {
	first := len(d.keys)
	var many map[string]int
	d.readBracket()
	for d.failure == nil && d.tokens.PeekKind() != '}' {
		k := key{offset: d.offset()}
		k.name = d.readText()
		few := d.keys[first:]
		earlier, isRepeat := many[k.name]
		for _, other := range few {
			if other.name == k.name {
				earlier = other.offset
				isRepeat = true
			}
		}
		switch {
		case isRepeat:
			d.reportDuplicate(k, earlier)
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
	d.readBracket()
}

func (d *decoder) reportDuplicate(k key, earlier int) {
	d.reportProblem(diag.Warning, "duplicate-key", k.offset,
		"duplicate key %q overrides the one at %s; remove or rename one of them", k.name, d.doc.At(earlier))
}

// readAnything is like readLiteral, but also warns of duplicate keys inside the value.
func (d *decoder) readAnything() string {
	start := d.offset()
	switch d.tokens.PeekKind() {
	case '{':
		d.readMembers(func(key) { d.readAnything() })
	case '[':
		d.readElements(func() { d.readAnything() })
	default:
		d.readLiteral()
	}
	return d.doc.JSON[start:max(start, int(d.tokens.InputOffset()))]
}
