package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/blang/semver"
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/impact"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// stackJob is the part of a [diffJob] that --stack asks for.
type stackJob struct {
	sources []string
	states  []*state.Stack
	// newSide is set if it had to be loaded early, to learn which package the old side is of.
	newSide *schema.Package
}

func (s *stackJob) addFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&s.sources, "stack", nil,
		"say what the changes do to the stack whose state is in this `file`, pattern or - (repeatable)")
}

// lacksOldSide reports whether the command line leaves it to the states to name the old side.
func (s *stackJob) lacksOldSide(cmd *cobra.Command, args []string) bool {
	own := len(args)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		own = dash
	}
	return len(s.sources) > 0 && own < 2
}

// prepareStacks reads the states, and lets them choose the languages and the old side where the user has not.
func (j *diffJob) prepareStacks(cmd *cobra.Command) (err error) {
	if len(j.stacks.sources) == 0 {
		return nil
	}
	if j.showFiles {
		return errors.New(
			"a report on stacks has no files; give --patch or --fail-on unexplained in a run without --stack",
		)
	}
	if slices.Contains(j.stacks.sources, "-") && slices.Contains(j.sources.named, "-") {
		return errors.New("only one of a schema and a state can be standard input")
	}
	j.stacks.states, err = state.Read(j.stacks.sources, cmd.InOrStdin())
	if err != nil {
		return err
	}
	j.format = j.format.ForStacks()
	if !cmd.Flags().Changed("language") {
		j.languages, err = languages.Parse(j.languagesOfStacks())
		if err != nil {
			return err
		}
	}
	if j.against == "" && len(j.sources.named) == 1 {
		return j.findOldSide(cmd)
	}
	return nil
}

// languagesOfStacks takes a program whose language is not known to be in any language that would be compared anyway.
func (j *diffJob) languagesOfStacks() []string {
	var names []string
	for _, stack := range j.stacks.states {
		if stack.Language == "" {
			names = append(names, languages.Names(j.languages)...)
		} else {
			names = append(names, stack.Language)
		}
	}
	return names
}

func (j *diffJob) findOldSide(cmd *cobra.Command) (err error) {
	newSource := j.sources.named[0]
	options := j.sources.withLock(cmd.Context(), j.loadOptions(), newSource)
	j.stacks.newSide, err = schema.Load(cmd.Context(), newSource, options)
	if err != nil {
		return err
	}
	name := model.Open(j.stacks.newSide).Name
	version := cmp.Or(j.fromVersion, mostUsedVersion(j.stacks.states, name))
	if version == "" {
		return fmt.Errorf("missing OLD, and no state has a provider of %s with a version; name both OLD and NEW", name)
	}
	oldSource, err := schema.Find(name, version, j.sources.options)
	if err != nil {
		return fmt.Errorf("missing OLD, which is to be %s %s: %w", name, version, err)
	}
	j.sources.named = []string{oldSource, newSource}
	j.fromVersion = version
	return nil
}

// mostUsedVersion returns the version of a package that manages the most resources, and of those the oldest.
func mostUsedVersion(stacks []*state.Stack, pkg string) string {
	counts := map[string]int{}
	for _, stack := range stacks {
		for version, count := range stack.Versions(pkg) {
			counts[version] += count
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return slices.MinFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), semver.MustParse(a).Compare(semver.MustParse(b)))
	})
}

// assessStacks adds to a report what its changes do to the stacks, if there are any.
func (j *diffJob) assessStacks(cmd *cobra.Command, r *report.Report, before, after diff.Side) {
	if len(j.stacks.states) == 0 {
		return
	}
	r.Stacks = impact.Assess(impact.Upgrade{
		Old:             before,
		New:             after,
		Changes:         r.API,
		IsLanguageGiven: cmd.Flags().Changed("language"),
	}, j.stacks.states)
	diag.Print(cmd.ErrOrStderr(), j.stacks.versionWarnings(before.Package.Name, r.From.Number))
	// A report on stacks is silent on the bump, so nothing else would say why the command fails.
	if warning := r.CertainBumpWarning(); j.checksBump && warning != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
}

func (s *stackJob) versionWarnings(pkg, oldVersion string) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, stack := range s.states {
		others := otherVersions(stack, pkg, oldVersion)
		if len(others) == 0 {
			continue
		}
		warnings = append(warnings, diag.Diagnostic{
			Severity: diag.Warning,
			Code:     "other-version",
			Position: diag.Position{File: stack.File},
			Message: fmt.Sprintf(
				"the state has %s %s, but the old side is %s; the changes between those are not covered",
				pkg,
				english.List(others),
				oldVersion,
			),
		})
	}
	return warnings
}

// otherVersions returns a stack's versions of a package other than one. It returns none if that one is not known.
func otherVersions(stack *state.Stack, pkg, version string) []string {
	known, err := semver.ParseTolerant(version)
	if err != nil {
		return nil
	}
	isKnown := func(other string) bool { return known.Equals(semver.MustParse(other)) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(stack.Versions(pkg))), isKnown)
}
