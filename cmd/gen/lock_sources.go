package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/git"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// withLock returns options that load a source with the project's lock. A file at a revision gets that revision's lock.
func (s *sources) withLock(ctx context.Context, options schema.Options, source string) schema.Options {
	return s.project.WithLock(ctx, options, sideOf(ctx, source).Revision)
}

// atRevision returns the source of the project's schema at a revision, or "" if that is no file in a repository.
func (s *sources) atRevision(ctx context.Context, revision string) string {
	file := cmp.Or(s.project.Schema, s.named[0])
	path, err := git.PathFromTop(ctx, file)
	if err != nil || !exists(file) {
		return ""
	}
	return revision + ":" + path
}

// checkLockAge warns if the lock that a package was loaded with is older than the newest release.
func (s *sources) checkLockAge(cmd *cobra.Command, pkg *model.Package) error {
	ctx := cmd.Context()
	if pkg.Released == nil || sideOf(ctx, s.named[0]).Revision != "" {
		return nil
	}
	file := s.project.Lock("")
	current, err := file.Read(ctx)
	tags := project.LastReleases(ctx)
	if err != nil || len(tags) == 0 || s.isRecorded(ctx, current, tags) {
		return err
	}
	command := "gen lock"
	if source := s.atRevision(ctx, tags[0].Name); source != "" {
		command += " " + shellquote.Join(source)
	}
	const message = "the lock is older than the release %s, so it does not protect what that added; run: %s"
	warning := diag.Diagnostic{
		Severity: diag.Warning,
		Code:     "stale-lock",
		Position: diag.Position{File: file.Path},
		Message:  fmt.Sprintf(message, tags[0].Name, command),
	}
	printDiagnostics(cmd.ErrOrStderr(), []diag.Diagnostic{warning})
	return nil
}

// isRecorded reports whether a lock records the first of the last releases.
// For a lock that was written before that release had a number, only the schema at its tag can tell.
func (s *sources) isRecorded(ctx context.Context, current *lock.Lock, tags []git.Tag) bool {
	isBehind := func(tag git.Tag) bool { return lock.Stamp{Version: tag.Version.String()}.IsLaterThan(current.Stamp) }
	hasNumber := current.Stamp.Version != "" && !current.Stamp.IsBefore
	switch {
	case !isBehind(tags[0]):
		return true
	case hasNumber, len(tags) > 1 && isBehind(tags[1]):
		return false
	}
	options := s.options
	options.AllowMissing = true
	loaded, err := schema.Load(ctx, s.atRevision(ctx, tags[0].Name), options)
	if err != nil {
		return true // Nothing speaks against the lock.
	}
	current.Apply(model.Open(loaded))
	cut, err := s.subset.Cut(loaded)
	return err != nil || !current.Record(model.Open(cut[0])).HasNews()
}
