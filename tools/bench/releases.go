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

// release holds the paths of a package's newest schema and of the schema before that.
// If the package has only one schema, the two paths are the same.
type release struct{ path, previous string }

func (r release) name() string { return strings.TrimSuffix(filepath.Base(r.path), ".json") }

var versioned = regexp.MustCompile(`^(.*?)(?:-(\d+\.\d+\.\d+.*))?\.json$`)

// findReleases returns the release of each package, the largest first. A path is a JSON schema or a folder of schemas.
// Several versions of one package must be named NAME-VERSION.json.
func findReleases(paths []string) ([]release, error) {
	var files []string
	for _, path := range paths {
		inFolder, _ := filepath.Glob(filepath.Join(path, "*.json")) // A path that is a bad pattern counts as a file.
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
		versions[file], _ = semver.Parse(parts[2]) // A file without a version counts as the oldest.
		sizes[file] = info.Size()
		byName[parts[1]] = append(byName[parts[1]], file)
	}
	var releases []release
	for _, all := range byName {
		slices.SortFunc(all, func(a, b string) int { return versions[b].Compare(versions[a]) })
		releases = append(releases, release{path: all[0], previous: all[min(1, len(all)-1)]})
	}
	slices.SortFunc(releases, func(a, b release) int {
		return cmp.Or(cmp.Compare(sizes[b.path], sizes[a.path]), cmp.Compare(a.path, b.path))
	})
	return releases, nil
}
