package report

import (
	"cmp"

	"github.com/sdkgen/sdkgen/app/change/filediff"
)

var styleOfPatchLine = map[byte]style{'@': cyan, '-': red, '+': green, '\\': faint}

// files writes the list of files, and then their hunks. Unless all is set, it leaves out the hunks of source maps,
// which nobody reads, and all that a review has folded.
func (t *terminal) files(c *filediff.Comparison, all bool) {
	if c == nil {
		return
	}
	t.line()
	t.line(t.paint(bold, filesSummary(c)))
	if t.review != nil && !all {
		t.folded()
		return
	}
	if note := topsNote(c, shownPath); note != "" {
		t.line(note)
	}
	for i := range c.Files {
		t.line("  ", shownPath(c.Files[i].Path), afterPath(&c.Files[i], t.paint))
	}
	for _, file := range codeFirst(c.Files) {
		if len(file.Hunks) > 0 && file.Status != filediff.Stale && (all || !file.SourceMap) {
			t.patch(file)
		}
	}
}

func (t *terminal) patch(f *filediff.File) {
	before := shownPath("a/" + cmp.Or(f.OldPath, f.Path))
	after := shownPath("b/" + f.Path)
	switch f.Status {
	case filediff.Added:
		before = "/dev/null"
	case filediff.Removed:
		after = "/dev/null"
	}
	t.line()
	t.line(t.paint(bold, "--- "+before))
	t.line(t.paint(bold, "+++ "+after))
	for line := range patchLines(f) {
		t.line(t.paint(styleOfPatchLine[line[0]], line))
	}
}
