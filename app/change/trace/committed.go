package trace

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
	"github.com/sdkgen/sdkgen/internal/output"
)

// Committed compares the SDKs as they are committed at a revision with those in the working tree.
// A file counts as edited exactly if gen sdk --check would list it, or if it changed and is none of gen's.
func Committed(ctx context.Context, sides Sides, revision Revision) (*filediff.Comparison, error) {
	routes, err := planRoutes(sides, revision.Former)
	if err != nil {
		return nil, err
	}
	var files []filediff.File
	compared := 0
	for _, r := range routes {
		folder := &workingFolder{route: r, dir: filepath.Join(r.job.Out, r.language)}
		folder.changed, err = revision.changedFiles(ctx, r.language)
		if err != nil {
			return nil, err
		}
		ofLanguage, err := folder.compare(ctx)
		if err != nil {
			return nil, err
		}
		files = append(files, ofLanguage...)
		compared += len(ofLanguage)
	}
	comparison := finish(sides.Result, routes, files, compared)
	comparison.Root = revision.Root
	return comparison, nil
}

// workingFolder is the folder of one SDK in the working tree.
type workingFolder struct {
	*route
	dir string
	// changed is nil if the SDK is not in git. What it generates is then compared instead.
	changed committedFiles
	// drifted has the paths that gen sdk would write or remove.
	drifted map[string]bool
}

// compare returns an element for each file that the SDK has or had. That of an unchanged file has no status.
func (w *workingFolder) compare(ctx context.Context) ([]filediff.File, error) {
	paths := map[string]bool{}
	for path := range w.last().files {
		paths[path] = true
	}
	if w.changed == nil {
		for path := range w.stages[0].files {
			paths[path] = true
		}
	} else if err := w.findChanges(ctx, paths); err != nil {
		return nil, err
	}
	sorted := slices.Sorted(maps.Keys(paths))
	files := make([]filediff.File, len(sorted))
	errs := make([]error, len(sorted))
	parallel.For(len(sorted), func(i int) { files[i], errs[i] = w.compareFile(sorted[i]) })
	if at, found := slices.BinarySearch(sorted, output.ManifestName); found {
		w.explainManifest(&files[at], files)
	}
	return files, errors.Join(errs...)
}

// findChanges adds the paths that have changed since the revision, and those that have drifted.
func (w *workingFolder) findChanges(ctx context.Context, paths map[string]bool) error {
	results, _, err := w.job.Write(ctx, output.Options{Check: true})
	if err != nil {
		return err
	}
	w.drifted = map[string]bool{}
	for _, path := range slices.Concat(results[0].Added, results[0].Changed, results[0].Stale) {
		w.drifted[path] = true
	}
	maps.Copy(paths, w.drifted)
	for path := range w.changed {
		paths[path] = true
	}
	return nil
}

func (w *workingFolder) compareFile(path string) (filediff.File, error) {
	if w.changed == nil {
		return job{route: w.route, path: path}.compareGenerated(), nil
	}
	committed, hasChanged := w.changed[path]
	if !hasChanged && !w.drifted[path] {
		return filediff.File{}, nil
	}
	now, err := w.read(path)
	if err != nil {
		return filediff.File{}, err
	}
	file := filediff.File{Path: path}
	if old := textOf(committed); hasChanged && !old.Equal(now) {
		file = w.trace(path, old, now)
	}
	if w.drifted[path] {
		addDrift(&file, w.last().marked(path).Text, now)
	}
	return w.named(file), nil
}

// trace compares a file's committed version with the one in the working tree.
func (w *workingFolder) trace(path string, committed, now *filediff.Text) filediff.File {
	h := history{first: committed}
	first := w.stages[0].marked(path)
	last := w.last().marked(path)
	isInStage := func(s stage) bool { return s.files[path] != nil }
	switch {
	case path == output.ManifestName:
		h.step(now, nil)
	case last.Text != nil && !w.drifted[path] && !last.Equal(now):
		// People may replace this file, as they may a README, or add to it, as to a go.mod.
		h.step(first.Text, []string{Overlay})
		w.follow(&h, path, first, last)
		h.step(now, []string{Overlay})
	case slices.ContainsFunc(w.stages, isInStage) || now == nil:
		h.step(first.Text, w.stages[0].causes)
		w.follow(&h, path, first, last)
		h.step(now, []string{Edit})
	default:
		h.step(now, []string{Edit})
	}
	return h.file(path)
}

// read returns nil if the file is missing. A symbolic link gives its target, as in git.
func (w *workingFolder) read(path string) (*filediff.Text, error) {
	location := filepath.Join(w.dir, filepath.FromSlash(path))
	if target, err := os.Readlink(location); err == nil {
		return filediff.NewText(target), nil
	}
	content, err := os.ReadFile(location)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return textOf(new(string(content))), err
}

// textOf drops the carriage returns that git adds on Windows, as gen sdk --check does.
func textOf(content *string) *filediff.Text {
	switch {
	case content == nil:
		return nil
	case tree.IsBinary(*content):
		return filediff.NewText(*content)
	default:
		return filediff.NewText(strings.ReplaceAll(*content, "\r\n", "\n"))
	}
}
