package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/internal/core/git"
)

// latest is the revision that stands for the newest release.
const latest = "latest"

// sides returns the two sources. Each has its version if a flag, a tag or the project file gives one.
func (j *diffJob) sides(ctx context.Context) (from, to report.Version, err error) {
	named := j.sources.named
	from = sideOf(ctx, named[0])
	to = sideOf(ctx, named[len(named)-1])
	if j.against != "" {
		// A checkout of a tag is that release, so "latest" then means the release before it.
		own, isTagged := git.CheckedOutTag(ctx, to.Source)
		if isTagged {
			to.Number = own.Version.String()
		}
		from, err = j.earlier(ctx, to)
		if err != nil {
			return from, to, err
		}
	}
	from.Number = cmp.Or(j.fromVersion, from.Number)
	to.Number = cmp.Or(j.toVersion, to.Number, j.plannedRelease(to.Source))
	return from, to, nil
}

func sideOf(ctx context.Context, source string) report.Version {
	side := report.Version{Source: source}
	if revision, path, isInGit := strings.Cut(source, ":"); isInGit && !exists(source) {
		side.Number = git.VersionOf(ctx, revision)
		side.Revision = revision
		side.Path = path
	}
	return side
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// earlier returns the side that --against names.
func (j *diffJob) earlier(ctx context.Context, now report.Version) (report.Version, error) {
	if !exists(now.Source) {
		const message = "--against needs a schema that is a file in the repository, and %s is none"
		return report.Version{}, fmt.Errorf(message, now.Source)
	}
	path, err := git.PathFromTop(ctx, now.Source)
	revision := j.against
	if err == nil && revision == latest {
		revision, err = latestRelease(ctx, now.Number)
	}
	if err != nil {
		return report.Version{}, fmt.Errorf("--against %s: %w", j.against, err)
	}
	return sideOf(ctx, revision+":"+path), nil
}

// latestRelease returns the newest release tag other than the compared version. If that version is the only release,
// it returns its tag.
func latestRelease(ctx context.Context, compared string) (string, error) {
	releases, err := git.Releases(ctx)
	if err != nil {
		return "", err
	}
	at := slices.IndexFunc(releases, func(tag git.Tag) bool { return tag.Version.String() != compared })
	shallow, _ := git.Run(ctx, "rev-parse", "--is-shallow-repository")
	if at < 0 && shallow == "true" {
		return "", errors.New("this shallow clone has no earlier release; run `git fetch --unshallow --tags`")
	}
	if len(releases) == 0 {
		return "", errors.New("the current commit descends from no release tag, such as v1.2.3 or sdk/v1.2.3")
	}
	return releases[max(at, 0)].Name, nil
}

// plannedRelease returns the project file's version if the source is the project's schema.
// A prerelease there is only a placeholder, and gives "".
func (j *diffJob) plannedRelease(source string) string {
	project := j.sources.project
	version, err := semver.ParseTolerant(project.Version)
	if err == nil && len(version.Pre) == 0 && source == project.Schema {
		return version.String()
	}
	return ""
}

// checkVersionFlag returns a version in its usual spelling.
func checkVersionFlag(flag, given string) (string, error) {
	if given == "" {
		return "", nil
	}
	version, err := semver.ParseTolerant(given)
	if err != nil {
		return "", fmt.Errorf("--%s %q is not a semantic version such as 1.2.3", flag, given)
	}
	return version.String(), nil
}

// needVersions fails unless both sides have a version. Otherwise --fail-on bump would pass with nothing checked.
func needVersions(r *report.Report) error {
	switch {
	case r.From.Number == "":
		return fmt.Errorf("--fail-on bump needs the version of %s; name a tag such as v1.2.3, or give --from-version",
			r.From.Source)
	case r.To.Number == "":
		return fmt.Errorf("--fail-on bump needs the version of %s; give --to-version", r.To.Source)
	}
	return nil
}
