package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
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
	counts := map[string]int{}
	linked := map[*htmlFile]bool{}
	for _, place := range places {
		if file := files[place.Language+"/"+place.File]; file != nil && !linked[file] && counts[place.Language] < linksPerLanguage {
			counts[place.Language]++
			links = append(links, htmlLink{place.Language, file.Name, file.Folder + file.Name, file.anchorOf(place)})
			linked[file] = true
		}
	}
	return links
}

func hunkID(file string, index int) string { return file + "-" + strconv.Itoa(index+1) }

// anchorOf returns the ID of the first hunk that shows a declaration: its name within its type, or else either.
// Failing that, it is the file's.
func (f *htmlFile) anchorOf(place diff.Place) string {
	id := f.ID
	best := 0
	for i := range f.Hunks[:f.shownHunks] {
		has := func(name string) bool { return f.hunkMentions(i, name) }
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
			id = hunkID(f.ID, i)
			best = score
		}
	}
	return id
}

// hunkMentions reports whether a hunk has a name. Every change to a file asks, so each hunk's words are indexed once.
func (f *htmlFile) hunkMentions(index int, name string) bool {
	hunk := &f.Hunks[index]
	if f.wordsOfHunks == nil {
		f.wordsOfHunks = make([]map[string]bool, f.shownHunks)
	}
	if f.wordsOfHunks[index] == nil {
		f.wordsOfHunks[index] = wordsOfHunk(hunk)
	}
	words := identifiersIn(name)
	lacksWord := slices.ContainsFunc(words, func(word string) bool { return !f.wordsOfHunks[index][word] })
	switch {
	case name == "" || lacksWord:
		return false
	case len(words) == 1 && words[0] == name:
		return true
	default:
		inLine := func(line filediff.Line) bool { return mentions(line.Text, name) }
		return mentions(hunk.Section, name) || slices.ContainsFunc(hunk.Lines, inLine)
	}
}

func wordsOfHunk(hunk *filediff.Hunk) map[string]bool {
	words := map[string]bool{}
	add := func(text string) {
		for _, word := range identifiersIn(text) {
			words[word] = true
		}
	}
	add(hunk.Section)
	for _, line := range hunk.Lines {
		add(line.Text)
	}
	return words
}

func identifiersIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) })
}
