// Package git runs git to learn a file's path in its repository, the release tags, and the files of a revision.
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
	out, err := run(ctx, "", args...)
	return strings.TrimSuffix(out, "\n"), err
}

func run(ctx context.Context, input string, args ...string) (string, error) {
	git := exec.CommandContext(ctx, "git", args...)
	git.Stdin = strings.NewReader(input)
	out, err := git.Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		return "", fmt.Errorf("git says: %s", strings.TrimSpace(string(exit.Stderr)))
	} else if err != nil {
		return "", fmt.Errorf("git could not be run: %s", err.Error())
	}
	return string(out), nil
}

// PathFromTop returns a file's path from the top of its repository, as in "git show v1.0.0:provider/schema.json".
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
	// A branch can have such a name too.
	ref, _ := Run(ctx, "rev-parse", "--symbolic-full-name", "--verify", "--end-of-options", revision)
	if !strings.HasPrefix(ref, "refs/tags/") {
		return ""
	}
	return tag.Version.String()
}

// releaseFolders are the prefixes of a provider's tags. A search for releases skips the others, such as tools/v2.0.0.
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
	// Of two tags for one version, v1.0.0 comes before sdk/v1.0.0.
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

// CheckedOutTag returns the highest tag of the current commit, provided that a file is exactly as that commit has it.
// It reports false if there is no tag, if the file is changed, untracked or ignored, or if git fails.
func CheckedOutTag(ctx context.Context, file string) (Tag, bool) {
	found, _ := tags(ctx, "--points-at=HEAD")
	if len(found) == 0 {
		return Tag{}, false
	}
	// The first flags keep git from reading the name as a pattern, and from writing to the index.
	changes, err := Run(ctx, "--literal-pathspecs", "--no-optional-locks", "status", "--porcelain", "--ignored", "--",
		file)
	if err != nil || changes != "" {
		return Tag{}, false
	}
	return found[0], true
}
