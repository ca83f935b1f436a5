package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// Folder lists the schemas of one package in a folder of NAME-VERSION.json files, newest first.
type Folder []schemaFile

type schemaFile struct {
	path    string
	version semver.Version
}

// ListFolder takes YAML files too, and a "v" before the version. No folder means no files.
func ListFolder(dir, name string) (Folder, error) {
	if dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError("--schema-dir "+dir, err)
	}
	var folder Folder
	for _, entry := range entries {
		rest, isOurs := strings.CutPrefix(entry.Name(), name+"-")
		extension := filepath.Ext(rest)
		version, err := semver.Parse(strings.TrimPrefix(strings.TrimSuffix(rest, extension), "v"))
		if isOurs && err == nil && hasSchemaExtension(rest) {
			folder = append(folder, schemaFile{filepath.Join(dir, entry.Name()), version})
		}
	}
	slices.SortStableFunc(folder, func(a, b schemaFile) int { return b.version.Compare(a.version) })
	return folder, nil
}

func hasSchemaExtension(path string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// Find returns the path of a version, or "". No version means the newest.
func (f Folder) Find(version *semver.Version) string {
	for _, file := range f {
		if version == nil || file.version.Equals(*version) {
			return file.path
		}
	}
	return ""
}

// Others names the files, to follow the folder's name in a message about one that it lacks.
func (f Folder) Others() string {
	if len(f) == 0 {
		return ""
	}
	names := make([]string, len(f))
	for i, file := range f {
		names[i] = filepath.Base(file.path)
	}
	return " (which has " + strings.Join(names, ", ") + ")"
}
