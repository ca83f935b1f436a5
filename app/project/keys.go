package project

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// key is one setting. The reader and the JSON Schema are both made from the keys, so they cannot disagree.
type key struct {
	name, about string
	value
	required bool
}

func optional(name string, holds value, about string) key {
	return key{name: name, about: about, value: holds}
}

func required(name string, holds value, about string) key {
	return key{name: name, about: about, value: holds, required: true}
}

// keys returns the settings of a file, each of which is read into p.
func (p *Project) keys() []key {
	// The reader checks the version itself, before any other key.
	anyVersion := value{schema: object{"const": 1}, read: func(*reader, string, *yaml.Node) {}}
	keys := []key{
		required("formatVersion", anyVersion, "The version of this format."),
		optional("schema", path(&p.Schema), "The package's schema, or its provider's binary."),
		optional("package", text(&p.Package),
			"The name of the package. The stand-in for pulumi applies this file to no other."),
		optional("languages", list(&p.Languages, language), "The languages to write, check and compare."),
		optional("out", path(&p.Out), "The folder that gets a folder for each language."),
		optional("version", version(&p.Version), "The development version, for a schema that has none."),
		optional("overlays", path(&p.Overlays),
			"The folder of hand-written files to add, with a folder for each language."),
		optional("overlaysInPlace", list(&p.OverlaysInPlace, path),
			"Hand-written sources in the SDKs' folders, which the SDKs export."),
		optional("logo", path(&p.Logo), "The file that becomes the icon of the NuGet package."),
		optional("runtimes", p.runtimes(), "The oldest Pulumi runtime that each SDK must work with."),
		optional("schemaDir", path(&p.SchemaDir),
			"The folder of the packages that the schema refers to, as NAME-VERSION.json."),
		optional("include", list(&p.Include, text),
			"Keep only the resources and functions whose tokens match one of these."),
		optional("exclude", list(&p.Exclude, text),
			"Leave out the resources and functions whose tokens match one of these."),
		optional("fixQuirks", p.fixQuirks(), "Has no effect: SDKs always send every default, constant and secret."),
		optional("readme", p.readmes(), "The file that becomes README.md in a language's SDK."),
		optional("docs", mapping(
			optional("out", path(&p.DocsOut), "The folder that gets the pages."),
			optional("format", choice(&p.DocsFormat, "format", "html", "markdown"), "The kind of page."),
			optional("overview", path(&p.DocsOverview), "The file of Markdown for the first page."),
		), "What gen docs writes."),
		optional("accept", list(&p.Accept, acceptance), "The changes that gen diff counts as compatible."),
		optional("genVersion", text(&p.GenVersion), "The gen that the build uses, as gen version prints it."),
		optional("genArchive", text(&p.GenArchive),
			"The address or path of that gen's archive. It may have {version}, {os} and {arch}."),
		optional("genRepository", text(&p.GenRepository),
			"The git address of a clone of sdkgen, to build that gen from."),
	}
	for _, option := range languages.Switches() {
		keys = append(keys, p.switchKey(option))
	}
	return keys
}

func (p *Project) switchKey(option plan.Switch) key {
	var isOn bool
	store := func(*reader, *yaml.Node) { p.Switches[option.Key] = isOn }
	return optional(option.Key, boolean(&isOn).then(store), naming.Title(option.Help)+".")
}

// fixQuirks reads a key that stored files may have. Only false asks for something that gen does not do.
func (p *Project) fixQuirks() value {
	var isFixed bool
	return boolean(&isFixed).then(func(r *reader, node *yaml.Node) {
		const message = `"fixQuirks" has no effect, as SDKs always send every default, constant and secret; remove it`
		if !isFixed {
			p.Warnings = append(p.Warnings, diag.Diagnostic{
				Severity: diag.Warning,
				Code:     "unused-setting",
				Position: r.locate(node),
				Message:  message,
			})
		}
	})
}

func (p *Project) readmes() value {
	var keys []key
	for _, l := range languages.All {
		var file string
		store := func(*reader, *yaml.Node) { p.Readmes[l.Name] = file }
		keys = append(keys, optional(l.Name, path(&file).then(store), "The README of the "+l.Title+" SDK."))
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
		keys = append(keys, optional(l.Name, text(&given).then(check), "The oldest runtime of the "+l.Title+" SDK."))
	}
	return mapping(keys...)
}

func acceptance(to *diff.Acceptance) value {
	ids := make([]string, len(diff.Rules))
	for i, rule := range diff.Rules {
		ids[i] = rule.ID
	}
	return mapping(
		required("rule", choice(&to.Rule, "rule", ids...), "The ID of a rule."),
		required("token", text(&to.Token), "The token that the report shows, or * for any."),
		optional("member", text(&to.Member), "Only this property or enum member."),
		required("reason", text(&to.Reason), "Why the change is accepted. The report shows it."),
	).then(func(r *reader, node *yaml.Node) {
		to.Reason = strings.Join(strings.Fields(to.Reason), " ")
		to.Position = r.locate(node)
	})
}
