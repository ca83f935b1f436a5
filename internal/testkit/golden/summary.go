package golden

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// mostGroups is how many declarations or files a summary names.
	mostGroups = 12
	// sampleLines is how many changed lines it shows of each.
	sampleLines = 4
)

// Declarations returns, for each line of a generated file, the name of the declaration that the line is in.
// It returns nil for a file that it does not know.
type Declarations func(path string) []string

// group is the differences in one declaration, or in a file whose declarations are not known.
type group struct {
	name           string
	files          map[string]bool
	added, removed int
	// sample is the place and the first lines of the first difference.
	sample []string
}

// Summarize says what differs between two trees, and in how many files. It returns "" if they are the same.
// declarations describes the files in got, and may be nil.
func Summarize(want, got Tree, declarations Declarations) string {
	all := maps.Clone(want)
	maps.Copy(all, got)
	groups := map[string]*group{}
	files := 0
	for _, path := range slices.Sorted(maps.Keys(all)) {
		before, wasThere := want[path]
		after, isThere := got[path]
		if wasThere == isThere && before == after {
			continue
		}
		files++
		var names []string
		if declarations != nil && isThere {
			names = declarations(path)
		}
		addFile(groups, path, slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after)), names)
	}
	if files == 0 {
		return ""
	}
	return english.Plural(files, "file") + " changed\n" + spell(slices.Collect(maps.Values(groups)))
}

// addFile gives each changed line to its group. A removed line goes with the line that now stands in its place.
func addFile(groups map[string]*group, path string, before, after, names []string) {
	groupAt := func(index int) *group {
		name := path
		if len(names) > 0 {
			name = names[min(index, len(names)-1)]
		}
		if groups[name] == nil {
			groups[name] = &group{name: name, files: map[string]bool{}}
		}
		groups[name].files[path] = true
		return groups[name]
	}
	edits := lcs.DiffLines(before, after)
	if len(edits) == 0 {
		groupAt(0) // An empty file came or went.
	}
	for _, edit := range edits {
		place := fmt.Sprintf("%s:%d", path, edit.ReplStart+1)
		for _, line := range before[edit.Start:edit.End][:min(edit.End-edit.Start, sampleLines/2)] {
			groupAt(edit.ReplStart).show(place, "-"+line)
		}
		groupAt(edit.ReplStart).removed += edit.End - edit.Start
		for index := edit.ReplStart; index < edit.ReplEnd; index++ {
			groupAt(index).added++
			groupAt(index).show(place, "+"+after[index])
		}
	}
}

func (g *group) show(place, line string) {
	if g.sample == nil {
		g.sample = []string{place}
	}
	if g.sample[0] == place && len(g.sample) <= sampleLines {
		g.sample = append(g.sample, strings.TrimSuffix(line, "\n"))
	}
}

// spell lists the groups, those in the most files first.
func spell(groups []*group) string {
	slices.SortFunc(groups, func(a, b *group) int {
		return cmp.Or(cmp.Compare(len(b.files), len(a.files)), strings.Compare(a.name, b.name))
	})
	var text strings.Builder
	for _, g := range groups[:min(len(groups), mostGroups)] {
		fmt.Fprintf(&text, "  %s: %s, +%d -%d\n", g.name, english.Plural(len(g.files), "file"), g.added, g.removed)
		for _, line := range g.sample {
			fmt.Fprintf(&text, "      %.200s\n", line)
		}
	}
	if left := len(groups) - mostGroups; left > 0 {
		fmt.Fprintf(&text, "  and %d more\n", left)
	}
	return text.String()
}
