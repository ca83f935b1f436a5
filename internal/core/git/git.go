// Package git asks the repository of the current folder about its paths and its release tags.
package git

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// Run returns what a git command prints, without the last line break.
func Run(ctx context.Context, args ...string) (string, error) {
	out, err := exec.CommandContext(ctx, "git", args...).Output()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		return "", fmt.Errorf("git says: %s", strings.TrimSpace(string(exit.Stderr)))
	} else if err != nil {
		return "", fmt.Errorf("git could not be run: %s", err.Error())
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// PathFromTop returns a file's path from the top of the repository, as REVISION:PATH takes it.
func PathFromTop(ctx context.Context, file string) (string, error) {
	prefix, err := Run(ctx, "-C", filepath.Dir(file), "rev-parse", "--show-prefix")
	return path.Join(prefix, filepath.Base(file)), err
}

// Tag is a tag that has a version in its name.
type Tag struct {
	Name    string
	Version semver.Version
}

// versionTag finds the version in a name. A Go module's tag has the module's folder before it.
var versionTag = regexp.MustCompile(`^(.*/)?v?(\d+\.\d+\.\d+[^/]*)$`)

func parseTag(name string) (tag Tag, folder string, ok bool) {
	parts := versionTag.FindStringSubmatch(name)
	if parts == nil {
		return Tag{}, "", false
	}
	version, err := semver.Parse(parts[2])
	return Tag{Name: name, Version: version}, parts[1], err == nil
}

// VersionOf returns the version in the name of a tag, such as v6.12.0 or sdk/v6.12.0. Other revisions give "".
func VersionOf(ctx context.Context, revision string) string {
	tag, _, ok := parseTag(revision)
	if !ok {
		return ""
	}
	ref, _ := Run(ctx, "rev-parse", "--symbolic-full-name", "--verify", "--end-of-options", revision)
	if !strings.HasPrefix(ref, "refs/tags/") {
		return ""
	}
	return tag.Version.String()
}

// releaseFolders are the prefixes of a provider's tags. Other tags are for other things in the repository.
var releaseFolders = []string{"", "sdk/", "sdk/go/"}

// tags lists the provider's tags that pass a filter of git's, the highest version first.
func tags(ctx context.Context, filter string) ([]Tag, error) {
	names, err := Run(ctx, "for-each-ref", filter, "--format=%(refname:strip=2)", "refs/tags")
	var found []Tag
	for name := range strings.FieldsSeq(names) {
		if tag, folder, ok := parseTag(name); ok && slices.Contains(releaseFolders, folder) {
			found = append(found, tag)
		}
	}
	slices.SortFunc(found, func(a, b Tag) int {
		return cmp.Or(b.Version.Compare(a.Version), cmp.Compare(len(a.Name), len(b.Name)))
	})
	return found, err
}

// Releases lists the tags that the current commit descends from, the highest first. Prereleases are left out.
func Releases(ctx context.Context) ([]Tag, error) {
	found, err := tags(ctx, "--merged=HEAD")
	return slices.DeleteFunc(found, func(tag Tag) bool { return len(tag.Version.Pre) > 0 }), err
}

// TagOf returns the highest tag of the current commit. It reports false if the file has changed since that commit.
func TagOf(ctx context.Context, file string) (Tag, bool) {
	found, _ := tags(ctx, "--points-at=HEAD")
	if len(found) == 0 {
		return Tag{}, false
	}
	changes, err := Run(ctx, "--literal-pathspecs", "--no-optional-locks", "status", "--porcelain", "--ignored", "--",
		file)
	return found[0], err == nil && changes == ""
}
