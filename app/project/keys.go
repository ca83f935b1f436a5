package project

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// key is one setting. The reader and the JSON Schema both go by these.
type key struct {
	name, about string
	value
	required bool
}

// value is what a setting may hold.
type value struct {
	// schema describes it in JSON Schema, and read checks it and stores it.
	schema object
	read   func(r *reader, name string, node *yaml.Node)
}

type object = map[string]any

// keys returns the settings of a file, each of which is read into p.
func (p *Project) keys() []key {
	keys := []key{
		{"formatVersion", "The version of this format.", value{object{"const": 1}, func(*reader, string, *yaml.Node) {}}, true},
		{name: "schema", about: "The package's schema, or its provider's binary.", value: path(&p.Schema)},
		{name: "package", about: "The name of the package. The stand-in for pulumi applies this file to no other.", value: text(&p.Package)},
		{name: "languages", about: "The languages to write, check and compare.", value: list(&p.Languages, language)},
		{name: "out", about: "The folder that gets a folder for each language.", value: path(&p.Out)},
		{name: "version", about: "The development version, for a schema that has none.", value: version(&p.Version)},
		{name: "overlays", about: "The folder of hand-written files to add, with a folder for each language.", value: path(&p.Overlays)},
		{name: "overlaysInPlace", about: "Hand-written sources in the SDKs' folders, which the SDKs export.", value: list(&p.OverlaysInPlace, path)},
		{name: "logo", about: "The file that becomes the icon of the NuGet package.", value: path(&p.Logo)},
		{name: "runtimes", about: "The oldest Pulumi runtime that each SDK must work with.", value: p.runtimes()},
		{name: "schemaDir", about: "The folder of the packages that the schema refers to, as NAME-VERSION.json.", value: path(&p.SchemaDir)},
		{name: "include", about: "Keep only the resources and functions whose tokens match one of these.", value: list(&p.Include, text)},
		{name: "exclude", about: "Leave out the resources and functions whose tokens match one of these.", value: list(&p.Exclude, text)},
		{name: "fixQuirks", about: "Has no effect: SDKs always send every default, constant and secret.", value: p.fixQuirks()},
		{name: "readme", about: "The file that becomes README.md in a language's SDK.", value: p.readmes()},
		{name: "docs", about: "What gen docs writes.", value: mapping(
			key{name: "out", about: "The folder that gets the pages.", value: path(&p.DocsOut)},
			key{name: "format", about: "The kind of page.", value: choice(&p.DocsFormat, "format", "html", "markdown")},
			key{name: "overview", about: "The file of Markdown for the first page.", value: path(&p.DocsOverview)},
		)},
		{name: "accept", about: "The changes that gen diff counts as compatible.", value: list(&p.Accept, acceptance)},
		{name: "genVersion", about: "The gen that the build uses, as gen version prints it.", value: text(&p.GenVersion)},
		{name: "genArchive", about: "The address or path of that gen's archive. It may have {version}, {os} and {arch}.", value: text(&p.GenArchive)},
		{name: "genRepository", about: "The git address of a clone of sdkgen, to build that gen from.", value: text(&p.GenRepository)},
	}
	for _, option := range languages.Switches() {
		keys = append(keys, p.switchKey(option))
	}
	return keys
}

func (p *Project) switchKey(option plan.Switch) key {
	var isOn bool
	store := func(*reader, *yaml.Node) { p.Switches[option.Key] = isOn }
	return key{name: option.Key, about: naming.Title(option.Help) + ".", value: boolean(&isOn).then(store)}
}

// fixQuirks reads a key that stored files may have. Only false asks for something that gen does not do.
func (p *Project) fixQuirks() value {
	var isFixed bool
	return boolean(&isFixed).then(func(r *reader, node *yaml.Node) {
		if !isFixed {
			p.Warnings = append(p.Warnings, diag.Diagnostic{
				Severity: diag.Warning, Code: "unused-setting", Position: r.locate(node),
				Message: `"fixQuirks" has no effect, as SDKs always send every default, constant and secret; remove it`,
			})
		}
	})
}

func (p *Project) readmes() value {
	var keys []key
	for _, l := range languages.All {
		var file string
		keys = append(keys, key{name: l.Name, about: "The README of the " + l.Title + " SDK.", value: path(&file).then(func(*reader, *yaml.Node) {
			p.Readmes[l.Name] = file
		})})
	}
	return mapping(keys...)
}

func (p *Project) runtimes() value {
	var keys []key
	for _, l := range languages.All {
		var given string
		check := func(r *reader, node *yaml.Node) {
			p.Runtimes[l.Name] = given
			if _, err := languages.ParseRuntimes(map[string]string{l.Name: given}); err != nil {
				r.fail(node, diff.Printable(err.Error()))
			}
		}
		keys = append(keys, key{name: l.Name, about: "The oldest runtime of the " + l.Title + " SDK.", value: text(&given).then(check)})
	}
	return mapping(keys...)
}

func acceptance(to *diff.Acceptance) value {
	ids := make([]string, len(diff.Rules))
	for i, rule := range diff.Rules {
		ids[i] = rule.ID
	}
	return mapping(
		key{"rule", "The ID of a rule.", choice(&to.Rule, "rule", ids...), true},
		key{"token", "The token that the report shows, or * for any.", text(&to.Token), true},
		key{"member", "Only this property or enum member.", text(&to.Member), false},
		key{"reason", "Why the change is accepted. The report shows it.", text(&to.Reason), true},
	).then(func(r *reader, node *yaml.Node) {
		to.Reason = strings.Join(strings.Fields(to.Reason), " ")
		to.Position = r.locate(node)
	})
}

// then adds a step, for a value that was read without a mistake.
func (v value) then(step func(*reader, *yaml.Node)) value {
	return value{v.schema, func(r *reader, name string, node *yaml.Node) {
		before := len(r.problems)
		v.read(r, name, node)
		if len(r.problems) == before {
			step(r, node)
		}
	}}
}

func text(to *string) value {
	return value{object{"type": "string", "minLength": 1}, func(r *reader, name string, node *yaml.Node) {
		*to = strings.TrimSpace(node.Value)
		if node.Kind != yaml.ScalarNode || *to == "" {
			r.fail(node, `"`+name+`" must be text that is not empty`)
		}
	}}
}

func path(to *string) value {
	return text(to).then(func(r *reader, _ *yaml.Node) { *to = r.resolve(*to) })
}

// resolve makes a path from the file's folder into one from the current folder.
func (r *reader) resolve(path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(r.file), path)
}

func version(to *string) value {
	return text(to).then(func(r *reader, node *yaml.Node) {
		if _, err := semver.ParseTolerant(*to); err != nil {
			r.fail(node, quote(*to)+" is not a semantic version such as 1.2.3")
		}
	})
}

func choice(to *string, noun string, choices ...string) value {
	v := text(to).then(func(r *reader, node *yaml.Node) {
		if !slices.Contains(choices, *to) {
			r.failAmong(node, "there is no "+noun+" "+quote(*to), choices)
		}
	})
	return value{object{"enum": choices}, v.read}
}

func language(to *string) value {
	names := append(languages.Names(languages.All), "all")
	for _, l := range languages.All {
		names = append(names, l.Aliases...)
	}
	v := text(to).then(func(r *reader, node *yaml.Node) {
		if _, err := languages.Parse([]string{*to}); err != nil {
			r.fail(node, diff.Printable(err.Error()))
		}
	})
	return value{object{"enum": names}, v.read}
}

func boolean(to *bool) value {
	return value{object{"type": "boolean"}, func(r *reader, name string, node *yaml.Node) {
		if node.Tag != "!!bool" || node.Decode(to) != nil {
			r.fail(node, `"`+name+`" must be true or false`)
		}
	}}
}

func list[T any](to *[]T, item func(*T) value) value {
	return value{object{"type": "array", "items": item(new(T)).schema}, func(r *reader, name string, node *yaml.Node) {
		if node.Kind != yaml.SequenceNode {
			r.fail(node, `"`+name+`" must be a list`)
			return
		}
		*to = make([]T, len(node.Content))
		for i, entry := range node.Content {
			item(&(*to)[i]).read(r, name, followAlias(entry))
		}
	}}
}

func mapping(keys ...key) value {
	properties := object{}
	required := []string{}
	for _, k := range keys {
		k.schema["description"], properties[k.name] = k.about, k.schema
		if k.required {
			required = append(required, k.name)
		}
	}
	schema := object{"type": "object", "additionalProperties": false, "properties": properties}
	if len(required) > 0 {
		schema["required"] = required
	}
	return value{schema, func(r *reader, _ string, node *yaml.Node) { r.mapping(node, keys) }}
}
