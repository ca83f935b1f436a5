package report

import (
	"strconv"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// mostIllustrated is how many entries of a text report get their typical hunks. The others get their counts.
	mostIllustrated = 50
	// mostDoubts is how many of the hunks that need eyes a text report shows, and doubtLines how much of each.
	mostDoubts = 20
	doubtLines = 40
)

// doubts writes what needs eyes.
func (t *terminal) doubts(all bool) {
	if t.review == nil || len(t.review.doubts) == 0 {
		return
	}
	t.line()
	t.line(t.paint(bold+";"+red, "NEEDS YOUR EYES"))
	for i, p := range t.review.doubts {
		t.line("  ", t.paint(bold, t.review.locate(p)))
		// Past a screenful, the places alone are of more use.
		if i < mostDoubts || all {
			t.line("    ", p.doubt())
			t.hunk("    ", p.doubtfulPart(doubtLines))
		}
	}
}

// locate spells where a piece that needs eyes is, as PATH:LINE.
func (v *review) locate(p piece) string {
	location := shownPath(v.pathOf(p.file))
	if p.hunk == nil {
		return location
	}
	return location + ":" + strconv.Itoa(p.doubtfulLine())
}

// share writes the counts and the typical hunks of an entry.
func (t *terminal) share(indent string, s share) {
	if len(s.pieces) == 0 {
		return
	}
	t.line(indent, s.counts())
	t.illustrated++
	if t.illustrated > mostIllustrated {
		return
	}
	for _, p := range s.typical {
		t.line(indent, t.paint(bold, shownPath(t.review.pathOf(p.file))))
		t.hunk(indent, s.excerpt(p))
	}
	if len(s.rest) > 0 {
		t.line(indent, t.paint(faint, "and "+s.describeRest()))
	}
}

// hunk writes a hunk, which may be nil. The indent keeps git from taking the hunk for a part of a patch.
func (t *terminal) hunk(indent string, h *filediff.Hunk) {
	if h == nil {
		return
	}
	for line := range hunkLines(h, "") {
		t.line(indent, t.paint(styleOfPatchLine[line[0]], clip(line)))
	}
}

func (t *terminal) otherEntries(entries []entry) {
	if len(entries) == 0 {
		return
	}
	t.line()
	t.line(t.paint(bold, "OTHER CAUSES"))
	for _, e := range entries {
		t.line("  ", e.message, " ", t.paint(faint, "["+e.name+"]"))
		t.share("    ", e.share)
	}
}

// folded ends a review that does not show every hunk.
func (t *terminal) folded() {
	hunks := 0
	for i := range t.review.Files {
		hunks += len(t.review.Files[i].Hunks)
	}
	if hunks > 0 {
		t.line("--all lists the files, and shows the whole patch of ", english.Plural(hunks, "hunk"), ".")
	}
}
