package report

import (
	"path"
	"slices"
	"strconv"
	"sync"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// review sorts the hunks of traced files by their causes. Every format shows the same review.
type review struct {
	*filediff.Comparison
	// doubts are the pieces that need a person's eyes.
	doubts []piece
	// pieces has the pieces of each cause, in the order of the files.
	pieces map[string][]piece
	// linesOf has the indexes of the lines of each cause in each hunk. It is made on first use.
	linesOf func() map[lineKey][]int
}

// piece is a hunk of a file. It has no hunk if the file changed in a way that has no lines, as a binary file does.
type piece struct {
	file *filediff.File
	hunk *filediff.Hunk
}

// newReview returns nil unless the files were traced.
func newReview(c *filediff.Comparison) *review {
	if c == nil || !c.Traced {
		return nil
	}
	v := &review{Comparison: c, pieces: map[string][]piece{}}
	v.linesOf = sync.OnceValue(v.indexLines)
	for i := range c.Files {
		file := &c.Files[i]
		isShown := map[string]bool{}
		for j := range file.Hunks {
			v.add(piece{file, &file.Hunks[j]}, file.Hunks[j].Causes)
			for _, cause := range file.Hunks[j].Causes {
				isShown[cause] = true
			}
		}
		rest := slices.DeleteFunc(slices.Clone(file.Causes), func(cause string) bool { return isShown[cause] })
		if len(file.Hunks) == 0 || len(rest) > 0 {
			v.add(piece{file: file}, rest)
		}
	}
	return v
}

func (v *review) add(p piece, causes []string) {
	if trace.NeedsEyes(causes) {
		v.doubts = append(v.doubts, p)
	}
	for _, cause := range causes {
		v.pieces[cause] = append(v.pieces[cause], p)
	}
}

// NeedsEyes reports whether a file was edited by hand, was not regenerated, or changed for no known cause.
func (r *Report) NeedsEyes() bool {
	v := newReview(r.Files)
	return v != nil && len(v.doubts) > 0
}

// otherCause is a cause that is no change to the schema.
type otherCause struct {
	name string
	// source completes "follow from".
	source, message string
}

var otherCauses = []otherCause{
	{trace.Version, "the new version", "The SDKs are stamped with another version."},
	{trace.Option, "the project file", "The project file changed."},
	{trace.Overlay, "overlays", "A hand-written overlay or README changed."},
	{trace.Generator, "this generator", "The old files are not what this gen writes, as after an upgrade."},
}

// headline is the line that a report of traced files starts with, and otherwise "". It needs no escaping.
func (r *Report) headline() string {
	v := newReview(r.Files)
	if v == nil {
		return ""
	}
	isStale := func(f filediff.File) bool { return f.Status == filediff.Stale }
	changed := len(slices.DeleteFunc(slices.Clone(v.Files), isStale))
	stale := len(v.Files) - changed
	doubtful := countFiles(v.doubts) - stale
	line := "No file changed."
	if changed > 0 {
		line = english.Plural(
			changed,
			"file",
		) + " changed: " + v.describeExplained(
			changed-doubtful,
			len(r.API.Changes),
		) +
			countAnd(
				doubtful,
				"needs",
				"need",
			) + " your eyes."
	}
	if stale == 1 {
		return line + " 1 unchanged file needs your eyes: it is not what gen writes."
	} else if stale > 1 {
		return line + " " + strconv.Itoa(stale) + " unchanged files need your eyes: they are not what gen writes."
	}
	return line
}

func (v *review) describeExplained(files, changes int) string {
	if files == 0 {
		return ""
	}
	var sources []string
	if changes == 1 {
		sources = append(sources, "the change below")
	} else if changes > 1 {
		sources = append(sources, "the "+strconv.Itoa(changes)+" changes below")
	}
	for _, cause := range otherCauses {
		if v.pieces[cause.name] != nil {
			sources = append(sources, cause.source)
		}
	}
	return countAnd(files, "follows", "follow") + " from " + english.List(sources) + ", and "
}

// countAnd starts a clause, such as "2 follow" or "none needs".
func countAnd(count int, singular, plural string) string {
	switch count {
	case 0:
		return "none " + singular
	case 1:
		return "1 " + singular
	default:
		return strconv.Itoa(count) + " " + plural
	}
}

// countFiles counts the files of pieces that are in the order of their files.
func countFiles(pieces []piece) int {
	return len(slices.CompactFunc(slices.Clone(pieces), func(a, b piece) bool { return a.file == b.file }))
}

// pathOf returns a file's path as a pull request shows it.
func (v *review) pathOf(f *filediff.File) string { return path.Join(v.Root, f.Path) }

// doubt says why a piece needs eyes.
func (p piece) doubt() string {
	switch {
	case p.hunk == nil && len(p.file.Causes) == 0, p.hunk != nil && len(p.hunk.Causes) == 0:
		return "No cause is known for this change."
	case p.hunk == nil:
		return "This file is not what gen writes. Run gen sdk."
	case p.hunk.Stale:
		return "This is not what gen writes: it was not regenerated, or was edited earlier. The lines with - are gen's."
	default:
		return "This is not what gen writes: it was edited by hand."
	}
}

// doubtfulLine returns the number, on the new side, of the first line that needs eyes. It is 0 if there is no hunk.
func (p piece) doubtfulLine() int {
	if p.hunk == nil {
		return 0
	}
	last := max(1, p.hunk.NewStart+p.hunk.NewCount-1)
	for at, line := range p.hunk.Numbered {
		if line.Op != filediff.Keep && trace.NeedsEyes(line.Causes) {
			return min(at.New+1, last)
		}
	}
	return last
}

// doubtfulPart returns at most some lines of a piece's hunk, from just above the first that needs eyes.
// It returns nil if there is no hunk.
func (p piece) doubtfulPart(most int) *filediff.Hunk {
	if p.hunk == nil {
		return nil
	}
	const above = 3
	needsEyes := func(line filediff.Line) bool { return line.Op != filediff.Keep && trace.NeedsEyes(line.Causes) }
	start := max(0, slices.IndexFunc(p.hunk.Lines, needsEyes)-above)
	end := len(p.hunk.Lines)
	for end > start+above+1 && !needsEyes(p.hunk.Lines[end-above-1]) {
		end--
	}
	return p.hunk.Part(start, min(end, start+most))
}
