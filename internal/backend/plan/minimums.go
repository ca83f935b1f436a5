package plan

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/kballard/go-shellquote"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Setting says where a value, such as a version, stands in the manifests in an SDK's folder.
// Those manifests may come from any generator, or from the user.
type Setting struct {
	// files are patterns of paths. The first group of pattern is the value.
	files   []string
	pattern string
	// Above is set if the file may also be in a parent folder. The nearest such file counts.
	Above bool
}

// JSONVersion finds the version in package.json and pulumi-plugin.json.
const JSONVersion = `"version":\s*"(\d[^"]*)"`

// NewSetting returns a setting that the first group of a regular expression finds in one of the files.
func NewSetting(pattern string, files ...string) Setting {
	return Setting{files: files, pattern: pattern}
}

// OrAbove returns the setting with Above set.
func (s Setting) OrAbove() Setting {
	s.Above = true
	return s
}

// Find returns the value in an SDK's folder and its position, or "".
func (s Setting) Find(dir string) (string, diag.Position) {
	for _, path := range s.paths(dir) {
		content, _ := os.ReadFile(path) // A file that cannot be read states nothing.
		match := regexp.MustCompile(s.pattern).FindSubmatchIndex(content)
		if match == nil {
			continue
		}
		// A value in several parts, such as Maven's group and artifact, has colons between them.
		var parts []string
		for group := range slices.Chunk(match[2:], 2) {
			parts = append(parts, string(content[group[0]:group[1]]))
		}
		before := string(content[:match[2]])
		line := 1 + strings.Count(before, "\n")
		column := len(before) - strings.LastIndexByte(before, '\n')
		return strings.Join(parts, ":"), diag.Position{File: path, Line: line, Column: column}
	}
	return "", diag.Position{}
}

func (s Setting) paths(dir string) []string {
	var paths []string
	for _, pattern := range s.files {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are ours, and well formed.
		for _, name := range names {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	whole, _ := filepath.Abs(dir)
	if len(paths) == 0 && s.Above && whole != filepath.Dir(whole) {
		return s.paths(filepath.Join(dir, ".."))
	}
	return paths
}

// Minimum is a dependency or a toolchain, with the versions of it that an SDK needs.
type Minimum struct {
	// Range is as the language's manifests spell it.
	Name, Range string
	// Package is the name of the Pulumi package whose SDK this is, or "".
	Package string
	Setting
	// IsRuntime marks Pulumi's runtime.
	IsRuntime bool
	// Raise is set if the user owns the manifest. It is the command that raises the version there.
	Raise string
}

// Lowest returns the version at which the range starts, or 0.0.0 if it has no lower bound.
func (m Minimum) Lowest() semver.Version { return lowestIn(m.Range) }

var nameSeparators = regexp.MustCompile(`[-_.]+`)

// NormalName is the same for the spellings of a dependency's name that differ only in case and in their separators.
func NormalName(name string) string {
	return strings.ToLower(nameSeparators.ReplaceAllString(name, "-"))
}

// TieMinimums fills in [Minimum.Package], given the name by which a manifest asks for the SDK of a package.
func (s *SDK) TieMinimums(nameOf func(model.Dependency) string) {
	for _, needed := range Dependencies(s.pkg) {
		name := NormalName(nameOf(needed))
		for i := range s.Minimums {
			if NormalName(s.Minimums[i].Name) == name {
				s.Minimums[i].Package = needed.Name
			}
		}
	}
}

// Rise is a minimum that is higher than what a folder's manifest says now.
type Rise struct {
	Name, From, To string
	IsRuntime      bool
	Position       diag.Position
	// Command is [Minimum.Raise], made to work from the current folder.
	Command string
}

// Rises returns the SDK's minimums that are higher than what the manifests in its folder state.
// A minimum that no manifest states is no rise.
func (s *SDK) Rises(dir string) []Rise {
	var rises []Rise
	for _, m := range s.Minimums {
		stated, position := m.Find(dir)
		if stated == "" || lowestIn(stated).GTE(lowestIn(m.Range)) {
			continue
		}
		rise := Rise{
			Name:      m.Name,
			From:      lowestIn(stated).String(),
			To:        lowestIn(m.Range).String(),
			IsRuntime: m.IsRuntime,
			Position:  position,
		}
		if m.Raise != "" {
			rise.Command = "(cd " + shellquote.Join(filepath.Dir(position.File)) + " && " + m.Raise + ")"
		}
		rises = append(rises, rise)
	}
	return rises
}
