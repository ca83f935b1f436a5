package report

import (
	"html/template"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// These limits keep the page quick to open, however much changed.
const (
	pageFiles = 5000
	pageRows  = 100_000
	pageBytes = 32 << 20
	fileRows  = 10_000
	// Files start unfolded as long as they have openRows in all, and none has more than openFileRows.
	openRows     = 4000
	openFileRows = 600
)

type htmlFiles struct {
	filediff.Totals
	Unchanged int
	TopsNote  string
	// Folded has the files that show no change to code.
	Code, Folded htmlFileGroup
	// LeftOut counts the files that the page has no room for.
	LeftOut int
}

type htmlFileGroup struct {
	// Languages is "" if some file is of no known language, and so is never filtered out.
	Languages string
	Files     []*htmlFile
}

type htmlFile struct {
	*filediff.File
	ID, Folder, Name string
	Labels           []string
	Open             bool
	Rows             template.HTML
	// Note says why lines are not shown.
	Note string
}

// htmlRoom is what a page has left.
type htmlRoom struct{ rows, openRows, bytes int }

// newHTMLFiles takes a nil review unless the files were traced.
func newHTMLFiles(c *filediff.Comparison, v *htmlReview) *htmlFiles {
	if c == nil {
		return nil
	}
	view := &htmlFiles{
		Totals:    filediff.Sum(c.Files),
		Unchanged: c.Unchanged,
		TopsNote:  topsNote(c, shownPath),
		LeftOut:   max(0, len(c.Files)-pageFiles),
	}
	room := htmlRoom{rows: pageRows, openRows: openRows, bytes: pageBytes}
	if v != nil {
		room.bytes -= reviewBytes
	}
	for i, file := range codeFirst(c.Files)[:len(c.Files)-view.LeftOut] {
		group := &view.Code
		if file.IsMinor() {
			group = &view.Folded
		}
		group.Files = append(group.Files, room.file(file, "file-"+strconv.Itoa(i+1), v))
	}
	view.Code.finish()
	view.Folded.finish()
	return view
}

// Listed reports whether there is a file to show. A stale file is one, though it has not changed.
func (f *htmlFiles) Listed() bool { return len(f.Code.Files)+len(f.Folded.Files) > 0 }

// finish sorts the group by folder, and records its files' languages.
func (g *htmlFileGroup) finish() {
	slices.SortStableFunc(g.Files, func(a, b *htmlFile) int { return strings.Compare(a.Folder, b.Folder) })
	g.Languages = languagesOf(g.Files)
}

// Folders cuts the group into the files of each folder.
func (g htmlFileGroup) Folders() []htmlFileGroup {
	var folders []htmlFileGroup
	start := 0
	for i, file := range g.Files {
		if i+1 == len(g.Files) || g.Files[i+1].Folder != file.Folder {
			files := g.Files[start : i+1]
			folders = append(folders, htmlFileGroup{Languages: languagesOf(files), Files: files})
			start = i + 1
		}
	}
	return folders
}

func languagesOf(files []*htmlFile) string {
	var names []string
	for _, file := range files {
		if file.Language == "" {
			return ""
		}
		if !slices.Contains(names, file.Language) {
			names = append(names, file.Language)
		}
	}
	return strings.Join(names, " ")
}

func (room *htmlRoom) file(f *filediff.File, id string, v *htmlReview) *htmlFile {
	if v != nil {
		v.fileIDs[f] = id
	}
	allowed := min(room.rows, fileRows)
	table := hunkTable{view: v, id: id, rows: allowed, bytes: room.bytes}
	table.file(f)
	rows := allowed - table.rows
	room.rows -= rows
	room.bytes -= table.Len()

	view := &htmlFile{
		File:   f,
		ID:     id,
		Labels: fileLabels(f),
		Rows:   template.HTML(table.String()),
		Note:   fileNote(f, table.linesLeft),
	}
	view.Folder, view.Name = path.Split(visible(f.Path))
	if rows > 0 && rows <= min(room.openRows, openFileRows) && !f.IsMinor() && f.Status != filediff.Removed {
		view.Open = true
		room.openRows -= rows
	}
	return view
}

func fileNote(f *filediff.File, linesLeft int) string {
	switch {
	case linesLeft > 0:
		return english.Plural(
			linesLeft,
			"more line",
		) + " left out, to keep this page quick. The text format has them all."
	case len(f.Hunks) > 0:
		return ""
	case f.Binary:
		return "A binary file has no lines to show."
	case f.TooLarge:
		return "The file is too large to compare line by line."
	case f.HunksDropped:
		return "The lines are left out, because the packages differ in too many."
	case f.Status == filediff.Stale:
		return "The file has not changed, and is not what gen writes."
	case f.Status == filediff.Modified:
		return "The content is the same."
	}
	return "The file is empty."
}
