// Package project reads sdkgen.yaml, which holds what would otherwise be repeated in every command.
package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// A project file has one of these names.
const (
	FileName      = "sdkgen.yaml"
	otherFileName = "sdkgen.yml"
)

// formatVersion is the only version of the file so far.
const formatVersion = "1"

// These are the default folders of a project that names a schema.
const (
	DefaultOut     = "sdk"
	DefaultDocsOut = "site"
)

// Project is a project file. Its paths lead from the current folder. The zero value sets nothing.
type Project struct {
	// File is the path of the project file itself.
	File string
	// The other fields are the file's keys, which keys.go describes.
	Package, Schema, SchemaDir, Version   string
	Out, Overlays, Logo                   string
	Languages, Include, Exclude           []string
	OverlaysInPlace                       []string
	DocsOut, DocsFormat, DocsOverview     string
	GenVersion, GenArchive, GenRepository string
	Accept                                []diff.Acceptance
	// Readmes has a file, and Runtimes a version, for some languages by their names.
	Readmes, Runtimes map[string]string
	// Switches has the options that back ends declare, by their keys.
	Switches map[string]bool
	// Warnings are about settings that have no effect.
	Warnings []diag.Diagnostic
}

// DefaultOverview is where providers keep the overview of their docs, from the folder of the project file.
const DefaultOverview = "docs/_index.md"

// OverviewOf returns the file that introduces a package's docs, or "" if the project has none for that package.
func (p *Project) OverviewOf(pkg string) string {
	if p.File == "" || p.Package != "" && p.Package != pkg {
		return ""
	}
	usual := filepath.Join(filepath.Dir(p.File), DefaultOverview)
	if p.DocsOverview == "" && exists(usual) {
		return usual
	}
	return p.DocsOverview
}

// Find returns the path of the nearest project file in the current folder or above it, or "".
// It does not look above the top of a repository.
func Find() (string, error) {
	dir, err := nearest(FileName, otherFileName, ".git")
	if err != nil {
		return "", err
	}
	usual := filepath.Join(dir, FileName)
	other := filepath.Join(dir, otherFileName)
	switch {
	case exists(usual) && exists(other):
		return "", fmt.Errorf("%s and %s are both project files; keep one", usual, other)
	case exists(usual):
		return usual, nil
	case exists(other):
		return other, nil
	default:
		return "", nil
	}
}

// FindTop returns the folder of the project file. Without one, it returns where a new file belongs: in a repository,
// the nearest folder that has SDKs or else the top, and anywhere else the current folder.
func FindTop() (string, error) {
	if file, err := Find(); err != nil || file != "" {
		return filepath.Dir(file), err
	}
	top, err := nearest(".git")
	if err != nil || !exists(filepath.Join(top, ".git")) {
		return ".", err
	}
	// A repository may hold several providers, each with its SDKs.
	return nearest(DefaultOut, ".git")
}

// nearest returns the first folder, from the current one up, that has one of the names. That is "." if none has.
func nearest(names ...string) (string, error) {
	here, err := os.Getwd()
	if err != nil {
		return ".", err
	}
	// ".." leads to the real parent, and not back along a link.
	here, err = filepath.EvalSymlinks(here)
	if err != nil {
		return ".", err
	}
	for dir := "."; ; dir = filepath.Join(dir, "..") {
		if slices.ContainsFunc(names, func(name string) bool { return exists(filepath.Join(dir, name)) }) {
			return dir, nil
		}
		if here == filepath.Dir(here) {
			return ".", nil
		}
		here = filepath.Dir(here)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Read reads a project file, in YAML or JSON. If the file is at fault, the error is a [diag.Failure].
func Read(path string) (*Project, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the project file: %w", err)
	}
	return parse(path, content)
}
