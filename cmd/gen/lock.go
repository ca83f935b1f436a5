package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/git"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

const lockHelp = `Record the API of a release in sdkgen.lock, beside the project file. Run it at each release.

With a lock, what was released stays as it is: a name stays with its declaration, Python's parameters
keep their positions, an output keeps its optional type, and a resource that moves gets a forwarder.
What the schema really breaks is still reported by gen diff. The entries of "accept" that the
release has used up are dropped from the project file.

The SDKs do not change, except after --reset, which is for a new major version.`

const lockExamples = `  gen lock
  gen lock --version 1.5.0
  gen lock v1.4.0:schema.json
  gen lock --reset`

// lockJob is the settings of gen lock.
type lockJob struct {
	sources *sources
	options generate.Options
	version string
	reset   bool
}

func newLock(sources *sources) *cobra.Command {
	job := &lockJob{sources: sources}
	cmd := &cobra.Command{
		Use:     "lock [SOURCE] [flags] [-- ARGS]",
		Short:   "Record the API of a release, so that later ones keep it",
		Long:    lockHelp,
		Example: lockExamples,
		Args:    sources.oneSource,
		RunE:    func(cmd *cobra.Command, _ []string) error { return job.run(cmd) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&job.reset, "reset", false, "forget the earlier releases, and record the API that has no lock")
	flags.StringVar(&job.version, "version", "", "`version` of the release, in place of its tag's or its schema's")
	languageFlag(cmd, &job.options.Languages, "check for errors")
	subsetFlags(cmd, &sources.subset)
	return cmd
}

func (j *lockJob) run(cmd *cobra.Command) (err error) {
	settings := j.sources.project.Project
	if settings.File == "" {
		return errors.New("a lock lies beside the project file, and there is none; gen init writes both")
	}
	j.version, err = checkVersionFlag("version", j.version)
	if err != nil {
		return err
	}
	earlier, err := j.readEarlier(cmd.Context())
	if err != nil {
		return err
	}
	pkg, err := j.load(cmd, earlier)
	if err != nil {
		return err
	}

	j.options.Out = settings.Out
	j.options.Overlays = settings.Overlays
	j.options.OverlaysInPlace = settings.OverlaysInPlace
	draft, err := generate.Record(pkg, earlier, j.options)
	if err != nil {
		return err
	}
	usedUp, err := j.useUpAcceptances(cmd.Context(), draft)
	if err != nil {
		return err
	}
	next := draft.Finish()
	// A lock that has gained nothing is still that of the release which it names.
	stamp := j.stamp(cmd.Context(), pkg)
	if stamp.IsLaterThan(next.Stamp) && (stamp.Version != next.Stamp.Version || !next.SameFacts(earlier)) {
		next.Stamp = stamp
	}
	if err := j.save(cmd, earlier, next); err != nil {
		return err
	}
	return j.dropAcceptances(cmd, usedUp)
}

// readEarlier returns the lock to carry forward. A reset gives up a damaged lock too, but not that of a newer gen.
func (j *lockJob) readEarlier(ctx context.Context) (*lock.Lock, error) {
	earlier, err := j.sources.project.Lock("").ReadIfAny(ctx)
	failure, isDamaged := errors.AsType[diag.Failure](err)
	if j.reset && (err == nil || isDamaged && failure[0].Code != diag.CodeNewerLock) {
		return new(lock.Lock), nil
	}
	return earlier, err
}

// load returns the released part of the schema, under the earlier lock.
func (j *lockJob) load(cmd *cobra.Command, earlier *lock.Lock) (*model.Package, error) {
	loaded, err := schema.Load(cmd.Context(), j.sources.named[0], j.sources.options)
	if err != nil {
		return nil, err
	}
	whole := model.Open(loaded)
	const mismatch = "%s is for the package %q, and this schema is of %q"
	settings := j.sources.project
	if own := settings.Package; own != "" && own != whole.Name {
		return nil, fmt.Errorf(mismatch, settings.File, own, whole.Name)
	}
	if own := earlier.Package(); own != "" && own != whole.Name {
		return nil, fmt.Errorf(mismatch+"; after a renaming, give --reset", settings.Lock(""), own, whole.Name)
	}
	earlier.Apply(whole)
	cut, err := j.sources.cut(cmd, loaded)
	if err != nil {
		return nil, err
	}
	return model.Open(cut), nil
}

func (j *lockJob) stamp(ctx context.Context, pkg *model.Package) lock.Stamp {
	source := j.sources.named[0]
	if version := cmp.Or(j.version, sideOf(ctx, source).Number); version != "" {
		return lock.Stamp{Version: version}
	}
	return j.sources.project.StampFor(ctx, pkg, source)
}

// save writes the lock unless it says what it said before, and tells what it did.
func (j *lockJob) save(cmd *cobra.Command, earlier, next *lock.Lock) error {
	settings := j.sources.project
	file := settings.Lock("")
	out := cmd.OutOrStdout()
	if next.Text() == earlier.Text() {
		fmt.Fprintf(out, "%s: up to date\n", file)
		return nil
	}
	isNew := !file.Exists(cmd.Context())
	if err := project.Save(file.Path, []byte(next.Text())); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: written\n", file)
	if j.reset && !isNew {
		fmt.Fprintln(out, "Run gen sdk. To list what moves, run: gen diff --against latest --format changelog")
	}

	path, attributes := settings.LockAttributes()
	_, notInGit := git.PathFromTop(cmd.Context(), file.Path)
	if isNew && notInGit == nil && attributes != "" {
		fmt.Fprintf(out, "%s: has git merge the lock line by line\n", path)
		return project.Save(path, []byte(attributes))
	}
	return nil
}
