package report

import (
	"bufio"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

func writeStackText(out io.Writer, r *Report, options Options) error {
	t := &terminal{Writer: bufio.NewWriter(out), color: options.Color}
	verdict := t.paint(styleOfSeverity[r.stackSeverity()], r.stackVerdict(r.Stacks.Stacks, diff.Printable))
	t.line(verdict)
	t.line(t.paint(bold, r.title()))
	for _, view := range r.stackViews(options) {
		t.stack(view)
	}
	t.line()
	for _, sentence := range r.stackNotes() {
		t.line(t.paint(yellow, sentence))
	}
	if others := r.countOthers(options); others != "" {
		t.line(others)
	}
	for _, s := range r.others(options).sections(options.foldMessages()) {
		t.section(s)
	}
	if options.Color && len(r.Stacks.Reach) > manyChanges/2 {
		t.line() // On a terminal, the verdict at the start has scrolled away by now.
		t.line(verdict)
	}
	return t.Flush()
}

// bare drops the backticks from a line that is made of names, where they would only be clutter.
func bare(label string) string { return strings.ReplaceAll(label, "`", "") }

func (t *terminal) stack(view stackView) {
	t.line()
	t.line(t.paint(bold, bare(view.Heading)))
	if view.Verdict != "" {
		t.line(bare(view.Verdict))
	}
	for _, s := range view.Sections {
		t.line()
		t.line(t.paint(styleOfSeverity[s.Severity], strings.ToUpper(s.Title)))
		var component string
		for _, entry := range s.Entries {
			if entry.Component != component && entry.Component != "" {
				t.line("  ", bare(entry.Component), ":")
			}
			component = entry.Component
			t.stackEntry(entry)
		}
	}
}

func (t *terminal) stackEntry(entry stackEntry) {
	indent := "  "
	if entry.Component != "" {
		indent = "    "
	}
	for _, resource := range entry.Resources {
		t.line(indent, t.paint(bold, bare(resource.Label)))
	}
	if entry.More != "" {
		t.line(indent, entry.More)
	}
	for _, item := range entry.Items {
		if item.Rule == "" {
			t.line(indent, "  ", item.Message)
		} else {
			t.line(indent, "  ", item.Message, " ", t.paint(faint, "["+item.Rule+"]"))
		}
		if item.Advice != "" {
			t.line(indent, "    ", item.Advice)
		}
	}
}
