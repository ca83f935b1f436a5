package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/git"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// rewindLock is for an OLD on disk, which has no lock of its own and borrows the project's.
func (j *diffJob) rewindLock(ctx context.Context, from report.Version, before, after *schema.Package) error {
	if from.Revision != "" || model.Open(before).Released == nil {
		return nil
	}
	borrowed, err := j.sources.project.Lock("").Read(ctx)
	if err == nil {
		borrowed.Rewind(model.Open(before), model.Open(after))
	}
	return err
}

// finishWithLocks does what the locks ask for once the API is compared.
func (j *diffJob) finishWithLocks(ctx context.Context, r *report.Report, before *model.Package) (err error) {
	j.unlocked, err = j.loadUnlocked(ctx, r, before)
	return cmp.Or(err, j.acceptFromLock(ctx, r))
}

// acceptFromLock accepts the changes since OLD whose entries gen lock has moved out of the project file.
func (j *diffJob) acceptFromLock(ctx context.Context, r *report.Report) error {
	current, err := j.sources.project.Lock(r.To.Revision).ReadIfAny(ctx)
	if err != nil {
		return err
	}
	usedUp := current.Accepted(r.From.Number)
	// A pull request may both accept a change and record the release.
	if r.From.Revision != "" && git.VersionOf(ctx, r.From.Revision) == "" {
		earlier, err := j.sources.project.Lock(r.From.Revision).ReadIfAny(ctx)
		if err != nil {
			return err
		}
		usedUp = current.AcceptedAfter(earlier)
	}
	var entries []diff.Acceptance
	for _, e := range usedUp {
		entries = append(entries, diff.Acceptance{Rule: e.Rule, Token: e.Token, Member: e.Member, Reason: e.Reason})
	}
	r.API.Accept(entries) // Nobody could act on a warning about these entries.
	return nil
}

// checkAccept checks --accept before anything is compared.
func (j *diffJob) checkAccept(cmd *cobra.Command) error {
	j.acceptReason = strings.Join(strings.Fields(strings.ToValidUTF8(j.acceptReason, "?")), " ")
	switch {
	case !cmd.Flags().Changed("accept"):
		return nil
	case j.acceptReason == "":
		return errors.New("--accept needs the reason for which the changes are accepted")
	case strings.HasPrefix(j.acceptReason, "--"):
		return fmt.Errorf("--accept needs a reason, and %q is a flag", j.acceptReason)
	case j.sources.project.File == "":
		return errors.New("--accept adds to the project file, and there is none; gen init writes one")
	default:
		return nil
	}
}

// acceptFailing adds the changes that fail the gate to the project file, and accepts them in the report.
// Without --fail-on those are the breaking changes.
func (j *diffJob) acceptFailing(cmd *cobra.Command, r *report.Report) error {
	if j.acceptReason == "" {
		return nil
	}
	var entries []diff.Acceptance
	for _, change := range r.OnlyCertain().API.Changes {
		entry := diff.Acceptance{
			Rule:   change.Rule.ID,
			Token:  change.Token,
			Member: change.Member,
			Reason: j.acceptReason,
		}
		if j.failsAlone(r, change) && !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	settings := j.sources.project
	if err := settings.AddAcceptances(entries); err != nil {
		return err
	}
	r.API.Accept(entries) // Each entry matches the change that it was made for.
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: %s added\n", settings.File, english.Plural(len(entries), "acceptance"))
	return nil
}

// failsAlone reports whether a change would fail the gate by itself, and would pass once it is accepted.
func (j *diffJob) failsAlone(r *report.Report, change diff.Change) bool {
	if j.fails == nil {
		return change.Weight() == diff.Breaking
	}
	accepted := change
	accepted.Accepted = j.acceptReason
	alone := func(c diff.Change) *report.Report {
		return &report.Report{From: r.From, To: r.To, API: &diff.Result{Changes: []diff.Change{c}}}
	}
	return slices.ContainsFunc(j.fails, func(fails func(*report.Report) bool) bool {
		return fails(alone(change)) && !fails(alone(accepted))
	})
}

// loadUnlocked returns OLD without its lock if NEW's lock has let go of it, as after a reset. Otherwise it returns nil.
func (j *diffJob) loadUnlocked(ctx context.Context, r *report.Report, before *model.Package) (*model.Package, error) {
	if !j.showFiles || before.Released == nil || r.From.Revision == r.To.Revision || r.From.Source == "-" {
		return nil, nil
	}
	earlier, err := j.sources.project.Lock(r.From.Revision).ReadIfAny(ctx)
	if err != nil {
		return nil, err
	}
	later, err := j.sources.project.Lock(r.To.Revision).ReadIfAny(ctx)
	if err != nil || later.CarriesOn(earlier) {
		return nil, err
	}
	options := j.loadOptions()
	for _, other := range before.Referenced {
		if other.Outlined {
			options.TreatAsMissing = append(options.TreatAsMissing, other.Name)
		}
	}
	loaded, err := schema.Load(ctx, r.From.Source, options)
	if err != nil {
		return nil, err
	}
	return model.Open(loaded), nil
}
