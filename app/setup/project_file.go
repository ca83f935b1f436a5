package setup

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/project"
)

const projectHeader = "# What gen generates here. Paths lead from this file, and flags win over it.\n" +
	"# `gen project --json-schema` prints a JSON Schema of it, for completion in an editor.\n" +
	"formatVersion: 1\n"

// setting is one key of the project file, spelled. Its value is "" if it is not set.
type setting struct{ key, value, comment string }

// settingsOf spells the keys that gen init looks after.
func settingsOf(p *project.Project) []setting {
	return []setting{
		{key: "schema", value: spellPath(p.Schema)},
		{key: "package", value: spellText(p.Package)},
		{key: "languages", value: spellList(p.Languages)},
		{key: "out", value: spellPath(p.Out)},
		{"version", spellText(p.Version),
			"The development version. A release's own, in the schema or in --version, wins over it."},
		{"schemaDir", spellPath(p.SchemaDir), "The packages that the schema refers to, as NAME-VERSION.json."},
		{"overlays", spellPath(p.Overlays), "Hand-written files, with a folder for each language."},
		{"overlaysInPlace", spellPaths(p.OverlaysInPlace),
			"The hand-written sources that the provider lists in DestFiles."},
		{"logo", spellPath(p.Logo), "The icon of the NuGet package."},
		{"runtimes", spellMapping(p.Runtimes),
			"The oldest Pulumi runtimes that the SDKs work with. What needs a later one is left out."},
		{"genVersion", spellText(p.GenVersion), "The gen that make uses. To move to another, run its gen init."},
		{"genArchive", spellText(p.GenArchive), "Where make gets that gen, if it is not on PATH."},
		{"genRepository", spellText(p.GenRepository),
			"The clone of sdkgen from which make builds that gen, if it is not on PATH."},
	}
}

// projectEdit writes the settings that differ from the stored ones, and leaves every other line as it is.
func projectEdit(stored, wanted *project.Project) edit {
	text := projectHeader
	if stored.File != "" {
		text = inPlainLines(readText(stored.File))
	}
	usesCRLF := strings.Contains(text, "\r\n")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	before := settingsOf(stored)
	for i, s := range settingsOf(wanted) {
		if s.value != before[i].value {
			text = withSetting(text, s)
		}
	}
	if usesCRLF {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return edit{path: wanted.File, content: text}
}

// rootOf returns the top mapping of a valid project file. Empty documents may come before it.
func rootOf(text string) *yaml.Node {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return &yaml.Node{Kind: yaml.MappingNode}
		}
		if len(document.Content) > 0 && document.Content[0].Kind == yaml.MappingNode {
			return document.Content[0]
		}
	}
}

// otherLineBreak matches the line breaks that YAML has, and the stand-in's sed lacks.
var otherLineBreak = regexp.MustCompile(`\r[^\n]|[\x{85}\x{2028}\x{2029}]`)

// inPlainLines rewrites a project file so that each key starts a line of UTF-8, which is not so in JSON.
// The stand-in is a shell script, and reads the file by lines.
func inPlainLines(text string) string {
	root := rootOf(text)
	keysStartLines := root.Style&yaml.FlowStyle == 0 && root.Column == 1
	if keysStartLines && utf8.ValidString(text) && !otherLineBreak.MatchString(text) {
		return text
	}
	root.Style = 0
	for pair := range slices.Chunk(root.Content, 2) {
		pair[0].Style = 0
	}
	encoded, _ := yaml.Marshal(root) // What was just decoded can be encoded.
	return string(encoded)
}

// withSetting replaces the lines of a key, or else adds them after those of the last key.
func withSetting(text string, s setting) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	added := []string{s.key + ":" + s.value}
	var end int
	for pair := range slices.Chunk(rootOf(text).Content, 2) {
		start := pair[0].Line - 1
		end = endOfKey(lines, start)
		if pair[0].Value == s.key {
			return strings.Join(slices.Replace(lines, start, end, added...), "\n") + "\n"
		}
	}
	if s.comment != "" {
		added = append([]string{"", "# " + s.comment}, added...)
	}
	return strings.Join(slices.Insert(lines, end, added...), "\n") + "\n"
}

// endOfKey returns the index after the last line of the value whose key is at start.
func endOfKey(lines []string, start int) int {
	end := start + 1
	for i := end; i < len(lines); i++ {
		line := lines[i]
		switch {
		case strings.TrimSpace(line) == "" || line[0] == '#':
		case line[0] == ' ' || line[0] == ']' || line[0] == '}' || line == "-" || strings.HasPrefix(line, "- "):
			end = i + 1
		default:
			return end
		}
	}
	return end
}

// The functions below spell a value as it follows the colon of its key.

func spellPath(path string) string { return spellText(filepath.ToSlash(path)) }

// spellText quotes a string if YAML would read it as anything else.
func spellText(text string) string {
	if text == "" {
		return ""
	}
	encoded, _ := yaml.Marshal(text) // A string always encodes.
	if string(encoded) == text+"\n" {
		return " " + text
	}
	return " " + strconv.Quote(text)
}

func spellList(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return " [" + strings.Join(names, ", ") + "]"
}

func spellPaths(paths []string) string {
	var text strings.Builder
	for _, path := range paths {
		text.WriteString("\n  -" + spellPath(path))
	}
	return text.String()
}

func spellMapping(values map[string]string) string {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text.WriteString("\n  " + key + ":" + spellText(values[key]))
	}
	return text.String()
}
