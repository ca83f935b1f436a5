package report

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/change/filediff"
)

// htmlLink leads from a change to its lines in a file.
type htmlLink struct{ Language, Name, Path, ID string }

// linksPerLanguage is the most files that a change links to in each.
const linksPerLanguage = 4

// filesByPath has the files that a page shows.
type filesByPath map[string]*htmlFile

func (f *htmlFiles) byPath() filesByPath {
	files := filesByPath{}
	if f != nil {
		for _, file := range slices.Concat(f.Code.Files, f.Folded.Files) {
			files[file.Path] = file
		}
	}
	return files
}

func (files filesByPath) link(places []diff.Place) []htmlLink {
	var links []htmlLink
	counts, linked := map[string]int{}, map[*htmlFile]bool{}
	for _, place := range places {
		if file := files[place.Language+"/"+place.File]; file != nil && !linked[file] && counts[place.Language] < linksPerLanguage {
			counts[place.Language]++
			links, linked[file] = append(links, htmlLink{place.Language, file.Name, file.Folder + file.Name, file.anchorOf(place)}), true
		}
	}
	return links
}

func hunkID(file string, index int) string { return file + "-" + strconv.Itoa(index+1) }

// anchorOf returns the ID of the first hunk that shows a declaration: its name within its type, or else either.
// Failing that, it is the file's.
func (f *htmlFile) anchorOf(place diff.Place) string {
	id, best := f.ID, 0
	for i := range f.Hunks[:f.shownHunks] {
		has := func(name string) bool {
			return mentions(f.Hunks[i].Section, name) || slices.ContainsFunc(f.Hunks[i].Lines, func(l filediff.Line) bool { return mentions(l.Text, name) })
		}
		score := 0
		if has(place.Name) || has(place.NewName) {
			score += 2
		}
		if place.Owner == "" || has(place.Owner) {
			score++
		}
		if score == 3 {
			return hunkID(f.ID, i)
		} else if score > best {
			id, best = hunkID(f.ID, i), score
		}
	}
	return id
}
