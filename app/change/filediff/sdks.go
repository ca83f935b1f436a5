package filediff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// plannedPair is a file of an SDK, on the sides that have it.
type plannedPair struct {
	language, path string
	before, after  *plan.File
	weight         int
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

// pairPlanned lists the heaviest files first.
func pairPlanned(before, after []languages.Planned) []*plannedPair {
	var pairs []*plannedPair
	byPath := map[string]*plannedPair{}
	each := func(plans []languages.Planned, set func(*plannedPair, *plan.File)) {
		for _, planned := range plans {
			for _, file := range planned.Files {
				path := planned.Name + "/" + file.Path
				if byPath[path] == nil {
					byPath[path] = &plannedPair{language: planned.Name, path: path, weight: file.Weight}
					pairs = append(pairs, byPath[path])
				}
				set(byPath[path], &file)
			}
		}
	}
	each(before, func(pair *plannedPair, file *plan.File) { pair.before = file })
	each(after, func(pair *plannedPair, file *plan.File) { pair.after = file })
	slices.SortStableFunc(pairs, func(a, b *plannedPair) int { return cmp.Compare(b.weight, a.weight) })
	return pairs
}

// compare returns a file with no status if the two sides are the same.
func (p *plannedPair) compare() File {
	before := printed(p.before)
	after := printed(p.after)
	file := File{Path: p.path, Language: p.language, Status: statusOf(p.before != nil, p.after != nil)}
	if file.Status == Modified && before == after {
		return File{}
	}
	file.Binary = tree.IsBinary(before) || tree.IsBinary(after)
	if !file.Binary {
		file.compareText(before, after)
	}
	return file
}

func printed(file *plan.File) string {
	var text strings.Builder
	if file != nil {
		// Only the writer can fail, and this one does not.
		_ = file.Write(&text)
	}
	return text.String()
}

func statusOf(inOld, inNew bool) Status {
	switch {
	case !inOld:
		return Added
	case !inNew:
		return Removed
	}
	return Modified
}

func sortByPath(files []File) {
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
}
