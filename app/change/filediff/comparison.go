// Package filediff compares two sets of files line by line: published packages, or generated SDKs.
package filediff

import (
	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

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
}

// Totals are sums over the files that differ.
type Totals struct {
	Files, CommentOnly, SourceMaps int
	// Added and Removed count lines.
	Added, Removed int
}

// Sum adds up some files.
func Sum(files []File) Totals {
	totals := Totals{Files: len(files)}
	for i := range files {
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
	// Marks say where each removed or added line came from. Only generated SDKs have them.
	Marks []printer.Mark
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
}
