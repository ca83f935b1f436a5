package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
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
origin/main:provider/schema.json.

Each change is breaking (a program that worked no longer builds or runs), risky (it may behave
differently), compatible, or docs. The exit code is 0 whatever is found, unless --fail-on is given.

OLD and NEW may instead both be published packages: folders, or .tgz, .tar.gz, .whl or .zip
archives. Then their files are compared, and there is no verdict on the API.`

const diffExamples = `  gen diff v1.4.0:schema.json schema.json
  gen diff origin/main:schema.json schema.json --fail-on breaking
  gen diff old.json new.json --format markdown > comment.md
  gen diff old.json new.json --format html > report.html
  gen diff depot-1.4.0.tgz depot-1.5.0.tgz`

// defaultConfig is read if it is there and --config is not given.
const defaultConfig = "sdkgen.yaml"

type diffFlags struct {
	languages              []string
	format, failOn, config string
	patch                  bool
	planning               plan.Options
}

// diffJob is what the flags ask for, once they are checked.
type diffJob struct {
	sources   *sources
	languages []*plan.Language
	planning  plan.Options
	format    report.Format
	// failOn is None if no change is to fail the command.
	failOn diff.Severity
	config diff.Config
	// showFiles asks for the files that two schemas generate to be compared too.
	showFiles bool
}

func newDiff(sources *sources) *cobra.Command {
	var options diffFlags
	cmd := &cobra.Command{
		Use:     "diff OLD NEW [flags] [-- ARGS]",
		Short:   "Report what a new version changes, for each language",
		Long:    diffHelp,
		Example: diffExamples,
		Args:    sources.args("OLD", "NEW"),
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := options.check(sources)
			if err != nil {
				return err
			}
			return job.run(cmd, args[0], args[1])
		},
	}
	flags, formats := cmd.Flags(), report.FormatNames()
	languageFlag(cmd, &options.languages, "compare")
	flags.StringVar(&options.format, "format", formats[0], "`format` of the report: "+strings.Join(formats, ", "))
	flags.StringVar(&options.failOn, "fail-on", "", "exit 1 if a change has this `severity` or a worse one: breaking or risky")
	flags.StringVar(&options.config, "config", "", "`file` that accepts changes (default "+defaultConfig+", if it exists)")
	quirksFlag(cmd, &options.planning.FixQuirks)
	subsetFlags(cmd, &sources.subset)
	flags.BoolVar(&options.patch, "patch", false, "also show how the generated files change (html always does)")
	return cmd
}

func (f *diffFlags) check(sources *sources) (job diffJob, err error) {
	job.sources, job.planning, job.showFiles = sources, f.planning, f.patch || f.format == "html"
	if job.languages, err = languages.Parse(f.languages); err != nil {
		return job, err
	}
	if job.format, err = report.ParseFormat(f.format); err != nil {
		return job, err
	}
	var known bool
	if job.failOn, known = map[string]diff.Severity{"": diff.None, "breaking": diff.Breaking, "risky": diff.Risky}[f.failOn]; !known {
		return job, fmt.Errorf("--fail-on takes breaking or risky, not %q", f.failOn)
	}
	job.config, err = readDiffConfig(f.config)
	return job, err
}

func readDiffConfig(named string) (diff.Config, error) {
	path := named
	if path == "" {
		path = defaultConfig
	}
	content, err := os.ReadFile(path)
	switch {
	case named == "" && errors.Is(err, fs.ErrNotExist):
		return diff.Config{}, nil
	case err != nil:
		return diff.Config{}, fmt.Errorf("cannot read the config file: %w", err)
	}
	return diff.ParseConfig(path, content)
}

func (j *diffJob) run(cmd *cobra.Command, from, to string) error {
	r, err := j.compare(cmd, from, to)
	if err != nil {
		return err
	}
	if err := j.format.Write(cmd.OutOrStdout(), r, report.Options{Color: wantsColor(cmd.OutOrStdout())}); err != nil {
		return err
	}
	if j.failOn != diff.None && r.API != nil && r.API.Worst() >= j.failOn {
		return errFinding
	}
	return nil
}

// compareSchemas prints only the warnings that are new: the old version is past mending.
func (j *diffJob) compareSchemas(cmd *cobra.Command, from, to string) (*report.Report, error) {
	packages, err := j.load(cmd.Context(), from, to)
	if err != nil {
		return nil, err
	}
	var before, after plannedSide
	both(func() { before = j.plan(packages[0]) }, func() { after = j.plan(packages[1]) })
	if err := cmp.Or(diag.Err(after.diagnostics), diag.Err(before.diagnostics)); err != nil {
		return nil, err
	}
	r := &report.Report{
		Package: after.Package.Name,
		From:    report.Version{Source: from, Number: before.Package.Version},
		To:      report.Version{Source: to, Number: after.Package.Version},
		API:     diff.Compare(before.Side, after.Side),
	}
	printDiagnostics(cmd.ErrOrStderr(), newWarnings(before.diagnostics, after.diagnostics))
	printDiagnostics(cmd.ErrOrStderr(), r.API.Accept(j.config))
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
	var before, after *schema.Package
	var errBefore, errAfter error
	both(
		func() { before, errBefore = schema.Load(ctx, from, j.sources.options) },
		func() { after, errAfter = schema.Load(ctx, to, j.sources.options) },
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
