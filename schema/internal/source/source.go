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
	// Name is the file name to use in positions.
	Name    string
	Content string
	// Version is the version according to the source, such as a plugin's. The schema may have no version itself.
	Version string
	// FromProvider is set if a provider was run to get the schema.
	FromProvider bool
	// Refusal is what a provider said if it refused the handshake, and gave its schema all the same.
	Refusal string
}

// Read reads a source. It tries these meanings in order: "-", a file, a provider's binary or its folder,
// REVISION:PATH, and NAME@VERSION. As in Pulumi, however, the bare name of a plugin wins over a folder.
// The error is [fs.ErrNotExist] only if the file itself is missing.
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
		return askPluginInFolder(ctx, source, request)
	case err == nil && info.Mode().IsRegular() && isProgram(source):
		return askProvider(ctx, source, source, request)
	case err == nil:
		return File(source)
	case strings.Contains(source, "://"):
		return Text{}, fmt.Errorf("%s is a URL, and nothing is downloaded; "+
			"fetch it and give the file, or pipe it to -", source)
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
