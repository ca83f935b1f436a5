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
	status filediff.Status
	// id is the ID of the file. anchors counts the hunks that have an ID of their own.
	id      string
	anchors int
	// rows and bytes are what the table may take. Lines that come after that are only counted.
	rows, bytes int
	linesLeft   int

	// The rest is about the hunk that is being written.
	ending           string
	oldLine, newLine int
}

// cell is one side of a row. The zero cell is a gap.
type cell struct {
	op     filediff.Op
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
		for n < len(hunks) && isFolded(hunks[n]) == isFolded(hunks[0]) {
			n++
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
	if t.status == filediff.Modified {
		t.tags(`<tr class="hunk" id="`, hunkID(t.id, t.anchors), `"><td colspan="4">`, hunkRange(h), " ")
		t.anchors++
		t.text(h.Section)
	}
	for lines := h.Lines; len(lines) > 0; {
		var kept, removed, added []string
		kept, lines = takeRun(lines, filediff.Keep)
		removed, lines = takeRun(lines, filediff.Delete)
		added, lines = takeRun(lines, filediff.Insert)
		for _, text := range kept {
			t.row(t.cell(filediff.Keep, &t.oldLine, text), t.cell(filediff.Keep, &t.newLine, text))
		}
		t.block(removed, added)
	}
}

func takeRun(lines []filediff.Line, op filediff.Op) (texts []string, rest []filediff.Line) {
	for len(lines) > 0 && lines[0].Op == op {
		texts = append(texts, lines[0].Text)
		lines = lines[1:]
	}
	return texts, lines
}

// block puts each edited line beside what it became, with the changed words marked.
func (t *hunkTable) block(removed, added []string) {
	var i, j int
	pairs := pairLines(removed[:min(len(removed), t.rows)], added[:min(len(added), t.rows)])
	for _, pair := range pairs {
		t.unpaired(removed[i:pair.removed], added[j:pair.added])
		left := t.cell(filediff.Delete, &t.oldLine, removed[pair.removed])
		right := t.cell(filediff.Insert, &t.newLine, added[pair.added])
		left.spans, right.spans = markChanges(left.spans[0].text, right.spans[0].text)
		t.row(left, right)
		i = pair.removed + 1
		j = pair.added + 1
	}
	t.unpaired(removed[i:], added[j:])
}

func (t *hunkTable) unpaired(removed, added []string) {
	for i := range max(len(removed), len(added)) {
		var left, right cell
		if i < len(removed) {
			left = t.cell(filediff.Delete, &t.oldLine, removed[i])
		}
		if i < len(added) {
			right = t.cell(filediff.Insert, &t.newLine, added[i])
		}
		t.row(left, right)
	}
}

// cell makes the cell of a line, and counts up the line number that next points to.
func (t *hunkTable) cell(op filediff.Op, next *int, text string) cell {
	text, ended := strings.CutSuffix(text, t.ending)
	number := *next
	*next++
	return cell{op: op, number: number, spans: []span{{text: text}}, ended: ended}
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
	t.tags("\n<tr>")
	if t.status != filediff.Added {
		t.side(left)
	}
	if t.status != filediff.Removed {
		t.side(right)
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
