package filediff

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

const (
	// contextLines are shown on each side of a change.
	contextLines = 3
	// maxSection is the length, in bytes, at which a hunk's section is cut.
	maxSection = 80
)

// Text is one version of a file. A nil Text stands for a file that is missing.
type Text struct {
	Content string
	// lines is made on first use, since most texts are only found to be equal.
	lines []string
}

// NewText returns a text. Unlike most values, it must stay with one goroutine.
func NewText(content string) *Text { return &Text{Content: content} }

// Lines returns the lines with their endings. A missing file has none.
func (t *Text) Lines() []string {
	if t == nil {
		return nil
	}
	if t.lines == nil {
		t.lines = slices.AppendSeq(make([]string, 0, strings.Count(t.Content, "\n")+1), strings.Lines(t.Content))
	}
	return t.lines
}

// orEmpty returns an empty text in place of a missing one.
func (t *Text) orEmpty() *Text { return cmp.Or(t, &Text{}) }

// Equal reports whether both texts are missing, or have the same content.
func (t *Text) Equal(other *Text) bool {
	return t == other || t != nil && other != nil && t.Content == other.Content
}

// Diff returns the edits between two texts, placed where a person would put them.
func Diff(before, after *Text) []Edit {
	oldLines := before.Lines()
	newLines := after.Lines()
	return align(Edits(oldLines, newLines), oldLines, newLines)
}

// NewFile returns a file that differs by some edits, which come from [Diff].
func NewFile(path string, before, after *Text, edits []Edit) File {
	file := File{Path: path, Status: statusOf(before != nil, after != nil)}
	before = before.orEmpty()
	after = after.orEmpty()
	file.Binary = tree.IsBinary(before.Content) || tree.IsBinary(after.Content)
	if !file.Binary {
		file.applyEdits(before, after, edits)
	}
	return file
}

func statusOf(inOld, inNew bool) Status {
	switch {
	case !inOld:
		return Added
	case !inNew:
		return Removed
	default:
		return Modified
	}
}

// SortByPath puts files in the order of [Comparison.Files].
func SortByPath(files []File) {
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
}

func (f *File) compareText(before, after string) {
	if before != after {
		oldText := NewText(before)
		newText := NewText(after)
		f.applyEdits(oldText, newText, Diff(oldText, newText))
		f.FindComments(oldText, newText)
	}
}

// applyEdits fills in the counts and hunks of a file. The hunks copy their lines, so the two texts can be freed.
func (f *File) applyEdits(before, after *Text, edits []Edit) {
	for _, edit := range edits {
		f.Removed += edit.OldEnd - edit.OldStart
		f.Added += edit.NewEnd - edit.NewStart
	}
	f.Hunks = hunksOf(before, after, edits)

}

// FindComments finds out whether a file, and each of its hunks, changes nothing but comments.
func (f *File) FindComments(before, after *Text) {
	if f.Status != Modified || f.IsSymlink() || f.Binary {
		return
	}
	_, scanner := languages.OfFile(f.Path)
	if versions := comments.Scan(scanner, before.Content, after.Content); versions != nil {
		f.CommentOnly = versions.OnlyCommentsDiffer() && !f.ModeChanged()
		markSameCode(f.Hunks, versions)
	}
}

// markSameCode finds the hunks that leave the code as it was. It looks at the lines between hunks too,
// since a hunk that opens a comment changes the code after it.
func markSameCode(hunks []Hunk, versions *comments.Versions) {
	// The places cut the file into stretches. Stretch 2i comes before hunk i, and stretch 2i+1 is the hunk.
	places := []comments.Place{{}}
	for _, hunk := range hunks {
		start := comments.Place{Old: hunk.OldStart - min(1, hunk.OldCount), New: hunk.NewStart - min(1, hunk.NewCount)}
		end := comments.Place{Old: start.Old + hunk.OldCount, New: start.New + hunk.NewCount}
		places = append(places, start, end)
	}
	places = append(places, comments.Place{Old: math.MaxInt, New: math.MaxInt})
	same := func(i int) bool { return versions.SameCode(places[i], places[i+1]) }
	for i := range hunks {
		hunks[i].SameCode = same(2*i) && same(2*i+1) && same(2*i+2)
	}
}

// Group joins the edits whose context would touch. Each group makes one hunk.
func Group(edits []Edit) [][]Edit {
	var groups [][]Edit
	for len(edits) > 0 {
		n := 1
		for n < len(edits) && edits[n].OldStart-edits[n-1].OldEnd <= 2*contextLines {
			n++
		}
		groups = append(groups, edits[:n])
		edits = edits[n:]
	}
	return groups
}

// hunksOf returns a hunk for each [Group] of edits.
func hunksOf(before, after *Text, edits []Edit) []Hunk {
	var hunks []Hunk
	var section string
	searched := 0
	for _, group := range Group(edits) {
		for ; searched < group[0].OldStart-contextLines; searched++ {
			if startsDeclaration(before.Lines()[searched]) {
				section = before.Lines()[searched]
			}
		}
		hunk := hunkOf(group, before.Lines(), after.Lines())
		hunk.Section = shorten(section)
		hunks = append(hunks, hunk)
	}
	return hunks
}

func hunkOf(edits []Edit, oldLines, newLines []string) Hunk {
	first := edits[0]
	last := edits[len(edits)-1]
	above := min(contextLines, first.OldStart)
	below := min(contextLines, len(oldLines)-last.OldEnd)
	var hunk Hunk
	hunk.OldStart, hunk.OldCount = patchRange(first.OldStart-above, last.OldEnd+below)
	hunk.NewStart, hunk.NewCount = patchRange(first.NewStart-above, last.NewEnd+below)
	add := func(op Op, lines []string) {
		for _, line := range lines {
			hunk.Lines = append(hunk.Lines, Line{Op: op, Text: strings.Clone(line)})
		}
	}
	shown := first.OldStart - above
	for _, edit := range edits {
		add(Keep, oldLines[shown:edit.OldStart])
		add(Delete, oldLines[edit.OldStart:edit.OldEnd])
		add(Insert, newLines[edit.NewStart:edit.NewEnd])
		shown = edit.OldEnd
	}
	add(Keep, oldLines[shown:shown+below])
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
	first := rune(line[0])
	return first == '_' || first == '$' || first <= unicode.MaxASCII && unicode.IsLetter(first)
}

func shorten(line string) string {
	end := min(len(line), maxSection)
	for end > 0 && end < len(line) && !utf8.RuneStart(line[end]) {
		end--
	}
	return strings.Clone(strings.TrimSpace(line[:end]))
}
