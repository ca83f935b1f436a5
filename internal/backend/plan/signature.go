package plan

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Ownership tells a generator's files from a person's files in an SDK's folder.
// Most generated files start with a notice, and this covers the rest.
type Ownership struct {
	Signatures []Signature
	// Additions has the names of the generated files that people add lines to, each with a test for such lines.
	Additions map[string]func(content string) bool
	// Built are the names of the folders that installing or building an SDK leaves. With a "/" before
	// it, a name counts only at the top.
	Built []string
}

// Signature recognises a generator's file that has no notice, so that it is not taken for a person's.
type Signature struct {
	// Name is a glob for the file's name. With a "/" before it, it counts only at the top of the SDK.
	Name    string
	Matches func(content string) bool
	// PulumiOnly marks a file that lacks a notice only when Pulumi's generator wrote it.
	// Such a file counts as generated only in a folder that has that generator's sources.
	PulumiOnly bool
}

// Several languages share these signatures.
var (
	// PluginSignature recognises pulumi-plugin.json.
	PluginSignature = Signature{Name: "pulumi-plugin.json", Matches: IsPlugin}
	// VersionSignature recognises a version.txt, whether a generator or a provider's build wrote it.
	VersionSignature = Signature{Name: "version.txt", Matches: versionText.MatchString}
	// GitAttributesSignature recognises Pulumi's .gitattributes.
	GitAttributesSignature = Signature{
		Name:       "/.gitattributes",
		Matches:    HasWords("* linguist-generated"),
		PulumiOnly: true,
	}
)

var versionText = regexp.MustCompile(`^\s*(v?\d+\.\d+\S*|\$\{project\.version\})?\s*$`)

// GitIgnoreSignature recognises Pulumi's .gitignore, given the patterns in it.
func GitIgnoreSignature(patterns string) Signature {
	return Signature{Name: "/.gitignore", Matches: HasWords(patterns), PulumiOnly: true}
}

// RulesSignature recognises the table of input rules, for a language that ships it as JSON.
func RulesSignature(name string) Signature {
	return Signature{Name: name, Matches: func(content string) bool {
		var table map[string]struct{ Fields []any }
		if json.Unmarshal([]byte(content), &table) != nil {
			return false
		}
		for _, entry := range table {
			if entry.Fields == nil {
				return false
			}
		}
		return true
	}}
}

// HasWords returns a test for content that is the given text, apart from white space.
func HasWords(text string) func(content string) bool {
	return func(content string) bool { return slices.Equal(strings.Fields(content), strings.Fields(text)) }
}

// HasAll returns a test for content that has each of the parts.
func HasAll(parts ...string) func(content string) bool {
	return func(content string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(content, part) })
	}
}

// IsPlugin reports whether some JSON describes a plugin and holds nothing else.
func IsPlugin(content string) bool {
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields()
	var plugin Plugin
	return decoder.Decode(&plugin) == nil && plugin.Resource
}

// PluginFiles are the names of the files in which SDKs describe their plugin.
var PluginFiles = []string{PluginSignature.Name, "plugin.json", "package.json"}

// PackageIn returns the name of the package that one of the [PluginFiles] is for, or "".
func PackageIn(content []byte) string {
	var file struct {
		Plugin
		Nested *Plugin `json:"pulumi"`
	}
	if json.NewDecoder(bytes.NewReader(content)).Decode(&file) != nil {
		return ""
	}
	plugin := file.Plugin
	if file.Nested != nil {
		plugin = *file.Nested
	}
	switch {
	case !plugin.Resource:
		return ""
	case plugin.Parameterization != nil:
		return plugin.Parameterization.Name
	case plugin.Extension != nil:
		return plugin.Extension.Name
	default:
		return plugin.Name
	}
}
