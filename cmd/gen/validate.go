package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/validate"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

const validateHelp = `Check a schema against Pulumi's metaschema, bind it, and plan its SDK in each language.

It also points out what would hurt the SDKs' users: names that had to change, malformed markup in
descriptions, and types that nothing uses. Errors exit 1, and so do warnings under --strict.`

const validateExamples = `  gen validate schema.json
  gen validate schema.json --strict --format github`

var validateFormats = []string{"text", "json", "github"}

type validateFlags struct {
	format      string
	languages   []string
	strict, all bool
	planning    plan.Options
}

func newValidate(sources *sources) *cobra.Command {
	var f validateFlags
	cmd := &cobra.Command{
		Use:     "validate [SOURCE] [flags] [-- ARGS]",
		Short:   "Check a schema, and point out what would hurt its SDKs' users",
		Long:    validateHelp,
		Example: validateExamples,
		Args:    sources.oneSource,
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd, sources) },
	}
	flags := cmd.Flags()
	languageFlag(cmd, &f.languages, "plan")
	flags.StringVar(&f.format, "format", "text", "`format` of the result: text, json or github")
	flags.BoolVar(&f.strict, "strict", false, "exit 1 on warnings too")
	flags.BoolVar(&f.all, "all", false, "list every problem, with no repeats folded")
	flags.BoolVar(&f.planning.Local, "local", false, "check the SDKs that gen sdk --local writes")
	runtimeFlag(cmd, &f.planning.Runtimes)
	flags.StringVar(&sources.options.Version, "version", "", "`version` to use in place of the schema's")
	completeFormat := cobra.FixedCompletions(validateFormats, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("format", completeFormat) // This fails only if there is no such flag.
	return cmd
}

func (f *validateFlags) run(cmd *cobra.Command, sources *sources) error {
	if !slices.Contains(validateFormats, f.format) {
		return fmt.Errorf("unknown format %q; the formats are %s", f.format, strings.Join(validateFormats, ", "))
	}
	chosen, err := languages.Parse(f.languages)
	if err != nil {
		return err
	}
	f.planning.Runtimes, err = sources.project.runtimes(f.planning.Runtimes)
	if err != nil {
		return err
	}
	options := sources.withLock(cmd.Context(), sources.options, sources.named[0])
	result, err := validate.Schema(cmd.Context(), sources.named[0], options, chosen, f.planning)
	if err != nil {
		return err
	}
	result.Strict = f.strict
	if err := f.write(cmd, result); err != nil {
		return err
	}
	switch {
	case result.Unchecked():
		return errReported
	case !result.Valid():
		return errFinding
	default:
		return nil
	}
}

func (f *validateFlags) write(cmd *cobra.Command, result *validate.Result) error {
	shown := result.Diagnostics
	if !f.all {
		shown = diag.Fold(shown)
	}
	switch f.format {
	case "json":
		return result.WriteJSON(cmd.OutOrStdout())
	case "github":
		if err := validate.WriteAnnotations(cmd.OutOrStdout(), shown); err != nil {
			return err
		}
		_, err := fmt.Fprintln(cmd.ErrOrStderr(), result.Summary())
		return err
	default:
		diag.Print(cmd.ErrOrStderr(), shown)
		summary := result.Summary()
		if len(shown) < len(result.Diagnostics) {
			summary += "; --all lists each"
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), summary)
		return err
	}
}
