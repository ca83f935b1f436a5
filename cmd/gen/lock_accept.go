package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// useUpAcceptances returns the entries of "accept" that the release has used up.
//
// A lock may be written just before the release's tag or just after it, so those are the entries that match a change
// since either of the last two releases. The draft keeps them for comparisons with that release, such as the gate that
// runs at the tag. Where there is no release to compare with, every entry counts as used.
// An entry for any token is a standing rule, and stays.
func (j *lockJob) useUpAcceptances(ctx context.Context, draft *lock.Draft) ([]diff.Acceptance, error) {
	isStanding := func(entry diff.Acceptance) bool { return entry.Token == "*" }
	entries := slices.DeleteFunc(slices.Clone(j.sources.project.Accept), isStanding)

	var usedUp []diff.Acceptance
	hasCompared := false
	newer := j.sources.named[0]
	for _, tag := range project.LastReleases(ctx) {
		older := j.sources.atRevision(ctx, tag.Name)
		var matched []diff.Acceptance
		if len(entries) > 0 {
			changes, err := j.changesBetween(ctx, older, newer)
			if ctx.Err() != nil {
				return nil, err
			}
			hasCompared = hasCompared || err == nil
			matched = diff.Matching(entries, changes)
		}
		draft.Accept(tag.Version.String(), toLock(matched))
		usedUp = append(usedUp, matched...)
		newer = older
	}
	if !hasCompared {
		return entries, nil
	}
	return usedUp, nil
}

// changesBetween compares two sources as gen diff does.
func (j *lockJob) changesBetween(ctx context.Context, older, newer string) ([]diff.Change, error) {
	if older == "" || newer == "-" {
		return nil, errors.New("the schema cannot be read again")
	}
	chosen, err := languages.Parse(j.options.Languages)
	if err != nil {
		return nil, err
	}
	options := j.sources.options
	options.AllowMissing = true
	var sides []diff.Side
	for _, source := range []string{older, newer} {
		loaded, err := schema.Load(ctx, source, j.sources.withLock(ctx, options, source))
		if err != nil {
			return nil, err
		}
		plans, diagnostics := languages.Plan(model.Open(loaded), chosen, nil)
		if err := diag.Err(diagnostics); err != nil {
			return nil, err
		}
		sides = append(sides, diff.Side{Package: model.Open(loaded), Plans: plans})
	}
	return diff.Compare(sides[0], sides[1]).Changes, nil
}

func toLock(entries []diff.Acceptance) []lock.Acceptance {
	var converted []lock.Acceptance
	for _, e := range entries {
		converted = append(converted, lock.Acceptance{Rule: e.Rule, Token: e.Token, Member: e.Member, Reason: e.Reason})
	}
	return converted
}

func (j *lockJob) dropAcceptances(cmd *cobra.Command, usedUp []diff.Acceptance) error {
	settings := j.sources.project
	before := len(settings.Accept)
	if err := settings.DropAcceptances(usedUp); err != nil {
		return err
	}
	if dropped := before - len(settings.Accept); dropped > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s dropped\n", settings.File, english.Plural(dropped, "used acceptance"))
	}
	return nil
}
