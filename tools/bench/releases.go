package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// release is the newest schema of a package, and the one before it, or else the same again.
type release struct{ path, previous string }

func (r release) name() string { return strings.TrimSuffix(filepath.Base(r.path), ".json") }

var versioned = regexp.MustCompile(`^(.*?)(?:-(\d+\.\d+\.\d+.*))?\.json$`)

// findReleases takes JSON files, named NAME-VERSION.json if there are several of a package, and folders of them.
// It returns the largest package first.
func findReleases(paths []string) ([]release, error) {
	var files []string
	for _, path := range paths {
		inFolder, _ := filepath.Glob(filepath.Join(path, "*.json")) // a bad pattern is no folder
		files = append(files, inFolder...)
		if len(inFolder) == 0 {
			files = append(files, path)
		}
	}
	sizes := map[string]int64{}
	versions := map[string]semver.Version{}
	byName := map[string][]string{}
	for _, file := range files {
		info, err := os.Stat(file)
		parts := versioned.FindStringSubmatch(filepath.Base(file))
		if err != nil || parts == nil {
			return nil, fmt.Errorf("%s is neither a JSON schema nor a folder that has one", file)
		}
		versions[file], _ = semver.Parse(parts[2]) // a file without one counts as the oldest
		sizes[file] = info.Size()
		byName[parts[1]] = append(byName[parts[1]], file)
	}
	var releases []release
	for _, all := range byName {
		slices.SortFunc(all, func(a, b string) int { return versions[b].Compare(versions[a]) })
		releases = append(releases, release{all[0], all[min(1, len(all)-1)]})
	}
	slices.SortFunc(releases, func(a, b release) int {
		return cmp.Or(cmp.Compare(sizes[b.path], sizes[a.path]), cmp.Compare(a.path, b.path))
	})
	return releases, nil
}
