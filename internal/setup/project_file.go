package setup

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// ProjectFile returns the text of the project file.
func (r *Repository) ProjectFile() string {
	return "# What gen generates here. Paths lead from this file, and flags win over it.\n" +
		"# `gen project --json-schema` prints a JSON Schema of it, for completion in an editor.\n" +
		"formatVersion: 1\n" + r.settings()
}

func (r *Repository) settings() string {
	var text strings.Builder
	add := func(comment string, lines ...string) {
		if comment != "" {
			text.WriteString("\n# " + comment + "\n")
		}
		text.WriteString(strings.Join(lines, "\n") + "\n")
	}
	add("", "schema: "+yamlPath(r.Schema), "languages: ["+strings.Join(r.Languages, ", ")+"]", "out: "+yamlPath(r.Out))
	if r.Version != "" {
		add("The version that the committed SDKs carry. A release gives its own with --version.", "version: "+yamlText(r.Version))
	}
	if r.SchemaDir != "" {
		add("The packages that the schema refers to, as NAME-VERSION.json.", "schemaDir: "+yamlPath(r.SchemaDir))
	}
	if r.Overlays != "" {
		add("Hand-written files, with a folder for each language.", "overlays: "+yamlPath(r.Overlays))
	}
	if len(r.Readmes) > 0 {
		lines := []string{"readme:"}
		for _, language := range slices.Sorted(maps.Keys(r.Readmes)) {
			lines = append(lines, "  "+language+": "+yamlPath(r.Readmes[language]))
		}
		add("The file that becomes an SDK's README.md.", lines...)
	}
	add("What gen docs writes: html or markdown.", "docs:", "  out: "+yamlPath(r.DocsOut), "  format: html")
	return text.String()
}

func yamlPath(path string) string { return yamlText(filepath.ToSlash(path)) }

// yamlText quotes a string if YAML would read it as anything else.
func yamlText(text string) string {
	if encoded, _ := yaml.Marshal(text); string(encoded) == text+"\n" { // a string always encodes
		return text
	}
	return strconv.Quote(text)
}
