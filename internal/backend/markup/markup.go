// Package markup turns a description from a schema into Markdown for one language.
package markup

import (
	"strings"
	"sync"
	"unicode"
)

// Resolver resolves descriptions for one language. It is safe for concurrent use.
type Resolver struct {
	Languages Languages
	// Language is the Name of the language to resolve for.
	Language string
	// Name returns what the language calls the element at a JSON pointer. If it is nil or
	// returns "", a reference becomes the name that the schema has.
	Name func(pointer string) string

	// holdsSpans leaves spans for later, when there is more than one language to resolve them for.
	holdsSpans bool
	// resolved, if set, holds the text for each description with markup that has been met.
	resolved *sync.Map
}

// Remembering returns a resolver that works each description out once. Most are used many times.
func (r Resolver) Remembering() Resolver {
	r.resolved = new(sync.Map)
	return r
}

// Text returns the description with the language's spans, examples and names in place of the
// markup. Lines end in "\n", and there are no other invisible characters but tabs.
func (r Resolver) Text(description string) string {
	if !strings.Contains(description, "<") && !strings.Contains(description, "{") {
		return strings.TrimSpace(Visible(description))
	}
	if r.resolved == nil {
		return r.resolve(description)
	}
	text, known := r.resolved.Load(description)
	if !known {
		text = r.resolve(description)
		r.resolved.Store(description, text)
	}
	return text.(string)
}

func (r Resolver) resolve(description string) string {
	text := Visible(description)
	text = r.resolveTags(text)
	text = r.Languages.dropComments(text)
	text = r.keepOwnExamples(text)
	return strings.TrimSpace(text)
}

// References returns the JSON pointers of the elements of its own package that a description refers to.
func (r Resolver) References(description string) (pointers []string) {
	if strings.Contains(description, "{%") {
		r.Name = func(pointer string) string {
			pointers = append(pointers, pointer)
			return ""
		}
		r.resolveTags(description)
	}
	return pointers
}

// Line returns the description as [Resolver.Text] does, on a single line.
func (r Resolver) Line(description string) string {
	return strings.Join(strings.Fields(r.Text(description)), " ")
}

// Visible mends the characters that end a line in one language and not in another, and drops
// those that compilers refuse or that can make code look like a comment.
func Visible(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r' || r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			return '\n'
		case unicode.IsControl(r) || r == '\ufeff' || unicode.Is(unicode.Bidi_Control, r):
			return -1
		default:
			return r
		}
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// isPlainASCII looks at four bytes for each branch that it takes, which is twice as fast as looking at one.
func isPlainASCII(text string) bool {
	for ; len(text) >= 4; text = text[4:] {
		if unusual[text[0]]|unusual[text[1]]|unusual[text[2]]|unusual[text[3]] != 0 {
			return false
		}
	}
	for i := range len(text) {
		if unusual[text[i]] != 0 {
			return false
		}
	}
	return true
}

// unusual has 1 for each byte that is not plain ASCII. It is a table because most of a schema is descriptions,
// and each language reads them all.
var unusual = func() (table [256]uint8) {
	for c := range table {
		if c < ' ' && c != '\n' && c != '\t' || c > '~' {
			table[c] = 1
		}
	}
	return table
}()

// indexAny is [strings.IndexAny] for a few ASCII characters that are far apart, as tags and fences are in
// a description. It is several times as fast there, since a search for one byte reads many bytes at a time.
func indexAny(text, characters string) int {
	const window = 512
	for start := 0; start < len(text); start += window {
		end := min(start+window, len(text))
		first := end
		for i := range len(characters) {
			if at := strings.IndexByte(text[start:first], characters[i]); at >= 0 {
				first = start + at
			}
		}
		if first < end {
			return first
		}
	}
	return -1
}
