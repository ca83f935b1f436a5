// Package trace compares two versions of a package's SDKs, and gives each changed line its causes.
//
// It leads from the old files to the new ones in steps, and changes one thing in each:
//
//	committed -generator-> -overlay-> -option-> -version-> -each setting-> -declarations-> -edit-> working tree
//
// A line belongs to the step that added or removed it. In the step that changes the declarations, the marks of
// the lines tell the changes apart. Only a comparison of committed files has the first three steps and the last.
package trace

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// These causes are no change to the schema. Every other cause is the ID of a [diff.Change].
const (
	// Version is the version that the SDKs are stamped with.
	Version = "version"
	// Overlay is a hand-written overlay or README.
	Overlay = "overlay"
	// Option is a change to the project file, or a lock that was reset.
	Option = "option"
	// Generator means that the old files are not what this gen writes for the old schema.
	Generator = "generator"
	// Edit means that the new files are not what gen writes.
	Edit = "edit"
)

// NeedsEyes reports whether the causes of a hunk or a file leave something that a person has to look at.
func NeedsEyes(causes []string) bool { return len(causes) == 0 || slices.Contains(causes, Edit) }

// Sides is what is compared.
type Sides struct {
	// Before and After are the versions of the package, and Result has the changes between them.
	// A version that has plans is not planned again, so they have to be what Options would give.
	Before, After diff.Side
	Result        *diff.Result
	// Unlocked is the whole of Before without its lock, if the lock of After has let go of that. Otherwise it is nil.
	Unlocked *model.Package
	// Options generate both versions.
	Options generate.Options
}

// Generated compares the files that two versions of a package generate. It adds to the result any change of the
// rule [diff.CodeChanged] that it needs. Each core holds the versions of one file at a time.
func Generated(sides Sides) (*filediff.Comparison, error) {
	routes, err := planRoutes(sides, nil)
	if err != nil {
		return nil, err
	}
	var jobs []job
	for _, r := range routes {
		paths := maps.Clone(r.stages[0].files)
		maps.Copy(paths, r.last().files)
		for path, file := range paths {
			jobs = append(jobs, job{route: r, path: path, weight: file.Weight})
		}
	}
	// The heaviest files come first, so that no core ends with a large one.
	slices.SortFunc(jobs, func(a, b job) int { return cmp.Compare(b.weight, a.weight) })
	files := make([]filediff.File, len(jobs))
	parallel.For(len(jobs), func(i int) { files[i] = jobs[i].compareGenerated() })
	return finish(sides.Result, routes, files, len(jobs)), nil
}

// job is one file to compare.
type job struct {
	*route
	// path leads from the language's folder.
	path   string
	weight int
}

// compareGenerated returns a file with no status if the two sides are the same.
func (j job) compareGenerated() filediff.File {
	first := j.stages[0].marked(j.path)
	last := j.last().marked(j.path)
	if first.Equal(last.Text) {
		return filediff.File{}
	}
	h := history{first: first.Text}
	j.follow(&h, j.path, first, last)
	return j.named(h.file(j.path))
}

// finish drops the files that have no status, which are unchanged.
func finish(result *diff.Result, routes []*route, files []filediff.File, compared int) *filediff.Comparison {
	files = slices.DeleteFunc(files, func(f filediff.File) bool { return f.Status == "" })
	filediff.SortByPath(files)
	isCause := map[string]bool{}
	for i := range files {
		for _, cause := range files[i].Causes {
			isCause[cause] = true
		}
	}
	var explainers []*diff.Explainer
	for _, r := range routes {
		explainers = append(explainers, r.explainer)
	}
	result.AddQuiet(explainers, isCause)
	return &filediff.Comparison{Files: files, Unchanged: compared - len(files), Traced: true}
}
