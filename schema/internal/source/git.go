package source

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func isRevisionPath(source string) bool {
	return strings.Contains(source, ":") && !filepath.IsAbs(source) && !strings.HasPrefix(source, ".") &&
		!strings.ContainsAny(source, "\r\n")
}

// readRevision reads REVISION:PATH. As in git, the path starts at the top of the repository. If there is no such
// file, the path starts at the current folder. For a file in Git LFS, it reads the content and not the pointer.
func readRevision(ctx context.Context, source string) (Text, error) {
	revision, path, _ := strings.Cut(source, ":")
	if err := checkRevision(ctx, revision); err != nil {
		return Text{}, fmt.Errorf("cannot read %s: %w", source, err)
	}
	path = filepath.ToSlash(path)
	content, err := readBlob(ctx, source, revision+":"+path)
	if errors.Is(err, fs.ErrNotExist) {
		content, err = readBlob(ctx, source, revision+":./"+path)
	}
	if pointer := lfsPointer.FindStringSubmatch(content); pointer != nil {
		content, err = readLFSObject(ctx, source, revision, pointer[1])
	}
	return Text{Name: source, Content: content}, err
}

func checkRevision(ctx context.Context, revision string) error {
	if revision == "" {
		return nil // An empty revision means the index.
	}
	git := exec.CommandContext(ctx, "git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{tree}")
	_, err := git.Output()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return nil
	case !ran:
		return fmt.Errorf("there is no such file, and git could not be run: %s", err.Error())
	case len(exit.Stderr) > 0:
		return fmt.Errorf("there is no such file, and git says: %s", strings.TrimSpace(string(exit.Stderr)))
	default:
		return fmt.Errorf("git has no revision %q; in a shallow clone, fetch it first", revision)
	}
}

// readBlob uses git's batch mode, which gives the size first, and cannot mistake the object's name for an option.
func readBlob(ctx context.Context, name, object string) (string, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var stderr strings.Builder
	git := exec.CommandContext(ctx, "git", "cat-file", "--batch=%(objecttype) %(objectsize)", "--follow-symlinks")
	git.Stdin = strings.NewReader(object + "\n")
	git.Stderr = &stderr
	stdout, err := git.StdoutPipe()
	if err == nil {
		err = git.Start()
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: git could not be run: %s", name, err.Error())
	}
	content, err := readBatch(bufio.NewReader(stdout), name)
	stop()
	_ = git.Wait() // Git may have been stopped on purpose, so its output shows whether it succeeded.
	if errors.Is(err, errNoAnswer) {
		return "", fmt.Errorf("cannot read %s: %w: %s", name, err, strings.TrimSpace(stderr.String()))
	}
	return content, err
}

var errNoAnswer = errors.New("git failed")

func readBatch(in *bufio.Reader, name string) (string, error) {
	header, err := in.ReadString('\n')
	if err != nil {
		return "", errNoAnswer
	}
	if strings.HasSuffix(header, " missing\n") {
		return "", fmt.Errorf("cannot read %s: %w at that revision", name, fs.ErrNotExist)
	}
	kind, digits, _ := strings.Cut(strings.TrimSpace(header), " ")
	size, err := strconv.ParseInt(digits, 10, 64)
	if kind != "blob" || err != nil {
		return "", fmt.Errorf("cannot read %s: it is a folder, or a link to no file in the repository", name)
	}
	content, err := readSized(in, name, size)
	if err == nil && int64(len(content)) < size {
		return "", errNoAnswer
	}
	return content, err
}
