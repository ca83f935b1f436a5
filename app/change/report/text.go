package report

import (
	"bufio"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

// manyChanges is about what a screen holds.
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
	diff.Breaking:   bold + ";" + red,
	diff.Risky:      bold + ";" + yellow,
	diff.Compatible: bold + ";" + green,
	diff.Docs:       bold + ";" + cyan,
	diff.None:       bold,
}

var styleOfSignatureLine = map[byte]style{'#': faint, '-': red, '+': green}

// terminal writes lines of text. Its writer keeps the first error until it is flushed.
type terminal struct {
	*bufio.Writer
	color bool
	// review is nil unless files were traced. illustrated counts the entries whose shares have been written.
	review      *review
	illustrated int
}

func (t *terminal) paint(s style, text string) string {
	if !t.color || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line writes a line, escaped so that GitHub Actions cannot take it for a command. In a workflow's log, "##[" starts
// a command anywhere in a line, and "::" starts one at the start of a line.
func (t *terminal) line(parts ...string) {
	text := strings.ReplaceAll(strings.Join(parts, ""), "##[", `##\[`)
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, "::", `\::`, 1)
	}
	_, _ = t.WriteString(text + "\n")
}

func writeText(out io.Writer, r *Report, options Options) error {
	t := &terminal{Writer: bufio.NewWriter(out), color: options.Color, review: newReview(r.Files)}
	t.verdict(r)
	t.doubts(options.All)
	for _, s := range r.sections(options.foldMessages()) {
		t.section(s)
	}
	t.otherEntries(t.review.otherEntries(r.API))
	t.files(r.Files, options.All)
	if options.Color && (r.Files != nil || r.API != nil && len(r.API.Changes) > manyChanges) {
		t.line() // On a terminal, the verdict at the start has scrolled away by now.
		t.verdict(r)
	}
	return t.Flush()
}

func (t *terminal) verdict(r *Report) {
	if headline := r.headline(); headline != "" {
		t.line(t.paint(bold, headline))
	}
	t.line(t.paint(bold, r.title()))
	t.line(t.paint(styleOfSeverity[r.worst()], r.verdict()))
	if warning := r.versionWarning(); warning != "" {
		t.line(t.paint(yellow, warning))
	}
	if tally := r.tally(); tally != "" {
		t.line("Changes: ", tally, ".")
	}
	for _, sentence := range r.notCompared() {
		t.line(t.paint(yellow, sentence))
	}
}

func (t *terminal) section(s section) {
	t.line()
	t.line(t.paint(styleOfSeverity[s.severity], strings.ToUpper(s.name)))
	for _, group := range s.groups() {
		t.line("  ", group[0].Kind, " ", t.paint(bold, diff.Printable(group[0].Token)))
		for i := range group {
			t.change(&group[i], s.detailed())
			t.share("      ", t.review.shareOf(group[i]))
		}
	}
	for _, f := range s.folds {
		t.line("  ", f.message, " ", t.about(f.rule, f.languages))
		t.share("    ", t.review.shareOf(f.changes...))
	}
}

func (t *terminal) about(rule *diff.Rule, languages []string) string {
	return t.paint(faint, "["+rule.ID+": "+strings.Join(languages, ", ")+"]")
}

func (t *terminal) change(c *diff.Change, detailed bool) {
	t.line("    ", c.Message, " ", t.about(c.Rule, c.Languages))
	if !detailed {
		return
	}
	if c.Accepted != "" {
		t.line("      ", c.Severity().String(), ", and accepted: ", diff.Printable(c.Accepted))
	}
	t.line("      ", t.paint(faint, "at "+diff.Printable(c.Position.String())))
	for _, line := range signatureLines(c) {
		t.line("      ", t.paint(styleOfSignatureLine[line[0]], line))
	}
}
