package project

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

// acceptKey is the only key that gen edits in a file that a person wrote.
const acceptKey = "accept"

// AddAcceptances adds entries to the file's "accept", and to the project. Every other byte of the file stays.
func (p *Project) AddAcceptances(entries []diff.Acceptance) error {
	return p.editAccept(slices.Concat(p.Accept, entries), func(s *source) { s.addEntries(entries) })
}

// DropAcceptances removes some entries of [Project.Accept], from the file and from the project.
// Every other byte of the file stays.
func (p *Project) DropAcceptances(entries []diff.Acceptance) error {
	var kept []diff.Acceptance
	var dropped []int
	for i, entry := range p.Accept {
		if slices.Contains(entries, entry) {
			dropped = append(dropped, i)
		} else {
			kept = append(kept, entry)
		}
	}
	return p.editAccept(kept, func(s *source) { s.dropEntries(dropped) })
}

// editAccept saves an edit only if the result reads as the same project with the wanted entries.
func (p *Project) editAccept(want []diff.Acceptance, edit func(*source)) error {
	if len(want) == len(p.Accept) {
		return nil
	}
	content, err := os.ReadFile(p.File)
	if err != nil {
		return fmt.Errorf("cannot read the project file: %w", err)
	}
	before, err := parse(p.File, content)
	if err != nil {
		return err
	}
	if !slices.Equal(before.Accept, p.Accept) {
		return fmt.Errorf("%s has changed in the meantime; run the command again", p.File)
	}

	s := newSource(content)
	edit(s)
	after, err := parse(p.File, s.bytes())
	if err != nil || !slices.EqualFunc(after.Accept, want, sameEntry) || !sameBesidesAccept(*before, *after) {
		return fmt.Errorf(`cannot edit "accept" in %s and keep its layout; write that list without anchors or aliases`,
			p.File)
	}
	p.Accept = after.Accept
	return Save(p.File, s.bytes())
}

func sameEntry(a, b diff.Acceptance) bool {
	return a.Rule == b.Rule && a.Token == b.Token && a.Member == b.Member && a.Reason == b.Reason
}

func sameBesidesAccept(a, b Project) bool {
	for _, p := range []*Project{&a, &b} {
		p.Accept = nil
		p.Warnings = nil
	}
	return reflect.DeepEqual(a, b)
}

// findAccept returns the key and the value of "accept", or nil.
func (s *source) findAccept() (key, value *yaml.Node) {
	for pair := range slices.Chunk(s.root.Content, 2) {
		if pair[0].Value == acceptKey {
			return pair[0], pair[1]
		}
	}
	return nil, nil
}

func (s *source) addEntries(entries []diff.Acceptance) {
	key, list := s.findAccept()
	indent := strings.Repeat(" ", s.root.Content[0].Column-1)
	switch {
	case key == nil && isFlow(s.root):
		s.addToFlow(s.root, []string{`"` + acceptKey + `": ` + s.flowList(entries)})
	case key == nil:
		lines := append([]string{indent + acceptKey + ":"}, blockEntries(entries, indent+"  - ")...)
		s.addLines(s.endOfBlock(s.offset(s.root.Content[0]), len(indent)), lines)
	case list.Kind == yaml.SequenceNode && isFlow(list):
		s.addToFlow(list, flowEntries(entries))
	case list.Kind == yaml.SequenceNode:
		last := list.Content[len(list.Content)-1]
		dash := s.dashOf(last)
		indent = s.text[s.startOfLine(dash):dash]
		marker := indent + "-" + strings.Repeat(" ", max(1, last.Column-len(indent)-2))
		s.addLines(s.endOfBlock(dash, len(indent)+1), blockEntries(entries, marker))
	case isFlow(s.root) || list.Value != "":
		// The list takes the place of a null.
		s.replace(s.offset(list), s.offset(list)+len(list.Value), s.flowList(entries))
	default:
		s.addLines(s.endOfLine(s.offset(key)), blockEntries(entries, indent+"  - "))
	}
}

// dropEntries goes backwards, so that the positions of the entries that are yet to go stay true.
func (s *source) dropEntries(indexes []int) {
	key, list := s.findAccept()
	for _, i := range slices.Backward(indexes) {
		if isFlow(list) {
			s.dropFromFlow(list, i)
			continue
		}
		dash := s.dashOf(list.Content[i])
		start := s.startOfLine(dash)
		s.dropLines(start, s.endOfBlock(dash, dash-start+1))
	}
	start := s.startOfLine(s.offset(key))
	end := s.endOfLine(start)
	if len(indexes) == len(list.Content) && !isFlow(s.root) && strings.TrimSpace(s.text[start:end]) == acceptKey+":" {
		s.dropLines(start, end)
	}
}

// fieldsOf returns the keys and the values of an entry.
func fieldsOf(entry diff.Acceptance) [][2]string {
	fields := [][2]string{
		{"rule", entry.Rule},
		{"token", entry.Token},
		{"member", entry.Member},
		{"reason", entry.Reason},
	}
	return slices.DeleteFunc(fields, func(field [2]string) bool { return field[1] == "" })
}

// blockEntries returns the lines of some entries. The marker starts the first line of each.
func blockEntries(entries []diff.Acceptance, marker string) []string {
	var lines []string
	for _, entry := range entries {
		start := marker
		for _, field := range fieldsOf(entry) {
			lines = append(lines, start+field[0]+": "+scalar(field[1]))
			start = strings.Repeat(" ", len(marker))
		}
	}
	return lines
}

// flowEntries spells each entry in a way that is both JSON and YAML.
func flowEntries(entries []diff.Acceptance) []string {
	var spelled []string
	for _, entry := range entries {
		var fields []string
		for _, field := range fieldsOf(entry) {
			fields = append(fields, quoted(field[0])+": "+quoted(field[1]))
		}
		spelled = append(spelled, "{"+strings.Join(fields, ", ")+"}")
	}
	return spelled
}

// flowList spells the value of a key of the root, with a line for each entry if the root has a line for each key.
func (s *source) flowList(entries []diff.Acceptance) string {
	separator := s.separatorBefore(s.root.Content[0])
	if separator == " " {
		return "[" + strings.Join(flowEntries(entries), ", ") + "]"
	}
	inner := separator + cmp.Or(strings.TrimPrefix(separator, s.lineBreak), "  ")
	return "[" + inner + strings.Join(flowEntries(entries), ","+inner) + separator + "]"
}

var (
	plainText = regexp.MustCompile(`^\pL([\pL\pN_./,;()' -]|:\pL)*$`)
	// typedWords are read as something other than text, by some version of YAML.
	typedWords = regexp.MustCompile(`(?i)^(null|true|false|yes|no|on|off|y|n)$`)
)

// scalar spells text for a block, with quotes only if it needs them.
func scalar(text string) string {
	if plainText.MatchString(text) && !typedWords.MatchString(text) {
		return text
	}
	return quoted(text)
}

// quoted spells text as a string of both JSON and YAML.
func quoted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsGraphic(r) || r > 0xffff:
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, `\u%04x`, r)
		}
	}
	return `"` + out.String() + `"`
}
