package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"

	"github.com/sdkgen/sdkgen/internal/core/git"
)

// lfsPointer finds the hash in the placeholder that git holds for a file in Git LFS.
var lfsPointer = regexp.MustCompile(`\Aversion https://git-lfs\.\S+\s+oid sha256:([0-9a-f]{64})\s`)

// readLFSObject reads from the repository's own store. Asking git-lfs would have it download the file.
func readLFSObject(ctx context.Context, source, revision, hash string) (string, error) {
	gitDir, err := git.Run(ctx, "rev-parse", "--git-common-dir")
	if err != nil {
		return "", err
	}
	store, _ := git.Run(ctx, "config", "--type=path", "lfs.storage") // This fails if the option is not set.
	if !filepath.IsAbs(store) {
		store = filepath.Join(gitDir, cmp.Or(store, "lfs"))
	}
	text, err := File(filepath.Join(store, "objects", hash[:2], hash[2:4], hash))
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s is in Git LFS, and this clone lacks its content; run `git lfs fetch origin %s`",
			source, cmp.Or(revision, "HEAD"))
	}
	return text.Content, err
}
