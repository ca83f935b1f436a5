package report

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// htmlLink leads from a change to its lines in a file.
type htmlLink struct{ Language, Name, Path, ID string }

// linksPerLanguage is the most files of one language that a change links to.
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
	counts := map[string]int{}
	linked := map[*htmlFile]bool{}
	for _, place := range places {
		file := files[place.Language+"/"+place.File]
		if file == nil || linked[file] || counts[place.Language] >= linksPerLanguage {
			continue
		}
		counts[place.Language]++
		linked[file] = true
		links = append(links, htmlLink{
			Language: place.Language,
			Name:     file.Name,
			Path:     file.Folder + file.Name,
			ID:       file.anchorOf(place),
		})
	}
	return links
}

func hunkID(file string, index int) string { return file + "-" + strconv.Itoa(index+1) }

// hunkAnchors has the ID of the first hunk of a file that changes each declaration, and each part of the schema.
type hunkAnchors struct {
	byKey     map[api.Key]string
	byElement map[model.Element]string
}

// indexHunks reads the marks of the hunks that the page shows. It goes backwards, so that the first hunk wins.
func (f *htmlFile) indexHunks(shown int) {
	f.anchors = hunkAnchors{byKey: map[api.Key]string{}, byElement: map[model.Element]string{}}
	for i, hunk := range slices.Backward(f.Hunks[:shown]) {
		id := hunkID(f.ID, i)
		for _, mark := range hunk.Marks {
			f.anchors.byKey[mark.Key] = id
			f.anchors.byElement[mark.Of] = id
			f.anchors.byElement[mark.Member] = id
			for _, element := range mark.Mentions {
				f.anchors.byElement[element] = id
			}
		}
	}
}

// anchorOf returns the ID of the first hunk that changes a symbol's own lines. Failing that, it is the ID of the first
// hunk about the same part of the schema, or else of the file.
func (f *htmlFile) anchorOf(place diff.Place) string {
	for _, key := range place.Keys {
		if id := f.anchors.byKey[key]; id != "" {
			return id
		}
	}
	for _, key := range place.Keys {
		if id := f.anchors.byElement[key.Subject()]; id != "" {
			return id
		}
	}
	return f.ID
}
