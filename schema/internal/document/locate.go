package document

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// entry is a member of an object or an element of an array, as offsets in the JSON.
type entry struct {
	// start is the offset of a member's key, because a reader looks for a member by its key.
	start int
	value int
}

// Locate implements [diag.Locator]. It indexes only the objects and arrays that the pointer goes through.
func (d *Document) Locate(pointer string) diag.Position {
	nearest, _ := d.find(pointer)
	return d.At(nearest.start)
}

// Has reports whether there is a value at a JSON pointer.
func (d *Document) Has(pointer string) bool {
	_, found := d.find(pointer)
	return found
}

// find returns the entry at a pointer, or else the closest entry that would contain it.
func (d *Document) find(pointer string) (nearest entry, found bool) {
	d.indexLock.Lock()
	defer d.indexLock.Unlock()
	root := skipSpace(d.JSON, 0)
	nearest = entry{start: root, value: root}
	for key := range jsontext.Pointer(pointer).Tokens() {
		entries, indexed := d.index[nearest.value]
		if !indexed {
			entries = entriesAt(d.JSON, nearest.value)
			d.index[nearest.value] = entries
		}
		next, ok := entries[key]
		if !ok {
			return nearest, false
		}
		nearest = next
	}
	return nearest, true
}

// entriesAt lists the object or array at an offset. The decoder has checked the syntax, so this
// only looks for the ends of values, which is several times faster than parsing them.
func entriesAt(text string, at int) map[string]entry {
	if at >= len(text) || text[at] != '{' && text[at] != '[' {
		return nil
	}
	isObject := text[at] == '{'
	entries := map[string]entry{}
	at = NextToken(text, at+1)
	for at < len(text) && text[at] != '}' && text[at] != ']' {
		if isObject {
			end := valueEnd(text, at)
			value := NextToken(text, end)
			entries[Unquote(text[at:end])] = entry{start: at, value: value}
			at = value
		} else {
			entries[strconv.Itoa(len(entries))] = entry{start: at, value: at}
		}
		at = NextToken(text, valueEnd(text, at))
	}
	return entries
}

// valueEnd returns the offset after the JSON value that starts at an offset.
func valueEnd(text string, at int) int {
	for depth := 0; at < len(text); {
		switch text[at] {
		case '"':
			at = stringEnd(text, at)
		case '{', '[':
			at++
			depth++
		case '}', ']':
			at++
			depth--
		default:
			at++
			for at < len(text) && !isStructure[text[at]] {
				at++
			}
		}
		if depth <= 0 {
			break
		}
	}
	return at
}

var isStructure = [256]bool{'"': true, '{': true, '}': true, '[': true, ']': true, ',': true}

func stringEnd(text string, at int) int {
	for {
		quote := strings.IndexByte(text[at+1:], '"')
		if quote < 0 {
			return len(text)
		}
		at += 1 + quote
		var backslashes int
		for text[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return at + 1
		}
	}
}

func skipSpace(text string, at int) int {
	for at < len(text) && (text[at] == ' ' || text[at] == '\n' || text[at] == '\t' || text[at] == '\r') {
		at++
	}
	return at
}

// NextToken returns the offset at which the next JSON token starts, past any comma or colon.
func NextToken(text string, at int) int {
	at = skipSpace(text, at)
	if at < len(text) && (text[at] == ',' || text[at] == ':') {
		return skipSpace(text, at+1)
	}
	return at
}

// Unquote returns the text of a JSON string. A string without escapes shares the literal's memory.
func Unquote(literal string) string {
	if len(literal) >= 2 && !strings.Contains(literal, `\`) {
		return literal[1 : len(literal)-1]
	}
	// The only possible error is half a surrogate pair, which becomes U+FFFD.
	text, _ := jsontext.AppendUnquote(nil, literal)
	return string(text)
}
