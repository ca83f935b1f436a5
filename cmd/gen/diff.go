package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/output"
)

const diffHelp = `Report what a new version of a schema changes, for which languages, and which bump it needs.

OLD and NEW are any source that gen sdk takes, or a file at a git revision, as in
origin/main:provider/schema.json. With --against, OLD is NEW at that revision, and NEW is by default
the project's schema. A tag such as v1.4.0 gives its side that version.

Each change is breaking (a program that worked no longer builds or runs), risky (it may behave
differently), compatible, or docs. The exit code is 0 whatever is found, unless --fail-on is given.

OLD and NEW may instead both be published packages: folders, or .tgz, .tar.gz, .whl or .zip
archives. Then their files are compared, --include and --exclude take paths, and there is no verdict
on the API.`

const diffExamples = `  gen diff --against latest --to-version 1.5.0 --fail-on bump
  gen diff v1.4.0:schema.json schema.json
  gen diff origin/main:schema.json schema.json --fail-on breaking
  gen diff old.json new.json --format markdown > comment.md
  gen diff --against latest --format changelog
  gen diff old.json new.json --format html > report.html
  gen diff depot-1.4.0.tgz depot-1.5.0.tgz`

// diffFlags holds the flags that have to be checked before they become part of a [diffJob].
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
	writing   report.Options
	// witnesses is the folder that gets a program for each break, or "".
	witnesses string
	force     bool
	// fails is nil if no report is to fail the command.
	fails func(*report.Report) bool
	// showFiles asks for the files that two schemas generate to be compared too.
	showFiles bool
	// checksBump is set by --fail-on bump, which needs both versions.
	checksBump                      bool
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
	flags.StringVar(&options.failOn, "fail-on", "",
		"exit 1 on this `finding`: breaking; risky, or worse; or bump, if that is too small")
	runtimeFlag(cmd, &j.planning.Runtimes)
	subsetFlags(cmd, &j.sources.subset)
	flags.BoolVar(&options.patch, "patch", false, "also show how the generated files change (html always does)")
	flags.BoolVar(&j.writing.All, "all", false,
		"list each changed comment and shifted parameter, and the hunks of source maps")
	flags.StringVar(&j.witnesses, "witnesses", "",
		"`folder` that gets a program for each break, which only the old SDK runs")
	flags.BoolVar(&j.force, "force", false, "replace files in that folder that gen did not write")
}

func (j *diffJob) check(f diffFlags) (err error) {
	j.showFiles = f.patch || f.format == "html"
	j.checksBump = f.failOn == "bump"
	j.languages, err = languages.Parse(f.languages)
	if err != nil {
		return err
	}
	j.planning.Runtimes, err = j.sources.project.runtimes(j.planning.Runtimes)
	if err != nil {
		return err
	}
	j.format, err = report.ParseFormat(f.format)
	if err != nil {
		return err
	}
	var known bool
	j.fails, known = failures[f.failOn]
	if !known {
		return fmt.Errorf("--fail-on takes breaking, risky or bump, not %q", f.failOn)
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
	from, to, err := j.sides(cmd.Context())
	if err != nil {
		return err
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
	if j.witnesses != "" {
		if err := j.writeWitnesses(cmd, r.API); err != nil {
			return err
		}
	}
	j.writing.Color = wantsColor(cmd.OutOrStdout())
	if err := j.format.Write(cmd.OutOrStdout(), r, j.writing); err != nil {
		return err
	}
	if j.fails != nil && j.fails(r) {
		return errFinding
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
