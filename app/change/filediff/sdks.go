package filediff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// plannedPair is a file of an SDK in both versions.
type plannedPair struct {
	language, path string
	// Either side is the zero File if that version lacks the file.
	before, after plan.File
}

// SDKs compares the files that two sets of plans would write. Each core holds one pair of files at a time.
func SDKs(before, after []languages.Planned) *Comparison {
	pairs := pairPlanned(before, after)
	files := make([]File, len(pairs))
	parallel.For(len(pairs), func(i int) { files[i] = pairs[i].compare() })
	files = slices.DeleteFunc(files, func(f File) bool { return f.Status == "" })
	sortByPath(files)
	return &Comparison{Files: files, Unchanged: len(pairs) - len(files)}
}

// pairPlanned pairs files by their paths. The heaviest come first, so that no core ends with a large file.
func pairPlanned(before, after []languages.Planned) []*plannedPair {
	var pairs []*plannedPair
	byPath := map[string]*plannedPair{}
	pairOf := func(language string, file plan.File) *plannedPair {
		path := language + "/" + file.Path
		if byPath[path] == nil {
			byPath[path] = &plannedPair{language: language, path: path}
			pairs = append(pairs, byPath[path])
		}
		return byPath[path]
	}
	for _, planned := range before {
		for _, file := range planned.Files {
			pairOf(planned.Name, file).before = file
		}
	}
	for _, planned := range after {
		for _, file := range planned.Files {
			pairOf(planned.Name, file).after = file
		}
	}
	slices.SortStableFunc(pairs, func(a, b *plannedPair) int { return cmp.Compare(b.weight(), a.weight()) })
	return pairs
}

func (p *plannedPair) weight() int { return max(p.before.Weight, p.after.Weight) }

// compare returns a file with no status if the two sides are the same.
func (p *plannedPair) compare() File {
	file := File{Path: p.path, Language: p.language, Status: statusOf(p.before.Print != nil, p.after.Print != nil)}
	// Most files are unchanged and need no marks, so it is cheaper to print the others a second time.
	if file.Status == Modified && printer.String(p.before.Print) == printer.String(p.after.Print) {
		return File{}
	}
	before := printMarked(p.before)
	after := printMarked(p.after)
	file.Binary = tree.IsBinary(before.Text) || tree.IsBinary(after.Text)
	if file.Binary {
		return file
	}
	file.compareText(before.Text, after.Text)
	for i := range file.Hunks {
		file.Hunks[i].takeMarks(before, after)
	}
	return file
}

func printMarked(file plan.File) printer.Marked {
	if file.Print == nil {
		return printer.Marked{}
	}
	return file.Marked()
}

// takeMarks gives a hunk the marks of the lines that it removes and adds.
func (h *Hunk) takeMarks(before, after printer.Marked) {
	oldIndex := h.OldStart - 1
	newIndex := h.NewStart - 1
	for _, line := range h.Lines {
		switch line.Op {
		case Delete:
			h.Marks = append(h.Marks, before.Marks[oldIndex])
		case Insert:
			h.Marks = append(h.Marks, after.Marks[newIndex])
		}
		if line.Op != Insert {
			oldIndex++
		}
		if line.Op != Delete {
			newIndex++
		}
	}
}

func statusOf(inOld, inNew bool) Status {
	switch {
	case !inOld:
		return Added
	case !inNew:
		return Removed
	default:
		return Modified
	}
}

func sortByPath(files []File) {
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
}
