// Package filediff compares two sets of files line by line: published packages, or generated SDKs.
package filediff

import "github.com/sdkgen/sdkgen/app/change/filediff/tree"

// Comparison is how one set of files differs from another.
type Comparison struct {
	// Files has the files that differ, sorted by path.
	Files []File
	// Unchanged counts the files that are the same.
	Unchanged int
	// OldTop and NewTop are the top folders, each with its slash, that were set aside to line the sides up.
	OldTop, NewTop string
	// Old and New are set only for published packages.
	Old, New Release
	// Traced says that the files, their hunks and their changed lines have causes. Only generated SDKs have them.
	Traced bool
	// Root is set if the files are those of a working tree. It is their folder, from the top of the repository.
	Root string
}

// Totals are sums over the files that differ.
type Totals struct {
	Files, CommentOnly, SourceMaps int
	// Added and Removed count lines.
	Added, Removed int
}

// Sum adds up some files.
func Sum(files []File) Totals {
	var totals Totals
	for i := range files {
		if files[i].Status != Stale {
			totals.Files++
		}
		totals.Added += files[i].Added
		totals.Removed += files[i].Removed
		if files[i].CommentOnly {
			totals.CommentOnly++
		}
		if files[i].SourceMap {
			totals.SourceMaps++
		}
	}
	return totals
}

// Status says which sides have a file.
type Status string

// These values appear in reports.
const (
	Modified Status = "modified"
	Added    Status = "added"
	Removed  Status = "removed"
	// Stale is the status of a file that is as it was, and is not what gen writes.
	Stale Status = "stale"
)

// File is one file that differs.
type File struct {
	// Path uses slashes. It is the path on the new side, unless the file was removed.
	Path string
	// OldPath is set if the old side has the file in a folder named for another version.
	OldPath string
	// Language is the language of the SDK that has the file, or "" if that is not known.
	Language string
	Status   Status
	// A mode is unstated on the side that lacks the file.
	OldMode, NewMode tree.Mode
	// Binary files have no counts and no hunks.
	Binary bool
	// TooLarge files have no hunks. If they are modified, they have no counts either.
	TooLarge bool
	// CommentOnly says that the code is the same on both sides.
	CommentOnly bool
	// SourceMap marks a file that a compiler derives from the code.
	SourceMap bool
	// Added and Removed count lines.
	Added, Removed int
	Hunks          []Hunk
	// HunksDropped says that the file was counted, but the comparison had no room left for its hunks.
	HunksDropped bool
	// Causes has those of all the hunks, and those of a change that has no hunk, as in a binary file.
	Causes []string
}

// IsMinor reports whether a reader can pass over the file, and miss no change to code.
func (f *File) IsMinor() bool { return f.CommentOnly || f.SourceMap }

// ModeChanged reports whether a modified file became, or stopped being, executable or a link.
func (f *File) ModeChanged() bool {
	bothStated := f.OldMode != tree.Unstated && f.NewMode != tree.Unstated
	return f.Status == Modified && f.OldMode != f.NewMode && (bothStated || f.IsSymlink())
}

// IsSymlink reports whether the file is a symbolic link on either side.
func (f *File) IsSymlink() bool { return f.OldMode == tree.Symlink || f.NewMode == tree.Symlink }

// Counted reports whether Added and Removed are known.
func (f *File) Counted() bool { return !f.Binary && (!f.TooLarge || f.Status != Modified) }

// Hunk is a run of changed lines, with the lines around them.
type Hunk struct {
	// The starts count from 1. A side with no lines starts at the line before the hunk, as in a patch.
	OldStart, OldCount int
	NewStart, NewCount int
	// Section is the nearest line above that looks like the start of a declaration.
	Section string
	// SameCode says that only comments or spacing change here.
	SameCode bool
	Lines    []Line
	// Causes has those of all the lines.
	Causes []string
	// Stale marks a hunk that leads from what gen writes to the new side, and that is no change since the old side.
	// Its lines do not count among those of its file.
	Stale bool
}

// Index is where a line is in the old and in the new version, counting from 0. For a version that lacks the line,
// it is the index of the next one.
type Index struct{ Old, New int }

// after returns the index of the line that follows a line at this index.
func (i Index) after(line *Line) Index {
	if line.Op != Insert {
		i.Old++
	}
	if line.Op != Delete {
		i.New++
	}
	return i
}

// Numbered yields the lines of a hunk with their indexes.
func (h *Hunk) Numbered(yield func(Index, *Line) bool) {
	at := Index{Old: h.OldStart - min(1, h.OldCount), New: h.NewStart - min(1, h.NewCount)}
	for i := range h.Lines {
		line := &h.Lines[i]
		if !yield(at, line) {
			return
		}
		at = at.after(line)
	}
}

// Part returns h.Lines[start:end] as a hunk of its own.
func (h *Hunk) Part(start, end int) *Hunk {
	var from, to Index
	passed := 0
	for at, line := range h.Numbered {
		if passed == start {
			from = at
		}
		passed++
		if passed == end {
			to = at.after(line)
			break
		}
	}
	part := *h
	part.Lines = h.Lines[start:end]
	part.OldStart, part.OldCount = patchRange(from.Old, to.Old)
	part.NewStart, part.NewCount = patchRange(from.New, to.New)
	return &part
}

// Op is what happened to a line. Its value starts that line in a patch.
type Op byte

// A line is kept, deleted or inserted.
const (
	Keep   Op = ' '
	Delete Op = '-'
	Insert Op = '+'
)

// Line is one line of a hunk.
type Line struct {
	Op Op
	// Text includes the line's ending. Only the last line of a file can lack one.
	Text string
	// Causes say why a line was removed or added. Lines share the list, so nobody may change it.
	Causes []string
	// Declares marks a changed line of a declaration's code, as opposed to a comment or an import.
	Declares bool
}
