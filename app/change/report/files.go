package report

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const noFinalNewline = `\ No newline at end of file`

// filesSummary returns one sentence of counts. It has no text from any file, so it needs no escaping.
func filesSummary(c *filediff.Comparison) string {
	totals := filediff.Sum(c.Files)
	if totals.Files == 0 {
		return "No file changed (" + strconv.Itoa(c.Unchanged) + " compared)."
	}
	summary := english.Plural(totals.Files, "file") + " changed, " + lineCounts(totals.Added, totals.Removed)
	if totals.CommentOnly > 0 {
		summary += "; " + strconv.Itoa(totals.CommentOnly) + " only in comments"
	}
	if totals.SourceMaps > 0 {
		summary += "; " + english.Plural(totals.SourceMaps, "source map")
	}
	return summary + "; " + strconv.Itoa(c.Unchanged) + " unchanged."
}

// topsNote names the top folders that were lined up, so that a reader does not miss a renaming.
// It is "" if they have the same name.
func topsNote(c *filediff.Comparison, quote func(string) string) string {
	if c.OldTop == c.NewTop {
		return ""
	}
	name := func(top string) string {
		if top == "" {
			return "the root"
		}
		return quote(top)
	}
	return "Lined up " + name(c.OldTop) + " of the old package with " + name(c.NewTop) + " of the new."
}

func lineCounts(added, removed int) string {
	return "+" + strconv.Itoa(added) + " -" + strconv.Itoa(removed)
}

// fileLabels returns the words that describe a file beyond its counts of lines.
func fileLabels(f *filediff.File) []string {
	var labels []string
	add := func(applies bool, text string) {
		if applies {
			labels = append(labels, text)
		}
	}
	add(f.Status != filediff.Modified, string(f.Status))
	add(f.Binary, "binary")
	add(f.CommentOnly, "comment-only")
	add(f.SourceMap, "source map")
	add(f.IsSymlink() && !f.ModeChanged(), "symlink")
	add(f.ModeChanged(), string(cmp.Or(f.OldMode, tree.Regular))+" → "+string(cmp.Or(f.NewMode, tree.Regular)))
	add(f.TooLarge, "too large to show")
	add(f.HunksDropped, "hunks left out")
	return labels
}

// afterPath is what follows a file's path in a list, such as " +2 -1 (comment-only)".
func afterPath(f *filediff.File, paint func(style, string) string) string {
	var line string
	if f.Counted() {
		line += " " + paint(green, "+"+strconv.Itoa(f.Added)) + " " + paint(red, "-"+strconv.Itoa(f.Removed))
	}
	if labels := fileLabels(f); len(labels) > 0 {
		line += " " + paint(faint, "("+strings.Join(labels, ", ")+")")
	}
	return line
}

func unpainted(_ style, text string) string { return text }

// codeFirst returns the files in the order in which to read them, with the files that change no code last.
func codeFirst(files []filediff.File) []*filediff.File {
	var code, minor []*filediff.File
	for i := range files {
		if files[i].IsMinor() {
			minor = append(minor, &files[i])
		} else {
			code = append(code, &files[i])
		}
	}
	return slices.Concat(code, minor)
}

// shownPath quotes a path that could be misread.
func shownPath(path string) string {
	if path != strings.TrimSpace(path) || strings.ContainsAny(path, "\t\"\\") || visible(path) != path {
		return strconv.Quote(path)
	}
	return path
}

// visible spells out the bytes of a line of code that would steer a terminal, reorder text or not be seen.
func visible(text string) string {
	var out strings.Builder
	copied := 0
	for i, r := range text {
		if r == '\t' || r != utf8.RuneError && unicode.IsPrint(r) {
			continue
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		quoted := strconv.Quote(text[i : i+size])
		out.WriteString(text[copied:i])
		out.WriteString(quoted[1 : len(quoted)-1])
		copied = i + size
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}

// lineEnding returns the ending to hide from a hunk's lines. A carriage return stays in view unless every line has one.
func lineEnding(h *filediff.Hunk) string {
	for _, line := range h.Lines {
		if strings.HasSuffix(line.Text, "\n") && !strings.HasSuffix(line.Text, "\r\n") {
			return "\n"
		}
	}
	return "\r\n"
}

func hunkRange(h *filediff.Hunk) string {
	side := func(start, count int) string {
		if count == 1 {
			return strconv.Itoa(start)
		}
		return strconv.Itoa(start) + "," + strconv.Itoa(count)
	}
	return "@@ -" + side(h.OldStart, h.OldCount) + " +" + side(h.NewStart, h.NewCount) + " @@"
}

// patchLines yields the hunks of a file as a unified diff has them, with any causes in their headers.
// It leaves out stale hunks, which are no part of the patch.
func patchLines(f *filediff.File) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range f.Hunks {
			hunk := &f.Hunks[i]
			if hunk.Stale {
				continue
			}
			var causes string
			if hunk.Causes != nil {
				causes = "[" + strings.Join(hunk.Causes, ", ") + "] "
			}
			for line := range hunkLines(hunk, causes) {
				if !yield(line) {
					return
				}
			}
		}
	}
}

// hunkLines yields a hunk's header, with a remark in it, and then its lines. No line is empty.
func hunkLines(hunk *filediff.Hunk, remark string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(strings.TrimSpace(hunkRange(hunk) + " " + remark + visible(hunk.Section))) {
			return
		}
		ending := lineEnding(hunk)
		for _, line := range hunk.Lines {
			text, ended := strings.CutSuffix(line.Text, ending)
			if !yield(string(line.Op) + visible(text)) {
				return
			}
			if !ended && !yield(noFinalNewline) {
				return
			}
		}
	}
}
