// Package output makes folders hold the files of a plan, and touches nothing else in them.
//
// Every folder has a manifest of the files that are ours. A run removes what the old manifest
// lists and the plan lacks, replaces the manifest in one step, and only then writes. So wherever
// it stops, each file of ours is listed, and the next run mends or removes it.
package output

import (
	"context"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Folder is the plan of one folder.
type Folder struct {
	// Name is that of a folder directly inside the output folder, or "" for that folder itself.
	Name  string
	Files []plan.File
	// Unmarked, Customary and Built are as in [plan.Info].
	Unmarked, Customary, Built []string
}

// Command is what writes to a folder. Each folder belongs to one.
type Command string

// The commands.
const (
	SDK  Command = "sdk"
	Docs Command = "docs"
	Diff Command = "diff"
)

// Options say how to run.
type Options struct {
	Command Command
	// Force replaces files that no generator wrote, and takes a folder over from another command.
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
	// Stale files are those of an earlier run that are no longer generated.
	Stale []string
	// Unchanged counts the files that were right already.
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
		folders[i] = &folder{Folder: p, out: out, command: options.Command, force: options.Force, checkOnly: options.Check}
		defer folders[i].close()
	}
	steps := []func(*folder) error{
		(*folder).validate,
		func(f *folder) error { return f.open(ctx) },
		(*folder).survey,
	}
	if err := each(ctx, folders, steps...); err != nil {
		return nil, nil, err
	}
	if err := refuseForeign(folders); err != nil {
		return nil, nil, err
	}
	if err := each(ctx, folders, (*folder).prepare, (*folder).openHandles); err != nil {
		return nil, nil, err
	}
	if err := updateAll(ctx, folders, options.Progress); err != nil {
		return nil, nil, err
	}
	var results []Result
	var warnings []diag.Diagnostic
	for _, f := range folders {
		results, warnings = append(results, f.result()), append(warnings, f.warnings...)
	}
	return results, warnings, nil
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
	result := Result{Name: f.Name, Path: f.locate(""), Stale: f.stale, Leftovers: f.leftovers}
	lists := map[outcome]*[]string{added: &result.Added, changed: &result.Changed}
	for i, file := range f.Files {
		if list := lists[f.outcomes[i]]; list != nil {
			*list = append(*list, file.Path)
		} else {
			result.Unchanged++
		}
	}
	if list := lists[f.manifestOutcome]; list != nil && f.checkOnly {
		*list = append(*list, ManifestName)
	}
	slices.Sort(result.Added)
	slices.Sort(result.Changed)
	return result
}
