// Package output makes folders hold the files of a plan. It never replaces or removes a file unless it
// can show that a generator wrote it.
//
// A run first decides what to do about every file, and stops if that would lose somebody's work. It then removes
// what the old manifest lists and the plan lacks, replaces the manifest in one step, and only then writes.
// So wherever it stops, each file of ours is listed, and the next run mends or removes it.
package output

import (
	"context"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Folder is the plan of one folder.
type Folder struct {
	// Name names a folder directly inside the output folder. It is "" for the output folder itself.
	Name string
	// Package is the name of the package that the files are of. It may be "" if any package may take the folder.
	Package string
	Files   []plan.File
	plan.Ownership
}

// Command is what writes to a folder. Each folder belongs to one.
type Command string

// These commands write folders.
const (
	SDK  Command = "sdk"
	Docs Command = "docs"
	Diff Command = "diff"
)

// Options say how to run.
type Options struct {
	Command Command
	// Force replaces files that no generator wrote, and takes a folder over from another command or package.
	Force bool
	// Check reports what would change, and writes nothing.
	Check bool
	// Progress, if set, is called as each file is finished, one call at a time.
	Progress func(done, total int)
}

// Result is what a run did to one folder, or what it would do if it were not a check.
// Its lists are sorted, and hold paths from the folder, with slashes.
type Result struct {
	// Name is the language of an SDK.
	Name string
	// Path is where the folder is.
	Path string
	// Added files were missing, and Changed ones had other content. Only a check lists the manifest.
	Added, Changed []string
	// Stale files were written by an earlier run, and are no longer generated.
	Stale []string
	// Unchanged counts the files that were right already, and those where a person's file stays.
	Unchanged int
	// Leftovers look generated, but no manifest listed them, so they stay. Only a first run looks for them.
	Leftovers []string
}

// UpToDate reports whether the folder was as planned before the run.
func (r Result) UpToDate() bool { return len(r.Added)+len(r.Changed)+len(r.Stale) == 0 }

// Sync brings the folders in out up to date, and returns a result for each, and any warnings.
// It changes no file until it has found every folder fit to write to.
func Sync(ctx context.Context, out string, planned []Folder, options Options) ([]Result, []diag.Diagnostic, error) {
	folders := make([]*folder, len(planned))
	for i, p := range planned {
		folders[i] = newFolder(out, p, options)
		defer folders[i].close()
	}
	files := batches(folders)
	finished := newProgress(folders, options.Progress)
	if err := decideAll(ctx, folders, files, finished); err != nil {
		return nil, nil, err
	}
	if !options.Check {
		if err := writeAll(ctx, folders, files, finished); err != nil {
			return nil, nil, err
		}
	}
	var results []Result
	var warnings []diag.Diagnostic
	for _, f := range folders {
		results = append(results, f.result())
		warnings = append(warnings, f.allWarnings()...)
	}
	return results, warnings, nil
}

// decideAll settles what to do about every file, and changes none.
func decideAll(ctx context.Context, folders []*folder, files []*batch, finished func()) error {
	if err := validateAll(folders); err != nil {
		return err
	}
	open := func(f *folder) error { return f.open(ctx) }
	if err := each(ctx, folders, open, (*folder).survey); err != nil {
		return err
	}
	err := eachFile(ctx, files, func(b *batch, index int) (err error) {
		b.actions[index], err = b.decide(b.Files[index])
		if !b.needsWriting(index) {
			finished()
		}
		return err
	})
	if err != nil {
		return err
	}
	return each(ctx, folders, (*folder).decideOnManifest)
}

func writeAll(ctx context.Context, folders []*folder, files []*batch, finished func()) error {
	if err := refuseForeign(folders); err != nil {
		return err
	}
	if err := each(ctx, folders, (*folder).planUpdates, (*folder).prepare); err != nil {
		return err
	}
	return eachFile(ctx, files, func(b *batch, index int) error {
		if !b.needsWriting(index) {
			return nil
		}
		defer finished()
		return b.carryOut(index)
	})
}

func (f *folder) needsWriting(index int) bool {
	return !f.checkOnly && slices.Contains([]action{create, replace, replaceUnmarked}, f.actions[index])
}

// each takes every folder through one step before any goes on to the next.
func each(ctx context.Context, folders []*folder, steps ...func(*folder) error) error {
	for _, step := range steps {
		for _, f := range folders {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := step(f); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *folder) result() Result {
	result := Result{
		Name:      f.Name,
		Path:      f.locate(""),
		Added:     f.pathsTo(create),
		Changed:   f.pathsTo(replace, replaceUnmarked, update, refuse),
		Stale:     parentsFirst(f.stale),
		Leftovers: f.leftovers,
	}
	result.Unchanged = len(f.Files) - len(result.Added) - len(result.Changed)
	if f.checkOnly && f.manifestAction == create {
		result.Added = append(result.Added, ManifestName)
		slices.Sort(result.Added)
	}
	if f.checkOnly && f.manifestAction == replace {
		result.Changed = append(result.Changed, ManifestName)
		slices.Sort(result.Changed)
	}
	return result
}

func (f *folder) allWarnings() []diag.Diagnostic {
	for _, name := range f.pathsTo(giveWay) {
		f.warn("kept-file", name, 0, "this is not the copy that gen made, so it stays; delete it to get a new copy")
	}
	return f.warnings
}
