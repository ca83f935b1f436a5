package filediff

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

const (
	// contextLines are shown on each side of a change.
	contextLines = 3
	// maxSection is the length, in bytes, at which a hunk's section is cut.
	maxSection = 80
)

// compareText fills in the counts and hunks of a file. They keep no hold on the two texts.
func (f *File) compareText(before, after string) {
	if before == after {
		return
	}
	a := splitLines(before)
	b := splitLines(after)
	changes := align(Edits(a, b), a, b)
	for _, change := range changes {
		f.Removed += change.OldEnd - change.OldStart
		f.Added += change.NewEnd - change.NewStart
	}
	f.Hunks = hunksOf(changes, a, b)
	if f.Status != Modified || f.IsSymlink() {
		return
	}
	_, scanner := languages.OfFile(f.Path)
	if versions := comments.Scan(scanner, before, after); versions != nil {
		f.CommentOnly = versions.OnlyCommentsDiffer() && !f.ModeChanged()
		markSameCode(f.Hunks, versions)
	}
}

// markSameCode looks at the lines between hunks too: a hunk that opens a comment changes code beyond itself.
func markSameCode(hunks []Hunk, versions *comments.Versions) {
	// The lines before hunk i are from place 2i to the next, and its own from place 2i+1.
	places := []comments.Place{{}}
	for _, hunk := range hunks {
		start := comments.Place{Old: hunk.OldStart - min(1, hunk.OldCount), New: hunk.NewStart - min(1, hunk.NewCount)}
		places = append(places, start, comments.Place{Old: start.Old + hunk.OldCount, New: start.New + hunk.NewCount})
	}
	places = append(places, comments.Place{Old: math.MaxInt, New: math.MaxInt})
	same := func(i int) bool { return versions.SameCode(places[i], places[i+1]) }
	for i := range hunks {
		hunks[i].SameCode = same(2*i) && same(2*i+1) && same(2*i+2)
	}
}

func splitLines(text string) []string {
	return slices.AppendSeq(make([]string, 0, strings.Count(text, "\n")+1), strings.Lines(text))
}

// hunksOf joins the changes whose context would touch.
func hunksOf(changes []Edit, a, b []string) []Hunk {
	var hunks []Hunk
	section := ""
	searched := 0
	for len(changes) > 0 {
		n := 1
		for n < len(changes) && changes[n].OldStart-changes[n-1].OldEnd <= 2*contextLines {
			n++
		}
		for ; searched < changes[0].OldStart-contextLines; searched++ {
			if startsDeclaration(a[searched]) {
				section = a[searched]
			}
		}
		hunk := hunkOf(changes[:n], a, b)
		hunk.Section = shorten(section)
		hunks = append(hunks, hunk)
		changes = changes[n:]
	}
	return hunks
}

func hunkOf(changes []Edit, a, b []string) Hunk {
	first := changes[0]
	last := changes[len(changes)-1]
	above := min(contextLines, first.OldStart)
	below := min(contextLines, len(a)-last.OldEnd)
	var hunk Hunk
	hunk.OldStart, hunk.OldCount = patchRange(first.OldStart-above, last.OldEnd+below)
	hunk.NewStart, hunk.NewCount = patchRange(first.NewStart-above, last.NewEnd+below)
	add := func(op Op, lines []string) {
		for _, line := range lines {
			hunk.Lines = append(hunk.Lines, Line{op, strings.Clone(line)})
		}
	}
	shown := first.OldStart - above
	for _, change := range changes {
		add(Keep, a[shown:change.OldStart])
		add(Delete, a[change.OldStart:change.OldEnd])
		add(Insert, b[change.NewStart:change.NewEnd])
		shown = change.OldEnd
	}
	add(Keep, a[shown:shown+below])
	return hunk
}

func patchRange(from, to int) (start, count int) {
	if from == to {
		return from, 0
	}
	return from + 1, to - from
}

// startsDeclaration applies the rule of diff -p: the line starts with a name.
func startsDeclaration(line string) bool {
	c := line[0]
	return c == '_' || c == '$' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func shorten(line string) string {
	end := min(len(line), maxSection)
	for end > 0 && end < len(line) && !utf8.RuneStart(line[end]) {
		end--
	}
	return strings.Clone(strings.TrimSpace(line[:end]))
}
