package report

import (
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// hunkTable writes the hunks of a file side by side, or in one column if only one side has the file.
type hunkTable struct {
	markup
	// view is nil unless the file was traced.
	view *htmlReview
	// id is the ID of the file. anchors counts the rows that have an ID of their own.
	id      string
	anchors int
	// rows and bytes are what the table may take. Lines that come after that are only counted.
	rows, bytes int
	linesLeft   int

	// The rest is about the hunk that is being written.
	status           filediff.Status
	ending           string
	oldLine, newLine int
	// linked has the lines that a listing may link to.
	linked map[*filediff.Line]bool
}

// cell is one side of a row. The zero cell is a gap.
type cell struct {
	op     filediff.Op
	line   *filediff.Line
	number int
	spans  []span
	ended  bool
}

var classOfOp = map[filediff.Op]string{
	filediff.Keep:   "",
	filediff.Delete: ` class="del"`,
	filediff.Insert: ` class="ins"`,
}

func (t *hunkTable) isFull() bool { return t.rows <= 0 || t.Len() >= t.bytes }

// file writes all hunks. In a file whose code changes, the hunks that change only comments are folded.
func (t *hunkTable) file(f *filediff.File) {
	isFolded := func(h filediff.Hunk) bool { return h.SameCode && !f.CommentOnly }
	for hunks := f.Hunks; len(hunks) > 0; {
		n := 1
		for n < len(hunks) && isFolded(hunks[n]) == isFolded(hunks[0]) && hunks[n].Stale == hunks[0].Stale {
			n++
		}
		t.status = f.Status
		if hunks[0].Stale {
			t.status = filediff.Modified // A stale hunk has two sides, whatever became of its file.
		}
		if isFolded(hunks[0]) && !t.isFull() {
			t.tags(`<details class="same-code"><summary>`, english.Plural(n, "hunk"))
			t.tags(" with changes only to comments or spacing</summary>")
			t.table(hunks[:n])
			t.tags("</details>")
		} else {
			t.table(hunks[:n])
		}
		hunks = hunks[n:]
	}
}

func (t *hunkTable) table(hunks []filediff.Hunk) {
	if t.isFull() {
		for i := range hunks {
			t.linesLeft += len(hunks[i].Lines)
		}
		return
	}
	t.tags(`<table class="`, string(t.status), `"><colgroup><col><col>`)
	if t.status == filediff.Modified {
		t.tags("<col><col>")
	}
	t.tags("</colgroup>")
	for i := range hunks {
		t.hunk(&hunks[i])
	}
	t.tags("</table>")
}

func (t *hunkTable) hunk(h *filediff.Hunk) {
	if t.isFull() {
		t.linesLeft += len(h.Lines)
		return
	}
	t.ending = lineEnding(h)
	t.oldLine = h.OldStart
	t.newLine = h.NewStart
	if t.view != nil {
		t.linked = firstLines(h)
	}
	if t.status == filediff.Modified || t.view != nil {
		t.header(h)
	}
	for lines := h.Lines; len(lines) > 0; {
		var kept, removed, added []filediff.Line
		kept, lines = takeRun(lines, filediff.Keep)
		removed, lines = takeRun(lines, filediff.Delete)
		added, lines = takeRun(lines, filediff.Insert)
		for i := range kept {
			t.row(t.cell(&t.oldLine, &kept[i]), t.cell(&t.newLine, &kept[i]))
		}
		t.block(removed, added)
	}
}

// firstLines returns, for each cause of a hunk, its first line and the first that is a declaration's code.
func firstLines(h *filediff.Hunk) map[*filediff.Line]bool {
	type kind struct {
		cause    string
		declares bool
	}
	seen := map[kind]bool{}
	first := map[*filediff.Line]bool{}
	for i, line := range h.Lines {
		for _, cause := range line.Causes {
			if !seen[kind{cause, line.Declares}] {
				seen[kind{cause, line.Declares}] = true
				first[&h.Lines[i]] = true
			}
		}
	}
	return first
}

// header writes the row above a hunk, with the hunk's causes if it was traced.
func (t *hunkTable) header(h *filediff.Hunk) {
	columns := "2"
	if t.status == filediff.Modified {
		columns = "4"
	}
	t.tags(`<tr class="hunk" id="`, t.nextID(), `"><td colspan="`, columns, `">`, hunkRange(h), " ")
	t.text(h.Section)
	if h.Stale {
		t.tags(` <span class="tag">stale: the lines with - are what gen writes</span>`)
	}
	switch {
	case t.view == nil:
	case len(h.Causes) > listedCauses:
		t.tags(`<details class="causes"><summary>`, english.Plural(len(h.Causes), "cause"), "</summary>")
		t.view.causeLinks(&t.markup, h.Causes)
		t.tags("</details>")
	default:
		t.tags(` <span class="causes">`)
		t.view.causeLinks(&t.markup, h.Causes)
		t.tags("</span>")
	}
}

func (t *hunkTable) nextID() string {
	t.anchors++
	return t.id + "-" + strconv.Itoa(t.anchors)
}

func takeRun(lines []filediff.Line, op filediff.Op) (run, rest []filediff.Line) {
	n := 0
	for n < len(lines) && lines[n].Op == op {
		n++
	}
	return lines[:n], lines[n:]
}

func textsOf(lines []filediff.Line) []string {
	texts := make([]string, len(lines))
	for i := range lines {
		texts[i] = lines[i].Text
	}
	return texts
}

// block puts each edited line beside what it became, with the changed words marked.
func (t *hunkTable) block(removed, added []filediff.Line) {
	var i, j int
	pairs := pairLines(textsOf(removed[:min(len(removed), t.rows)]), textsOf(added[:min(len(added), t.rows)]))
	for _, pair := range pairs {
		t.unpaired(removed[i:pair.removed], added[j:pair.added])
		left := t.cell(&t.oldLine, &removed[pair.removed])
		right := t.cell(&t.newLine, &added[pair.added])
		left.spans, right.spans = markChanges(left.spans[0].text, right.spans[0].text)
		t.row(left, right)
		i = pair.removed + 1
		j = pair.added + 1
	}
	t.unpaired(removed[i:], added[j:])
}

func (t *hunkTable) unpaired(removed, added []filediff.Line) {
	for i := range max(len(removed), len(added)) {
		var left, right cell
		if i < len(removed) {
			left = t.cell(&t.oldLine, &removed[i])
		}
		if i < len(added) {
			right = t.cell(&t.newLine, &added[i])
		}
		t.row(left, right)
	}
}

// cell makes the cell of a line, and counts up the line number that next points to.
func (t *hunkTable) cell(next *int, line *filediff.Line) cell {
	text, ended := strings.CutSuffix(line.Text, t.ending)
	number := *next
	*next++
	return cell{op: line.Op, line: line, number: number, spans: []span{{text: text}}, ended: ended}
}

// row writes one row. It leaves out the end tags that are optional in HTML, which halves the markup.
func (t *hunkTable) row(left, right cell) {
	if t.isFull() {
		t.linesLeft++
		if left.op == filediff.Delete && right.op == filediff.Insert {
			t.linesLeft++
		}
		return
	}
	t.rows--
	t.tags("\n<tr")
	if t.view != nil {
		t.tracedAttributes(left.line, right.line)
	}
	t.tags(">")
	if t.status != filediff.Added {
		t.side(left)
	}
	if t.status != filediff.Removed {
		t.side(right)
	}
}

// tracedAttributes gives a row an ID if a listing may link to it, and marks it if it needs eyes.
// The line of a side is nil if the side is a gap.
func (t *hunkTable) tracedAttributes(left, right *filediff.Line) {
	if t.linked[left] || t.linked[right] {
		id := t.nextID()
		t.view.lineIDs[left] = id
		t.view.lineIDs[right] = id
		t.tags(` id="`, id, `"`)
	}
	if left != nil && needsEyes(*left) || right != nil && needsEyes(*right) {
		t.tags(` class="doubtful"`)
	}
}

func (t *hunkTable) side(c cell) {
	if c.op == 0 {
		t.tags(`<td class="gap"><td class="gap">`)
		return
	}
	t.tags("<td", classOfOp[c.op], ">", strconv.Itoa(c.number), "<td", classOfOp[c.op], ">")
	t.spans(c.spans)
	if !c.ended {
		t.tags(`<span class="elided">no newline at end of file</span>`)
	}
}
