package setup

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/git"
)

// repository lists the files at and below the current folder. Its paths use slashes.
type repository struct {
	// blobs has the files that git tracks, each with the hash of its content.
	// Where nothing is tracked it has every file, with no hash.
	blobs     map[string]string
	isTracked bool
}

func readRepository(ctx context.Context) *repository {
	r := &repository{blobs: map[string]string{}}
	listing, _ := git.Run(ctx, "ls-files", "--stage", "-z") // Outside a repository nothing is tracked.
	for entry := range strings.SplitSeq(listing, "\x00") {
		details, path, isEntry := strings.Cut(entry, "\t")
		if isEntry {
			r.blobs[path] = strings.Fields(details)[1]
		}
	}
	r.isTracked = len(r.blobs) > 0
	if !r.isTracked {
		r.listAll()
	}
	return r
}

func (r *repository) listAll() {
	_ = fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.Name() == ".git" || entry.Name() == "node_modules":
			return fs.SkipDir
		case !entry.IsDir():
			r.blobs[path] = ""
		}
		return nil
	})
}

func (r *repository) paths() []string { return slices.Sorted(maps.Keys(r.blobs)) }

func (r *repository) has(path string) bool {
	_, isListed := r.blobs[filepath.ToSlash(path)]
	return isListed
}

// hasUnder reports whether some file lies in a folder.
func (r *repository) hasUnder(folder string) bool {
	for path := range r.blobs {
		if isUnder(folder, path) {
			return true
		}
	}
	return false
}

// twinOf returns a tracked file that has the same content as a given file and lies outside some folders, or "".
func (r *repository) twinOf(path string, folders []string) string {
	blob := r.blobs[filepath.ToSlash(path)]
	var twin string
	for other, otherBlob := range r.blobs {
		if blob == "" || otherBlob != blob || twin != "" && twin < other {
			continue
		}
		if !slices.ContainsFunc(folders, func(folder string) bool { return isUnder(folder, other) }) {
			twin = other
		}
	}
	return twin
}

func isUnder(folder, path string) bool {
	return strings.HasPrefix(filepath.ToSlash(path), filepath.ToSlash(folder)+"/")
}

// uncommitted returns the paths, from the current folder, that differ from the last commit or are new.
func uncommitted(ctx context.Context) []string {
	changed, _ := git.Run(ctx, "--no-optional-locks", "diff", "--name-only", "--relative", "-z", "HEAD", "--")
	added, _ := git.Run(ctx, "ls-files", "--others", "--exclude-standard", "-z")
	return strings.FieldsFunc(changed+added, func(r rune) bool { return r == 0 })
}
