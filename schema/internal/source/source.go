// Package source gets the bytes of a schema from wherever a user keeps it. Nothing is downloaded.
package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// Text is a schema that is yet to be parsed.
type Text struct {
	// Name is what positions call it.
	Name    string
	Content string
	// Version is what the source says of a schema that may not state its own.
	Version string
	// FromProvider is set if a provider was run for it.
	FromProvider bool
	// Refusal is what a provider said if it refused the handshake, and gave its schema all the same.
	Refusal string
}

// Read takes "-", a file, a provider's binary or its folder, REVISION:PATH or NAME@VERSION, in that order.
// As for Pulumi, though, the bare name of a plugin wins over a folder.
// The error is [fs.ErrNotExist] only if it is the file itself that is missing.
func Read(ctx context.Context, source string, request Request) (Text, error) {
	if source == "-" {
		content, err := readFile(os.Stdin, "standard input")
		return Text{Name: "<stdin>", Content: content}, err
	}
	info, err := os.Stat(source)
	name, version, isPlugin := parsePlugin(source)
	isPlugin = isPlugin && (version != nil || isAvailable(name))
	switch {
	case isPlugin && (err != nil || info.IsDir() && version == nil):
		return Plugin(ctx, name, version, request)
	case err == nil && info.IsDir():
		return pluginFolder(ctx, source, request)
	case err == nil && info.Mode().IsRegular() && isProgram(source):
		return askProvider(ctx, source, source, request)
	case err == nil:
		return File(source)
	case strings.Contains(source, "://"):
		return Text{}, fmt.Errorf("%s is a URL, and nothing is downloaded; fetch it and give the file, or pipe it to -", source)
	case isRevisionPath(source):
		return readRevision(ctx, source)
	}
	return Text{}, fileError(source, err)
}

// File reads the file at path.
func File(path string) (Text, error) {
	file, err := os.Open(path)
	if err != nil {
		return Text{}, fileError(path, err)
	}
	defer file.Close()
	content, err := readFile(file, path)
	return Text{Name: path, Content: content}, err
}

// fileError leaves out the name of the system call, which means nothing to a user.
func fileError(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}
