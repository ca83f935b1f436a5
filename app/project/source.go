package project

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// source is the text of a valid project file, for edits that leave the rest of it alone. The YAML library would lose
// blank lines and indentation on writing, and gives only the start of each node. So this finds the ends.
type source struct {
	// text is in UTF-8 and has no byte order mark. encoding turns it back into what the file has.
	text      string
	encoding  encoding.Encoding
	lineBreak string
	// root is as it was before any edit.
	root *yaml.Node
}

var encodingsByMark = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

var lineBreaks = regexp.MustCompile(`\r\n|\n|\r`)

func newSource(content []byte) *source {
	s := &source{encoding: encoding.Nop}
	for mark, marked := range encodingsByMark {
		if bytes.HasPrefix(content, []byte(mark)) {
			s.encoding = marked
		}
	}
	s.text, _ = s.encoding.NewDecoder().String(string(content)) // The parser has read the same bytes.
	s.lineBreak = cmp.Or(lineBreaks.FindString(s.text), "\n")
	s.root = new(reader).document([]byte(s.text))
	return s
}

func (s *source) bytes() []byte {
	content, _ := s.encoding.NewEncoder().Bytes([]byte(s.text)) // These encodings have every character.
	return content
}

func (s *source) replace(start, end int, text string) { s.text = s.text[:start] + text + s.text[end:] }

// offset returns where a node starts.
func (s *source) offset(node *yaml.Node) int {
	at := 0
	for range node.Line - 1 {
		at = s.nextLine(at)
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[at:])
		at += size
	}
	return at
}

func (s *source) startOfLine(at int) int { return strings.LastIndexAny(s.text[:at], "\r\n") + 1 }

// endOfLine returns the offset of the next line break, or the end of the text.
func (s *source) endOfLine(at int) int {
	if length := strings.IndexAny(s.text[at:], "\r\n"); length >= 0 {
		return at + length
	}
	return len(s.text)
}

func (s *source) nextLine(at int) int {
	end := s.endOfLine(at)
	if strings.HasPrefix(s.text[end:], "\r\n") {
		end++
	}
	return min(end+1, len(s.text))
}

// dashOf returns the offset of the dash of an item in a block.
func (s *source) dashOf(item *yaml.Node) int {
	for at := s.offset(item); ; at = s.startOfLine(at) - 1 {
		start := s.startOfLine(at)
		line := strings.TrimLeft(s.text[start:at], " ")
		if strings.HasPrefix(line, "-") || start == 0 {
			return at - len(line)
		}
	}
}

// endOfBlock returns the end of the last line that belongs with the line at an offset, by having at least some indent.
// Blank lines and comments after that line belong to what follows.
func (s *source) endOfBlock(at, indent int) int {
	end := s.endOfLine(at)
	for at = s.nextLine(at); at < len(s.text); at = s.nextLine(at) {
		line := s.text[at:s.endOfLine(at)]
		content := strings.TrimLeft(line, " \t")
		switch {
		case content == "" || content[0] == '#':
		case len(line)-len(content) < indent, strings.HasPrefix(line, "---"), strings.HasPrefix(line, "..."):
			return end
		default:
			end = s.endOfLine(at)
		}
	}
	return end
}

// addLines adds lines after the line that ends at an offset.
func (s *source) addLines(end int, lines []string) {
	s.replace(end, end, s.lineBreak+strings.Join(lines, s.lineBreak))
}

// dropLines removes whole lines. A file that had no line break at its end still has none.
func (s *source) dropLines(start, end int) {
	if end == len(s.text) {
		s.text = strings.TrimSuffix(s.text[:start], s.lineBreak)
		return
	}
	s.replace(start, s.nextLine(end), "")
}

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

// flowToken matches a comment, a quoted string, a bracket or a comma, or a word. A quote inside a word is a part of it.
var flowToken = regexp.MustCompile(
	`#[^\r\n]*|"(?:[^"\\]|\\(?s:.))*"|'(?:[^']|'')*'|[\[\]{},:]|[^\s\[\]{},:]+(?:[ \t]+[^\s\[\]{},:#][^\s\[\]{},:]*)*`)

// flow has the offsets within a collection in brackets.
type flow struct {
	// open and end are just after the two brackets. commas are those between its own items.
	open, end int
	commas    []int
	// last is just after the last token before the closing bracket. Comments do not count.
	last int
}

func (s *source) scanFlow(node *yaml.Node) flow {
	var f flow
	start := s.offset(node)
	depth := 0
	for _, span := range flowToken.FindAllStringIndex(s.text[start:], -1) {
		f.end = start + span[1]
		switch s.text[start+span[0]] {
		case '#':
			continue
		case '[', '{':
			f.open = cmp.Or(f.open, f.end)
			depth++
		case ']', '}':
			depth--
			if depth == 0 {
				return f
			}
		case ',':
			if depth == 1 {
				f.commas = append(f.commas, f.end-1)
			}
		}
		f.last = f.end
	}
	return f
}

// separatorBefore returns the line break and the indent before a node that starts its line, and otherwise a space.
func (s *source) separatorBefore(node *yaml.Node) string {
	at := s.offset(node)
	if indent := s.text[s.startOfLine(at):at]; strings.TrimSpace(indent) == "" {
		return s.lineBreak + indent
	}
	return " "
}

// addToFlow adds items at the end of a collection in brackets, laid out like its first item.
func (s *source) addToFlow(collection *yaml.Node, items []string) {
	f := s.scanFlow(collection)
	if len(collection.Content) == 0 {
		s.replace(f.open, f.open, strings.Join(items, ", "))
		return
	}
	separator := s.separatorBefore(collection.Content[0])
	added := separator + strings.Join(items, ","+separator)
	// A comment stays on the line of its item.
	at := f.last
	if separator != " " && s.endOfLine(at) < f.end {
		at = s.endOfLine(at)
	}
	if s.text[f.last-1] == ',' {
		s.replace(at, at, added+",")
		return
	}
	s.replace(at, at, added)
	s.replace(f.last, f.last, ",")
}

// dropFromFlow removes an item in braces from a list in brackets, with one comma and any line that this leaves empty.
func (s *source) dropFromFlow(list *yaml.Node, index int) {
	commas := s.scanFlow(list).commas
	start := s.offset(list.Content[index])
	end := s.scanFlow(list.Content[index]).end
	if index < len(commas) {
		s.replace(commas[index], commas[index]+1, "")
	}

	rest := strings.TrimSpace(s.text[end:s.endOfLine(end)])
	switch {
	case rest == "" && s.separatorBefore(list.Content[index]) != " ":
		s.dropLines(s.startOfLine(start), s.endOfLine(end))
	case index < len(commas) || index == 0:
		s.text = s.text[:start] + strings.TrimLeft(s.text[end:], " ")
	default:
		s.text = strings.TrimRight(s.text[:start], " ") + s.text[end:]
	}
	if index == len(commas) && index > 0 {
		s.replace(commas[index-1], commas[index-1]+1, "")
	}
}
