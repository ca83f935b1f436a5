package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/selection"
	"github.com/sdkgen/sdkgen/schema"
)

// comparesCommitted reports whether the files to compare are those in git, and not those that the schemas generate.
func (j *diffJob) comparesCommitted() bool {
	given, _ := os.Stat(j.sources.named[0])
	ofProject, _ := os.Stat(j.sources.project.Schema)
	return j.hasOutFlag || j.against != "" && os.SameFile(given, ofProject)
}

// compareCommitted compares the SDKs of a revision with those in the working tree. The packages are whole.
func (j *diffJob) compareCommitted(
	ctx context.Context, past past, before, after *model.Package, result *diff.Result,
) (*filediff.Comparison, error) {
	now := j.sources.project.Project
	old := past.project
	before = stamped(before, cmp.Or(old, now).Version)
	after = stamped(after, now.Version)
	sides := trace.Sides{Result: result, Unlocked: j.unlocked, Options: now.Generation()}
	sides.Before.Package, sides.After.Package = cutEach(j.sources.subset, before, after)
	sides.Options.Out = j.out
	sides.Options.Runtimes = j.runtimes

	root, isInRepository := past.tree.PathOf(j.out)
	if !isInRepository {
		return trace.Generated(sides)
	}
	committed := trace.Revision{Tree: past.tree, Root: root}
	if old != nil {
		committed.Former = j.former(old, before)
		committed.Former.HasMoved = old.Out != filepath.Join(past.scratch, root) && j.out == now.Out
	}
	return trace.Committed(ctx, sides, committed)
}

// former says how an earlier project file generated the SDKs. A flag stands in for both versions of the file.
func (j *diffJob) former(old *project.Project, pkg *model.Package) *trace.Former {
	former := &trace.Former{Options: old.Generation()}
	former.Options.Runtimes = j.formerRuntimes(old)
	subset := j.sources.subset
	now := j.sources.project
	if slices.Equal(subset.Include, now.Include) && slices.Equal(subset.Exclude, now.Exclude) {
		subset = schema.Subset{Include: old.Include, Exclude: old.Exclude}
	}
	former.Package, _ = cutEach(subset, pkg, pkg)
	return former
}

// stamped returns a package with the version that gen sdk gives it in a project.
func stamped(pkg *model.Package, ofProject string) *model.Package {
	version := pkg.OwnVersion
	if parsed, err := semver.ParseTolerant(ofProject); err == nil {
		version = cmp.Or(version, parsed.String())
	}
	return pkg.Variant(func(view *model.Package) { view.Version = version })
}

// cutEach cuts two versions as gen sdk cuts each alone.
func cutEach(subset schema.Subset, before, after *model.Package) (cutBefore, cutAfter *model.Package) {
	if len(subset.Include)+len(subset.Exclude) == 0 {
		return before, after
	}
	// A pattern that matches nothing has been reported if it is a current one, and is of no concern if it is old.
	selected, _ := selection.New(subset.Include, subset.Exclude, before, after)
	keeps := func(d *model.Decl) bool { return selected.Keeps(d) }
	return before.Subset(keeps), after.Subset(keeps)
}
