package printer

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Mark says which part of the schema a printed line came from, so that nobody has to search the text for names.
type Mark struct {
	// Key is that of the innermost declaration around the line.
	api.Key
	// Mentions are the other elements that the line is there for, such as the inputs in a signature.
	Mentions []model.Element
	Topic    Topic
}

// Topic says which side of an element a line shows, so that two edits to one element can be told apart.
type Topic uint8

const (
	// Code has an element's name and type. It is the topic of every line that has no other.
	Code Topic = iota
	// Comment has a description or a deprecation message.
	Comment
	// Warning is code that tells of a deprecation.
	Warning
	// Wire has what is sent to the engine without a program's saying so, such as defaults and secrets.
	Wire
)

// Marked is printed text with a mark for each of its lines.
type Marked struct {
	Text string
	// Neighbouring lines share a mark where they can, so nobody may change one.
	Marks []*Mark
}

// marker collects the marks of one file. A printer has none unless [WithMarks] made it.
type marker struct {
	// open has the keys of the declarations that have begun and not ended, the outermost first.
	open []api.Key
	// mentions are waiting for the next line.
	mentions []model.Element
	// topic is that of the lines that are being printed. nextTopic, if set, replaces it for the next line.
	topic, nextTopic Topic
	marks            []*Mark
}

// WithMarks returns what body prints, with its marks. A line outside every declaration gets the key fileKey.
func WithMarks(fileKey api.Key, body func(*Printer)) Marked {
	var text strings.Builder
	p := newPrinter(&text, nil)
	p.marker = &marker{open: []api.Key{fileKey}}
	body(p)
	p.flush()
	if len(p.marker.open) != 1 {
		panic("printer: a Begin has no End")
	}
	if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
		p.marker.add([]byte("\n"))
	}
	return Marked{Text: text.String(), Marks: p.marker.marks}
}

// IsMarking reports whether marks are wanted, for callers that have to work a mark out.
func (p *Printer) IsMarking() bool { return p.marker != nil }

// Begin gives a key to the lines that follow, up to the matching [Printer.End].
// Call it before the comment of a declaration, so that the comment gets the key too.
func (p *Printer) Begin(key api.Key) {
	if p.marker != nil {
		p.marker.open = append(p.marker.open, key)
	}
}

// End goes back to the key that applied before the matching [Printer.Begin].
func (p *Printer) End() {
	if p.marker != nil {
		p.marker.open = p.marker.open[:len(p.marker.open)-1]
	}
}

// BeginTopic gives a topic to the lines that follow, up to [Printer.EndTopic].
func (p *Printer) BeginTopic(topic Topic) {
	if p.marker != nil {
		p.marker.topic = topic
	}
}

// EndTopic goes back to the topic [Code].
func (p *Printer) EndTopic() { p.BeginTopic(Code) }

// NextIsAbout gives a topic to the next line alone.
func (p *Printer) NextIsAbout(topic Topic) {
	if p.marker != nil {
		p.marker.nextTopic = topic
	}
}

// LineOf prints one line with a key of its own.
func (p *Printer) LineOf(key api.Key, parts ...string) {
	p.Begin(key)
	p.Line(parts...)
	p.End()
}

// LinesOf prints code that may have several lines, and gives the key to the first line only.
func (p *Printer) LinesOf(key api.Key, code string) {
	first, rest, hasMore := strings.Cut(code, "\n")
	p.LineOf(key, first)
	if hasMore {
		p.Lines("", rest)
	}
}

// Mention records that the next line names an element, which its key does not tell. It passes over nil.
func (p *Printer) Mention(element model.Element) {
	if p.marker != nil && element != nil {
		p.marker.mentions = append(p.marker.mentions, element)
	}
}

// MentionAll records that the next line names some properties.
func (p *Printer) MentionAll(properties []*model.Property) {
	for _, property := range properties {
		p.Mention(property)
	}
}

// MentionRequired records that the next line depends on which of some inputs are required.
func (p *Printer) MentionRequired(inputs []*model.Property) {
	for _, input := range inputs {
		if input.Required {
			p.Mention(input)
		}
	}
}

// MentionListed records that the next line sets options of a resource, and so names the outputs that those list.
func (p *Printer) MentionListed(r *model.Resource, options ...model.Option) {
	if p.marker == nil {
		return
	}
	p.NextIsAbout(Wire)
	for _, option := range options {
		for _, output := range r.Outputs {
			if option.Lists(output) {
				p.Mention(output)
			}
		}
	}
}

// MentionParams records that the next line has parameters, each of which may stand for an input.
func (p *Printer) MentionParams(params []api.Param) {
	for _, param := range params {
		if param.Of != nil {
			p.Mention(param.Of)
		}
	}
}

// add marks each line that ends in the text.
func (m *marker) add(text []byte) {
	lines := bytes.Count(text, []byte("\n"))
	if lines == 0 {
		return
	}
	mark := m.current(m.mentions, cmp.Or(m.nextTopic, m.topic))
	for range lines {
		m.marks = append(m.marks, mark)
	}
	m.mentions = nil
	m.nextTopic = Code
}

// addBlank marks the blank line before a declaration, and leaves the mentions for the line after it.
func (m *marker) addBlank() { m.marks = append(m.marks, m.current(nil, m.topic)) }

// current returns the mark of the next line, which is often that of the last one.
func (m *marker) current(mentions []model.Element, topic Topic) *Mark {
	key := m.open[len(m.open)-1]
	if len(m.marks) > 0 && mentions == nil {
		if last := m.marks[len(m.marks)-1]; last.Key == key && last.Topic == topic && last.Mentions == nil {
			return last
		}
	}
	return &Mark{Key: key, Mentions: mentions, Topic: topic}
}
