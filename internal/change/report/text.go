package report

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
)

// manyChanges is about what a screen holds. Past it, changes to docs get one line for each declaration.
const manyChanges = 20

// style is the parameter of a terminal's escape for colour.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

var styleOfSeverity = map[diff.Severity]style{
	diff.Breaking: bold + ";" + red, diff.Risky: bold + ";" + yellow, diff.Compatible: bold + ";" + green,
	diff.Docs: bold + ";" + cyan, diff.None: bold,
}

var styleOfMark = map[byte]style{'#': faint, '-': red, '+': green}

// terminal writes lines of text. Its writer keeps the first error until it is flushed.
type terminal struct {
	*bufio.Writer
	color bool
}

func (t terminal) paint(s style, text string) string {
	if !t.color || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line writes a line that the log of a workflow shows as it is. There, "##[" starts a command
// anywhere in a line, and "::" does at its start.
func (t terminal) line(parts ...string) {
	text := strings.ReplaceAll(strings.Join(parts, ""), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, "::", `\::`, 1)
	}
	_, _ = t.WriteString(text + "\n")
}

func writeText(out io.Writer, r *Report, options Options) error {
	t := terminal{bufio.NewWriter(out), options.Color}
	t.verdict(r)
	for _, s := range r.sections() {
		t.section(s)
	}
	t.files(r.Files)
	if options.Color && (r.Files != nil || r.API != nil && len(r.API.Changes) > manyChanges) {
		t.line() // on a terminal, the start has scrolled away by now
		t.verdict(r)
	}
	return t.Flush()
}

func (t terminal) verdict(r *Report) {
	t.line(t.paint(bold, r.title()))
	worst := diff.None
	if r.API != nil {
		worst = r.API.Worst()
	}
	t.line(t.paint(styleOfSeverity[worst], r.verdict()))
	if warning := r.versionWarning(); warning != "" {
		t.line(t.paint(yellow, warning))
	}
	if tally := r.tally(); tally != "" {
		t.line("Changes: ", tally, ".")
	}
}

func (t terminal) section(s section) {
	t.line()
	t.line(t.paint(styleOfSeverity[s.severity], strings.ToUpper(s.name)))
	for _, group := range s.groups() {
		heading := group[0].Kind + " " + t.paint(bold, diff.Printable(group[0].Token))
		if s.severity == diff.Docs && len(s.changes) > manyChanges {
			t.line("  ", heading, " ", t.paint(faint, "("+listMembers(group)+")"))
			continue
		}
		t.line("  ", heading)
		for i := range group {
			t.change(&group[i], s.detailed())
		}
	}
}

// listMembers says which parts of a declaration some changes are about.
func listMembers(changes []diff.Change) string {
	members := make([]string, len(changes))
	for i, c := range changes {
		members[i] = cmp.Or(c.Member, "itself")
	}
	return clip(diff.Printable(strings.Join(slices.Compact(members), ", ")))
}

func (t terminal) change(c *diff.Change, detailed bool) {
	about := "[" + c.Rule.ID + ": " + strings.Join(c.Languages, ", ") + "]"
	t.line("    ", c.Message, " ", t.paint(faint, about))
	if !detailed {
		return
	}
	if c.Accepted != "" {
		t.line("      ", c.Severity().String(), ", and accepted: ", diff.Printable(c.Accepted))
	}
	t.line("      ", t.paint(faint, "at "+diff.Printable(c.Position.String())))
	for _, line := range signatureLines(c) {
		t.line("      ", t.paint(styleOfMark[line[0]], line))
	}
}
