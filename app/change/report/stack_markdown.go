package report

import (
	"cmp"
	"io"
	"math"
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

var plainName = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`)

// spellStack leaves a stack's name bare only if Markdown cannot act on it.
func spellStack(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return diff.Quote(name)
}

func writeStackMarkdown(out io.Writer, r *Report, options Options) error {
	m := comment{maxSize: cmp.Or(options.MaxSize, CommentSize)}
	m.add(marker(r.Package), "\n")
	m.add("### ", iconOfSeverity[r.stackSeverity()], " ", r.stackVerdict(r.Stacks.Stacks, spellStack), "\n\n")
	m.add(codeSpan(r.title()), "\n")
	for _, sentence := range r.stackNotes() {
		m.add("\n> [!NOTE]\n> ", sentence, "\n")
	}
	m.stacks(r.stackViews(options), "####", "- ")
	if others := r.countOthers(options); others != "" {
		m.add("\n", others, "\n")
	}
	sections := r.others(options).sections(options.foldMessages())
	for i, s := range sections {
		m.section(s, m.room()-sizeOfDetailed(sections[i:], false))
	}
	_, err := io.WriteString(out, m.String())
	return err
}

// writeStackChangelog writes the steps of the upgrade as a list of tasks, however long it is.
func writeStackChangelog(out io.Writer, r *Report, options Options) error {
	m := comment{maxSize: math.MaxInt}
	m.add("## Upgrading ", codeSpan(r.title()), "\n\n", r.stackVerdict(r.Stacks.Stacks, spellStack), "\n")
	m.stacks(r.stackViews(options), "###", "- [ ] ")
	for _, sentence := range append(r.stackNotes(), r.countOthers(options)) {
		if sentence != "" {
			m.add("\n", sentence, "\n")
		}
	}
	others := r.others(options)
	if len(others.API.Changes) > 0 {
		m.add("\n")
		if err := writeChangelog(&m, others, options); err != nil {
			return err
		}
	}
	_, err := io.WriteString(out, m.String())
	return err
}

// stacks writes entries until the room runs out. So that the possible findings of one stack do not crowd out
// the certain ones of the next, it first sets room aside for all that are certain.
func (m *comment) stacks(views []stackView, heading, bullet string) {
	blocks := markdownBlocks(views, heading, bullet)
	reserved := 0
	for _, b := range blocks {
		if !b.isPossible {
			reserved += len(b.text)
		}
	}
	left := 0
	var isFull, lacksRoomForPossible bool
	for _, b := range blocks {
		if b.isPossible {
			lacksRoomForPossible = lacksRoomForPossible || len(b.text) > m.room()-reserved
		} else {
			reserved -= len(b.text)
			isFull = isFull || len(b.text) > m.room()
		}
		if isFull || b.isPossible && lacksRoomForPossible {
			left += b.findings
		} else {
			m.add(b.text)
		}
	}
	if left > 0 {
		m.add("\n_", english.Plural(left, "more finding"), " left out, for lack of room. `gen diff` lists them all._\n")
	}
}

// markdownBlock is a stack's heading, or an entry with the headings that it is the first under.
type markdownBlock struct {
	text       string
	findings   int
	isPossible bool
}

func markdownBlocks(views []stackView, heading, bullet string) []markdownBlock {
	var blocks []markdownBlock
	for _, view := range views {
		text := "\n" + strings.TrimSpace("**"+view.Heading+"**\n\n"+view.Verdict) + "\n"
		blocks = append(blocks, markdownBlock{text: text})
		for _, s := range view.Sections {
			start := "\n" + heading + " " + s.Title + "\n\n"
			var component string
			for _, entry := range s.Entries {
				if entry.Component != component && entry.Component != "" {
					start += "- " + entry.Component + "\n"
				}
				component = entry.Component
				blocks = append(blocks, markdownBlock{
					text:       start + markdownEntry(entry, bullet),
					findings:   len(entry.Items) * len(entry.Resources),
					isPossible: !s.isCertain,
				})
				start = ""
			}
		}
	}
	return blocks
}

func markdownEntry(entry stackEntry, bullet string) string {
	var indent string
	if entry.Component != "" {
		indent = "  "
	}
	var labels []string
	for _, resource := range entry.Resources {
		labels = append(labels, resource.Label)
	}
	if entry.More != "" {
		labels = append(labels, entry.More)
	}
	var text strings.Builder
	text.WriteString(indent + bullet + strings.Join(labels, "; ") + "\n")
	for _, item := range entry.Items {
		text.WriteString(indent + "  - " + item.sentences() + "\n")
	}
	return text.String()
}

func (i stackItem) sentences() string {
	text := strings.TrimSpace(i.Message + " " + i.Advice)
	if i.Rule != "" {
		text += " · " + i.Rule
	}
	return text
}
