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

// ListFolder lists a package's schemas in dir, which may be "". It also accepts YAML files, and a "v" before a version.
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
		rest, isOfPackage := strings.CutPrefix(entry.Name(), name+"-")
		stem := strings.TrimSuffix(rest, filepath.Ext(rest))
		version, err := semver.Parse(strings.TrimPrefix(stem, "v"))
		if isOfPackage && err == nil && hasSchemaExtension(rest) {
			folder = append(folder, schemaFile{path: filepath.Join(dir, entry.Name()), version: version})
		}
	}
	slices.SortStableFunc(folder, func(a, b schemaFile) int { return b.version.Compare(a.version) })
	return folder, nil
}

func hasSchemaExtension(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".json" || extension == ".yaml" || extension == ".yml"
}

// Find returns the path of a version, or "". If version is nil, it returns the newest.
func (f Folder) Find(version *semver.Version) string {
	for _, file := range f {
		if version == nil || file.version.Equals(*version) {
			return file.path
		}
	}
	return ""
}

// Others lists the files in brackets. It follows the folder's name in a message about a missing version.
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
