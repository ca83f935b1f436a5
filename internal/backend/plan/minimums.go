package plan

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Setting is where the manifests in an SDK's folder state a version. They may be from any generator, or a user's own.
type Setting struct {
	// files are patterns of paths. The first group of pattern is the value.
	files   []string
	pattern string
	// Above is set if the file may also be in a folder above, of which the nearest counts.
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
		content, _ := os.ReadFile(path) // what cannot be read says nothing
		if at := regexp.MustCompile(s.pattern).FindSubmatchIndex(content); at != nil {
			before := string(content[:at[2]])
			position := diag.Position{File: path, Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndexByte(before, '\n')}
			// A value in several parts, such as Maven's group and artifact, has colons between them.
			var parts []string
			for group := range slices.Chunk(at[2:], 2) {
				parts = append(parts, string(content[group[0]:group[1]]))
			}
			return strings.Join(parts, ":"), position
		}
	}
	return "", diag.Position{}
}

func (s Setting) paths(dir string) []string {
	var paths []string
	for _, pattern := range s.files {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are ours, and well formed
		for _, name := range names {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	if whole, _ := filepath.Abs(dir); len(paths) == 0 && s.Above && whole != filepath.Dir(whole) {
		return s.paths(filepath.Join(dir, ".."))
	}
	return paths
}

// Minimum is something of which an SDK needs some version or a later one.
type Minimum struct {
	// Range is as the language's manifests spell it.
	Name, Range string
	Setting
	// IsRuntime marks Pulumi's runtime.
	IsRuntime bool
	// Raise is set if the manifest is the user's own. It is the command that mends that, in its folder.
	Raise string
}

// Rise is a minimum that is higher than what a folder's manifest says now.
type Rise struct {
	Name, From, To string
	IsRuntime      bool
	Position       diag.Position
	// Command is [Minimum.Raise], from the current folder.
	Command string
}

// Rises compares the SDK's minimums with the manifests in its folder.
func (s *SDK) Rises(dir string) []Rise {
	var rises []Rise
	for _, m := range s.Minimums {
		stated, position := m.Find(dir)
		if stated == "" || lowestIn(stated).GTE(lowestIn(m.Range)) {
			continue
		}
		rise := Rise{Name: m.Name, From: lowestIn(stated).String(), To: lowestIn(m.Range).String(), Position: position}
		rise.IsRuntime = m.IsRuntime
		if m.Raise != "" {
			rise.Command = "(cd " + shellquote.Join(filepath.Dir(position.File)) + " && " + m.Raise + ")"
		}
		rises = append(rises, rise)
	}
	return rises
}
