package document

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// entry is a member of an object or an element of an array, as offsets in the JSON.
type entry struct {
	// start is that of a member's key, which is where a reader looks for it.
	start int
	value int
}

// Locate implements [diag.Locator]. Only the containers on the way are indexed, each once.
func (d *Document) Locate(pointer string) diag.Position {
	nearest, _ := d.find(pointer)
	return d.At(nearest.start)
}

// Has reports whether there is a value at a JSON pointer.
func (d *Document) Has(pointer string) bool {
	_, found := d.find(pointer)
	return found
}

func (d *Document) find(pointer string) (nearest entry, found bool) {
	d.indexLock.Lock()
	defer d.indexLock.Unlock()
	root := skipSpace(d.JSON, 0)
	nearest = entry{root, root}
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
	for at = NextToken(text, at+1); at < len(text) && text[at] != '}' && text[at] != ']'; {
		if isObject {
			end := valueEnd(text, at)
			value := NextToken(text, end)
			entries[Unquote(text[at:end])] = entry{at, value}
			at = value
		} else {
			entries[strconv.Itoa(len(entries))] = entry{at, at}
		}
		at = NextToken(text, valueEnd(text, at))
	}
	return entries
}

func valueEnd(text string, at int) int {
	for depth := 0; at < len(text); {
		switch text[at] {
		case '"':
			at = stringEnd(text, at)
		case '{', '[':
			at = at + 1
			depth = depth + 1
		case '}', ']':
			at = at + 1
			depth = depth - 1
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
		backslashes := 0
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

// Unquote returns the text of a JSON string. One without escapes shares the literal's memory.
func Unquote(literal string) string {
	if len(literal) >= 2 && !strings.Contains(literal, `\`) {
		return literal[1 : len(literal)-1]
	}
	// The one error that is left to happen is half a surrogate pair, which becomes U+FFFD.
	text, _ := jsontext.AppendUnquote(nil, literal)
	return string(text)
}
