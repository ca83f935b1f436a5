package report

import (
	"slices"
	"strconv"
)

// htmlLink leads from a change to its lines in a file.
type htmlLink struct{ Language, Name, Path, ID string }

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

// link returns a link to each typical hunk of a share. If the page has no room for the hunk, it leads to the file.
func (files filesByPath) link(s share) []htmlLink {
	var links []htmlLink
	for _, p := range s.typical {
		file := files[p.file.Path]
		if file == nil {
			continue
		}
		link := htmlLink{Language: file.Language, Name: file.Name, Path: file.Folder + file.Name, ID: file.ID}
		for i := range file.shownHunks {
			if &file.Hunks[i] == p.hunk {
				link.ID = hunkID(file.ID, i)
			}
		}
		links = append(links, link)
	}
	return links
}

func hunkID(file string, index int) string { return file + "-" + strconv.Itoa(index+1) }
