package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/selection"
	"github.com/sdkgen/sdkgen/schema"
)

// compareSchemas compares two schemas. It prints only the warnings that are new, since the old version is released.
func (j *diffJob) compareSchemas(cmd *cobra.Command, from, to report.Version) (*report.Report, error) {
	whole, err := j.load(cmd.Context(), from.Source, to.Source)
	if err != nil {
		return nil, err
	}
	if err := j.rewindLock(cmd.Context(), from, whole[0], whole[1]); err != nil {
		return nil, err
	}
	packages, err := cutAlike(j.sources.subset, whole[0], whole[1])
	if err != nil {
		return nil, err
	}
	past, err := j.openPast(cmd.Context(), from.Revision)
	if err != nil {
		return nil, err
	}
	defer past.close()
	var before, after plannedSide
	both(
		func() { before = j.plan(packages[0], j.formerRuntimes(past.project)) },
		func() { after = j.plan(packages[1], j.runtimes) },
	)
	if err := cmp.Or(diag.Err(after.diagnostics), diag.Err(before.diagnostics)); err != nil {
		return nil, err
	}
	from.Number = cmp.Or(from.Number, before.Package.OwnVersion)
	to.Number = cmp.Or(to.Number, after.Package.OwnVersion)
	r := &report.Report{Package: after.Package.Name, From: from, To: to, API: diff.Compare(before.Side, after.Side)}
	printDiagnostics(cmd.ErrOrStderr(), newWarnings(before.diagnostics, after.diagnostics))
	printDiagnostics(cmd.ErrOrStderr(), r.API.Accept(j.sources.project.Accept))
	if err := j.finishWithLocks(cmd.Context(), r, model.Open(whole[0])); err != nil {
		return nil, err
	}
	j.assessStacks(cmd, r, before.Side, after.Side)
	switch {
	case !j.showFiles:
	case j.comparesCommitted():
		r.Files, err = j.compareCommitted(cmd.Context(), past, model.Open(whole[0]), model.Open(whole[1]), r.API)
	default:
		options := generate.Options{Runtimes: j.runtimes}
		r.Files, err = trace.Generated(
			trace.Sides{Before: before.Side, After: after.Side, Result: r.API, Unlocked: j.unlocked, Options: options},
		)
	}
	if overlays := j.sources.project.Overlays; overlays != "" && (r.Files == nil || r.Files.Root == "") {
		sentence := "The hand-written files in " + diff.Quote(overlays) + " were not compared."
		r.API.NotCompared = append(r.API.NotCompared, sentence)
	}
	return r, err
}

// load returns the old and the new version.
func (j *diffJob) load(ctx context.Context, from, to string) ([]*schema.Package, error) {
	if from == "-" && to == "-" {
		return nil, errors.New("only one of OLD and NEW can be standard input")
	}
	options := j.loadOptions()
	sources := []string{from, to}
	packages := []*schema.Package{nil, j.stacks.newSide}
	if err := j.loadLacking(ctx, sources, packages, options); err != nil {
		return nil, err
	}
	// If one side lacks a package that it refers to, it has only the tokens of that package's types.
	// The other side is then loaded again without the package, so that like is compared with like.
	for _, pkg := range packages {
		for _, other := range model.Open(pkg).Referenced {
			if other.Outlined {
				options.TreatAsMissing = append(options.TreatAsMissing, other.Name)
			}
		}
	}
	mustBeDropped := func(other *model.Package) bool {
		return !other.Outlined && slices.Contains(options.TreatAsMissing, other.Name)
	}
	for i, pkg := range packages {
		if !slices.ContainsFunc(model.Open(pkg).Referenced, mustBeDropped) {
			continue
		}
		if sources[i] == "-" {
			return nil, errors.New("only one side has the packages that it refers to; " +
				"supply both, or name a file in place of standard input")
		}
		packages[i] = nil
	}
	return packages, j.loadLacking(ctx, sources, packages, options)
}

// loadOptions gives both sides the project's version, so that it is no change.
func (j *diffJob) loadOptions() schema.Options {
	options := j.sources.options
	options.Version = j.sources.project.Version
	options.AllowMissing = true
	return options
}

// cutAlike cuts two versions to one subset, whichever of them a pattern matches.
func cutAlike(subset schema.Subset, before, after *schema.Package) ([]*schema.Package, error) {
	if len(subset.Include)+len(subset.Exclude) == 0 {
		return []*schema.Package{before, after}, nil
	}
	selected, err := selection.New(subset.Include, subset.Exclude, model.Open(before), model.Open(after))
	if err != nil {
		return nil, err
	}
	cutBefore, cutAfter := diff.Cut(model.Open(before), model.Open(after), selected.Keeps)
	return []*schema.Package{model.Seal(cutBefore, before.Warnings()), model.Seal(cutAfter, after.Warnings())}, nil
}

// loadLacking loads each of the two packages that is nil.
func (j *diffJob) loadLacking(
	ctx context.Context,
	sources []string,
	packages []*schema.Package,
	options schema.Options,
) error {
	var errs [2]error
	load := func(i int) {
		if packages[i] == nil {
			packages[i], errs[i] = schema.Load(ctx, sources[i], j.sources.withLock(ctx, options, sources[i]))
		}
	}
	both(func() { load(0) }, func() { load(1) })
	return cmp.Or(errs[1], errs[0])
}

// both runs two functions at once.
func both(first, second func()) {
	var group sync.WaitGroup
	group.Go(first)
	second()
	group.Wait()
}

type plannedSide struct {
	diff.Side
	diagnostics []diag.Diagnostic
}

func (j *diffJob) plan(loaded *schema.Package, runtimes map[string]string) plannedSide {
	pkg := model.Open(loaded)
	plans, diagnostics := languages.Plan(pkg, j.languages, languages.Alike(plan.Options{Runtimes: runtimes}))
	side := diff.Side{Package: pkg, Plans: plans}
	return plannedSide{Side: side, diagnostics: slices.Concat(loaded.Warnings(), diagnostics)}
}

func newWarnings(before, after []diag.Diagnostic) []diag.Diagnostic {
	known := map[[2]string]bool{}
	for _, d := range before {
		known[[2]string{d.Code, d.Pointer}] = true
	}
	return slices.DeleteFunc(after, func(d diag.Diagnostic) bool { return known[[2]string{d.Code, d.Pointer}] })
}
