package git

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Tree is the files of a revision, beside the working tree. Its paths lead from the top of the repository.
type Tree struct {
	revision string
	// top is the top of the repository, and prefix leads from there to the current folder.
	top, prefix string
}

// OpenTree opens a revision of the current folder's repository.
func OpenTree(ctx context.Context, revision string) (*Tree, error) {
	id, err := Run(ctx, "rev-parse", "--verify", "--end-of-options", revision+"^{tree}")
	if err != nil {
		return nil, err
	}
	places, err := Run(ctx, "rev-parse", "--show-toplevel", "--show-prefix")
	top, prefix, _ := strings.Cut(places, "\n")
	return &Tree{revision: id, top: top, prefix: prefix}, err
}

// PathOf returns the path in the repository of a file that need not exist. It reports false if the file is outside.
func (t *Tree) PathOf(file string) (string, bool) {
	if filepath.IsAbs(file) {
		here, _ := os.Getwd() // If this fails, so does Rel, and the file counts as outside.
		relative, err := filepath.Rel(here, file)
		if err != nil {
			return "", false
		}
		file = relative
	}
	fromTop := path.Join(t.prefix, filepath.ToSlash(file))
	return fromTop, filepath.IsLocal(fromTop)
}

// list runs a command that prints names with a zero byte after each. The flags keep git from reading a path as a
// pattern, and from writing to the index.
func (t *Tree) list(ctx context.Context, args ...string) ([]string, error) {
	out, err := Run(ctx, slices.Concat([]string{"-C", t.top, "--literal-pathspecs", "--no-optional-locks"}, args)...)
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), err
}

// Blobs returns the object ID of each file of the revision that is at or below one of some paths.
func (t *Tree) Blobs(ctx context.Context, paths ...string) (map[string]string, error) {
	entries, err := t.list(ctx, slices.Concat([]string{"ls-tree", "-r", "-z", t.revision, "--"}, paths)...)
	blobs := map[string]string{}
	for _, entry := range entries {
		about, name, _ := strings.Cut(entry, "\t")
		if _, id, isBlob := strings.Cut(about, " blob "); isBlob {
			blobs[name] = id
		}
	}
	return blobs, err
}

// Tracked lists the files below a folder that git's index has.
func (t *Tree) Tracked(ctx context.Context, folder string) ([]string, error) {
	return t.list(ctx, "ls-files", "-z", "--", folder)
}

// Changed lists the files below a folder that may differ in the working tree. It leaves out those that git ignores.
func (t *Tree) Changed(ctx context.Context, folder string) ([]string, error) {
	changed, err := t.list(ctx, "diff-index", "--name-only", "--ignore-submodules", "-z", t.revision, "--", folder)
	if err != nil {
		return nil, err
	}
	untracked, err := t.list(ctx, "ls-files", "--others", "--exclude-standard", "-z", "--", folder)
	// A name that ends in a slash is a repository of its own.
	untracked = slices.DeleteFunc(untracked, func(name string) bool { return strings.HasSuffix(name, "/") })
	return slices.Concat(changed, untracked), err
}

// Read returns the content of some of the [Tree.Blobs], under the same paths.
func (t *Tree) Read(ctx context.Context, blobs map[string]string) (map[string]string, error) {
	var names []string
	var request strings.Builder
	for name, id := range blobs {
		names = append(names, name)
		request.WriteString(id + "\n")
	}
	answer, err := run(ctx, request.String(), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return nil, err
	}
	contents := map[string]string{}
	for _, name := range names {
		header, rest, _ := strings.Cut(answer, "\n")
		size, err := strconv.Atoi(header)
		if err != nil || size >= len(rest) {
			return nil, fmt.Errorf("git lacks the content of %s", name)
		}
		contents[name] = rest[:size]
		answer = rest[size+1:]
	}
	return contents, nil
}

// Extract copies the revision's files that are at or below some paths into a folder, which stands for the top.
func (t *Tree) Extract(ctx context.Context, into *os.Root, paths ...string) error {
	blobs, err := t.Blobs(ctx, paths...)
	if err != nil {
		return err
	}
	contents, err := t.Read(ctx, blobs)
	if err != nil {
		return err
	}
	for name, content := range contents {
		if err := into.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := into.WriteFile(name, []byte(content), 0o666); err != nil {
			return err
		}
	}
	return nil
}
