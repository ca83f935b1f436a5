package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/change/filediff"
	"github.com/sdkgen/sdkgen/internal/change/report"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/schema"
)

const diffHelp = `Report what a new version of a schema changes, for which languages, and which bump it needs.

OLD and NEW are any source that gen sdk takes, or a file at a git revision, as in
origin/main:provider/schema.json. With --against, OLD is NEW at that revision, and NEW is by default
the project's schema. A tag such as v1.4.0 gives its side that version.

Each change is breaking (a program that worked no longer builds or runs), risky (it may behave
differently), compatible, or docs. The exit code is 0 whatever is found, unless --fail-on is given.

OLD and NEW may instead both be published packages: folders, or .tgz, .tar.gz, .whl or .zip
archives. Then their files are compared, and there is no verdict on the API.`

const diffExamples = `  gen diff --against latest --to-version 1.5.0 --fail-on bump
  gen diff v1.4.0:schema.json schema.json
  gen diff origin/main:schema.json schema.json --fail-on breaking
  gen diff old.json new.json --format markdown > comment.md
  gen diff old.json new.json --format html > report.html
  gen diff depot-1.4.0.tgz depot-1.5.0.tgz`

// diffFlags are those that need checking.
type diffFlags struct {
	languages      []string
	format, failOn string
	patch          bool
}

// diffJob is what the flags ask for, once they are checked.
type diffJob struct {
	sources   *sources
	languages []*plan.Language
	planning  plan.Options
	format    report.Format
	// maxSize is that of a report in Markdown.
	maxSize int
	// fails is nil if no report is to fail the command.
	fails func(*report.Report) bool
	// showFiles asks for the files that two schemas generate to be compared too.
	showFiles, checksBump           bool
	against, fromVersion, toVersion string
}

// failures are the values of --fail-on.
var failures = map[string]func(*report.Report) bool{
	"":         nil,
	"breaking": func(r *report.Report) bool { return r.API.Worst() >= diff.Breaking },
	"risky":    func(r *report.Report) bool { return r.API.Worst() >= diff.Risky },
	"bump":     (*report.Report).BumpIsTooSmall,
}

func newDiff(sources *sources) *cobra.Command {
	var options diffFlags
	job := &diffJob{sources: sources}
	cmd := &cobra.Command{
		Use:     "diff {OLD NEW | --against REVISION [NEW]} [flags] [-- ARGS]",
		Short:   "Report what a new version changes, for each language",
		Long:    diffHelp,
		Example: diffExamples,
		Args: func(cmd *cobra.Command, args []string) error {
			if job.against != "" {
				return sources.take(cmd, args, "NEW")
			}
			return sources.take(cmd, args, "OLD", "NEW")
		},
		PreRunE: func(*cobra.Command, []string) error { return job.check(options) },
		RunE:    func(cmd *cobra.Command, _ []string) error { return job.run(cmd) },
	}
	flags, formats := cmd.Flags(), report.FormatNames()
	flags.StringVar(&job.against, "against", "", "git `revision` to compare with, or "+latest+" for the newest release tag")
	flags.StringVar(&job.fromVersion, "from-version", "", "`version` of OLD, in place of its tag's or its schema's")
	flags.StringVar(&job.toVersion, "to-version", "", "`version` of NEW, in place of its tag's or its schema's")
	languageFlag(cmd, &options.languages, "compare")
	flags.StringVar(&options.format, "format", formats[0], "`format` of the report: "+strings.Join(formats, ", "))
	flags.IntVar(&job.maxSize, "max-size", report.CommentSize, "most `bytes` of a report in markdown")
	flags.StringVar(&options.failOn, "fail-on", "", "exit 1 on this `finding`: breaking; risky, or worse; or bump, if that is too small")
	quirksFlag(cmd, &job.planning.FixQuirks)
	subsetFlags(cmd, &sources.subset)
	flags.BoolVar(&options.patch, "patch", false, "also show how the generated files change (html always does)")
	return cmd
}

func (j *diffJob) check(f diffFlags) (err error) {
	j.showFiles, j.checksBump = f.patch || f.format == "html", f.failOn == "bump"
	if j.languages, err = languages.Parse(f.languages); err != nil {
		return err
	}
	if j.format, err = report.ParseFormat(f.format); err != nil {
		return err
	}
	var known bool
	if j.fails, known = failures[f.failOn]; !known {
		return fmt.Errorf("--fail-on takes breaking, risky or bump, not %q", f.failOn)
	}
	if j.maxSize < report.LeastSize {
		return fmt.Errorf("--max-size must be at least %d", report.LeastSize)
	}
	if j.fromVersion, err = checkVersionFlag("from-version", j.fromVersion); err != nil {
		return err
	}
	j.toVersion, err = checkVersionFlag("to-version", j.toVersion)
	return err
}

func (j *diffJob) run(cmd *cobra.Command) error {
	from, to, err := j.sides(cmd.Context())
	if err != nil {
		return err
	}
	r, err := j.compare(cmd, from, to)
	if err == nil && j.checksBump {
		err = needVersions(r)
	}
	if err != nil {
		return err
	}
	if err := j.format.Write(cmd.OutOrStdout(), r, report.Options{Color: wantsColor(cmd.OutOrStdout()), MaxSize: j.maxSize}); err != nil {
		return err
	}
	if j.fails != nil && j.fails(r) {
		return errFinding
	}
	return nil
}

// compareSchemas prints only the warnings that are new: the old version is past mending.
func (j *diffJob) compareSchemas(cmd *cobra.Command, from, to report.Version) (*report.Report, error) {
	packages, err := j.load(cmd.Context(), from.Source, to.Source)
	if err != nil {
		return nil, err
	}
	var before, after plannedSide
	both(func() { before = j.plan(packages[0]) }, func() { after = j.plan(packages[1]) })
	if err := cmp.Or(diag.Err(after.diagnostics), diag.Err(before.diagnostics)); err != nil {
		return nil, err
	}
	from.Number, to.Number = cmp.Or(from.Number, before.Package.OwnVersion), cmp.Or(to.Number, after.Package.OwnVersion)
	r := &report.Report{Package: after.Package.Name, From: from, To: to, API: diff.Compare(before.Side, after.Side)}
	printDiagnostics(cmd.ErrOrStderr(), newWarnings(before.diagnostics, after.diagnostics))
	printDiagnostics(cmd.ErrOrStderr(), r.API.Accept(j.sources.project.Accept))
	if j.showFiles {
		r.Files = filediff.SDKs(before.Plans, after.Plans)
	}
	return r, nil
}

// load returns the old and the new version, cut to the same subset.
func (j *diffJob) load(ctx context.Context, from, to string) ([]*schema.Package, error) {
	if from == "-" && to == "-" {
		return nil, errors.New("only one of OLD and NEW can be standard input")
	}
	// Both get the project's version, so that it is no change.
	options := j.sources.options
	options.Version = j.sources.project.Version
	var before, after *schema.Package
	var errBefore, errAfter error
	both(
		func() { before, errBefore = schema.Load(ctx, from, options) },
		func() { after, errAfter = schema.Load(ctx, to, options) },
	)
	if err := cmp.Or(errAfter, errBefore); err != nil {
		return nil, err
	}
	return j.sources.subset.Cut(before, after)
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

func (j *diffJob) plan(loaded *schema.Package) plannedSide {
	pkg := model.Open(loaded)
	plans, diagnostics := languages.Plan(pkg, j.languages, languages.Alike(j.planning))
	return plannedSide{diff.Side{Package: pkg, Plans: plans}, slices.Concat(loaded.Warnings(), diagnostics)}
}

func newWarnings(before, after []diag.Diagnostic) []diag.Diagnostic {
	known := map[[2]string]bool{}
	for _, d := range before {
		known[[2]string{d.Code, d.Pointer}] = true
	}
	return slices.DeleteFunc(after, func(d diag.Diagnostic) bool { return known[[2]string{d.Code, d.Pointer}] })
}

// wantsColor follows https://no-color.org.
func wantsColor(out io.Writer) bool {
	return isTerminal(out) && os.Getenv("NO_COLOR") == ""
}
