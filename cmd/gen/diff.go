package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
)

const diffHelp = `Report what a new version of a schema changes, for which languages, and which bump it needs.

OLD and NEW are any source that gen sdk takes, or a file at a git revision, as in
origin/main:provider/schema.json. With --against, OLD is NEW at that revision, and NEW is by default
the project's schema. A tag such as v1.4.0 gives its side that version.

Each change is breaking (a program that worked no longer builds or runs), risky (it may behave
differently), compatible, or docs. The exit code is 0 whatever is found, unless --fail-on is given.

With --patch, each changed line of the SDKs gets its cause. In a project, --against then compares the
committed SDKs with the working tree, and so finds hand edits.

With --stack, the report says which changes touch the resources in a stack's state, and --fail-on
counts only those that certainly do. OLD is then by default the version that the state names.

OLD and NEW may instead both be published packages: folders, or .tgz, .tar.gz, .whl or .zip
archives. Then their files are compared, --include and --exclude take paths, and there is no verdict
on the API.`

const diffExamples = `  gen diff --against latest --to-version 1.5.0 --fail-on bump
  gen diff v1.4.0:schema.json schema.json
  gen diff origin/main:schema.json schema.json --fail-on breaking
  gen diff --against origin/main --patch --fail-on breaking,unexplained
  gen diff old.json new.json --format markdown > comment.md
  gen diff --against latest --format changelog
  gen diff old.json new.json --format html > report.html
  gen diff old.json new.json --stack prod.json
  gen diff depot-1.4.0.tgz depot-1.5.0.tgz`

// diffFlags holds the flags that have to be checked before they become part of a [diffJob].
type diffFlags struct {
	languages, failOn []string
	format            string
	patch             bool
}

// diffJob is what the flags ask for, once they are checked.
type diffJob struct {
	sources   *sources
	languages []*plan.Language

	format  report.Format
	writing report.Options
	// witnesses is the folder that gets a program for each break, or "".
	witnesses string
	force     bool
	// fails has a test for each value of --fail-on.
	fails []func(*report.Report) bool
	// showFiles asks for the files of the SDKs to be compared too.
	showFiles bool
	// out is the folder of the committed SDKs, from the flag or from the project file.
	out        string
	hasOutFlag bool
	// runtimeFlags are the runtimes that flags give, and runtimes has those of the project file too.
	runtimeFlags, runtimes map[string]string
	// checksBump is set by --fail-on bump, which needs both versions.
	checksBump                      bool
	against, fromVersion, toVersion string
	stacks                          stackJob
	// acceptReason is the value of --accept.
	acceptReason string
	// unlocked is as in [trace.Sides].
	unlocked *model.Package
}

// failures are the values of --fail-on.
var failures = map[string]func(*report.Report) bool{

	"breaking":    func(r *report.Report) bool { return r.API.Worst() >= diff.Breaking },
	"risky":       func(r *report.Report) bool { return r.API.Worst() >= diff.Risky },
	"bump":        (*report.Report).BumpIsTooSmall,
	"unexplained": (*report.Report).NeedsEyes,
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
			if job.against != "" || job.stacks.lacksOldSide(cmd, args) {
				return sources.take(cmd, args, "NEW")
			}
			return sources.take(cmd, args, "OLD", "NEW")
		},
		PreRunE: func(cmd *cobra.Command, _ []string) error { return cmp.Or(job.check(options), job.checkAccept(cmd)) },
		RunE:    func(cmd *cobra.Command, _ []string) error { return job.run(cmd) },
	}
	job.addFlags(cmd, &options)
	return cmd
}

func (j *diffJob) addFlags(cmd *cobra.Command, options *diffFlags) {
	flags := cmd.Flags()
	formats := report.FormatNames()
	flags.StringVar(&j.against, "against", "",
		"git `revision` to compare with, or "+latest+" for the newest release tag")
	flags.StringVar(&j.fromVersion, "from-version", "", "`version` of OLD, in place of its tag's or its schema's")
	flags.StringVar(&j.toVersion, "to-version", "", "`version` of NEW, in place of its tag's or its schema's")
	languageFlag(cmd, &options.languages, "compare")
	flags.StringVar(&options.format, "format", formats[0], "`format` of the report: "+strings.Join(formats, ", "))
	flags.IntVar(&j.writing.MaxSize, "max-size", report.CommentSize, "most `bytes` of a report in markdown")
	flags.StringSliceVar(&options.failOn, "fail-on", nil,
		"exit 1 on these `findings`: breaking; risky, or worse; bump, if too small; unexplained, for a hand edit")
	j.stacks.addFlag(cmd)
	flags.StringVar(&j.acceptReason, "accept", "", "add the failing changes to the project file, with this `reason`")
	runtimeFlag(cmd, &j.runtimeFlags)
	subsetFlags(cmd, &j.sources.subset)
	flags.BoolVar(&options.patch, "patch", false, "also show how the SDKs' files change, and why (html always does)")
	flags.StringVar(&j.out, "out", "", "`folder` of the committed SDKs for --patch to compare, without a project file")
	flags.BoolVar(&j.writing.All, "all", false, "fold nothing: list each changed comment, shifted parameter and hunk")
	flags.StringVar(&j.witnesses, "witnesses", "",
		"`folder` that gets a program for each break, which only the old SDK runs")
	flags.BoolVar(&j.force, "force", false, "replace files in that folder that gen did not write")
}

func (j *diffJob) check(f diffFlags) (err error) {
	j.showFiles = f.patch || f.format == "html" && j.stacks.sources == nil || slices.Contains(f.failOn, "unexplained")
	j.checksBump = slices.Contains(f.failOn, "bump")
	j.languages, err = languages.Parse(f.languages)
	if err != nil {
		return err
	}
	j.runtimes, err = j.sources.project.runtimes(j.runtimeFlags)
	if err != nil {
		return err
	}
	j.format, err = report.ParseFormat(f.format)
	if err != nil {
		return err
	}
	for _, finding := range f.failOn {
		fails := failures[strings.TrimSpace(finding)]
		if fails == nil {
			return fmt.Errorf("--fail-on takes breaking, risky, bump or unexplained, not %q", finding)
		}
		j.fails = append(j.fails, fails)
	}
	if j.writing.MaxSize < report.LeastSize {
		return fmt.Errorf("--max-size must be at least %d", report.LeastSize)
	}
	j.fromVersion, err = checkVersionFlag("from-version", j.fromVersion)
	if err != nil {
		return err
	}
	j.toVersion, err = checkVersionFlag("to-version", j.toVersion)
	return err
}

func (j *diffJob) run(cmd *cobra.Command) error {
	if err := j.prepareStacks(cmd); err != nil {
		return err
	}
	from, to, err := j.sides(cmd.Context())
	if err != nil {
		return err
	}
	j.hasOutFlag = cmd.Flags().Changed("out")
	if j.hasOutFlag && (from.Revision == "" || to.Revision != "") {
		return errors.New("--out compares a revision with the working tree; give --against, or OLD as REVISION:PATH")
	}
	r, err := j.compare(cmd, from, to)
	if err != nil {
		return err
	}
	if j.checksBump {
		if err := needVersions(r); err != nil {
			return err
		}
	}
	if err := j.acceptFailing(cmd, r); err != nil {
		return err
	}
	if j.witnesses != "" {
		if err := j.writeWitnesses(cmd, r.API); err != nil {
			return err
		}
	}
	j.writing.Color = wantsColor(cmd.OutOrStdout())
	if err := j.format.Write(cmd.OutOrStdout(), r, j.writing); err != nil {
		return err
	}
	for _, fails := range j.fails {
		if fails(r.OnlyCertain()) {
			return errFinding
		}
	}
	return nil
}

func (j *diffJob) writeWitnesses(cmd *cobra.Command, result *diff.Result) error {
	folders := []output.Folder{{Files: report.WitnessFiles(result)}}
	options := output.Options{Command: output.Diff, Force: j.force}
	_, warnings, err := output.Sync(cmd.Context(), j.witnesses, folders, options)
	printDiagnostics(cmd.ErrOrStderr(), warnings)
	return err
}

// wantsColor follows https://no-color.org.
func wantsColor(out io.Writer) bool {
	return isTerminal(out) && os.Getenv("NO_COLOR") == ""
}
