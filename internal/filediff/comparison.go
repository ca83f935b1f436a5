// Package filediff compares two sets of files line by line: published packages, or generated SDKs.
package filediff

// Comparison is how one set of files differs from another.
type Comparison struct {
	// Files are those that differ, sorted by path.
	Files []File
	// Unchanged counts the others.
	Unchanged int
}

// Status says which sides have a file.
type Status string

// The statuses. Their values appear in reports.
const (
	Modified Status = "modified"
	Added    Status = "added"
	Removed  Status = "removed"
)

// File is one file that differs.
type File struct {
	// Path uses slashes. It is the new side's, unless the file was removed.
	Path   string
	Status Status
	// Binary files have no counts and no hunks.
	Binary bool
	// CommentOnly says that the code is the same on both sides.
	CommentOnly bool
	// Added and Removed count lines.
	Added, Removed int
	Hunks          []Hunk
}

// Hunk is a run of changed lines, with the lines around them.
type Hunk struct {
	// The starts count from 1. A side with no lines starts at the line before the hunk, as in a patch.
	OldStart, OldCount int
	NewStart, NewCount int
	Lines              []Line
}

// Op is what happened to a line. Its value starts that line in a patch.
type Op byte

// The things that can happen to a line.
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
