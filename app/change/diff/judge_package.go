package diff

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgePackage() {
	e := &j.pkg.element
	before := j.before
	after := j.after
	j.judgePackageNames()
	j.judgeOptions()
	j.judgePlugin()
	j.judgeDependencies()
	j.judgeMinimums()
	if j.readsDifferently(before.Description, after.Description) {
		j.report(DescriptionChanged, e, "description", "has a new description").at("/description")
	}
	for _, field := range []struct{ name, before, after string }{
		{"displayName", before.DisplayName, after.DisplayName},
		{"keywords", strings.Join(before.Keywords, ", "), strings.Join(after.Keywords, ", ")},
		{"homepage", before.Homepage, after.Homepage},
		{"repository", before.Repository, after.Repository},
		{"license", before.License, after.License},
		{"attribution", before.Attribution, after.Attribution},
		{"publisher", before.Publisher, after.Publisher},
	} {
		if field.before != field.after {
			text := describeChange(field.name, field.before, field.after)
			j.report(metadataChanged, e, field.name, text).at("/" + field.name)
		}
	}
}

func (j *judge) judgePackageNames() {
	e := &j.pkg.element
	renamed := filter(j.paired(e), func(pair *symbolPair) bool { return pair.is(api.PackageDecl) && pair.differs() })
	if j.before.Name != j.after.Name {
		rule := packageRenamed
		if len(renamed) == 0 {
			rule = pluginChanged
		}
		text := describeChange("name", j.before.Name, j.after.Name) + ", and with it its plugin and every token"
		j.report(rule, e, "name", text).at("/name").show(renamed)
		return
	}
	if len(renamed) == 0 {
		return
	}
	// The distribution comes first, and the import name, which programs spell, last.
	shown := renamed[len(renamed)-1]
	noun := "import name"
	if shown.role == api.Distribution || renamed[0].before.Name == shown.before.Name && len(renamed) > 1 {
		noun = "name"
	}
	text := j.describeNewName(noun, shown)
	f := j.report(packageRenamed, e, "name in "+j.language.Name, text).show(renamed)
	for _, option := range j.changedOptions() {
		if j.language.Options[option] == plan.NamesPackage {
			f.at(j.optionPointer(option))
		}
	}
}

func (j *judge) optionPointer(option string) string {
	return diag.Pointer("/language", j.language.OptionsKey(), option)
}

// changedOptions returns the names of the package's options for this language that differ.
func (j *judge) changedOptions() []string {
	before := optionsOf(j.before, j.language.OptionsKey())
	after := optionsOf(j.after, j.language.OptionsKey())
	all := maps.Clone(before)
	maps.Copy(all, after)
	return slices.DeleteFunc(
		slices.Sorted(maps.Keys(all)),
		func(name string) bool { return before[name] == after[name] },
	)
}

// optionsOf returns a package's options for a language as canonical JSON, without those that have their zero value.
func optionsOf(pkg *model.Package, language string) map[string]string {
	var given map[string]json.RawMessage
	_ = json.Unmarshal(pkg.Language[language], &given) // Planning has refused whatever is not an object.
	options := map[string]string{}
	for name, raw := range given {
		value := canonical(raw)
		if !slices.Contains([]string{"null", "false", `""`, "{}", "[]"}, value) {
			options[name] = value
		}
	}
	return options
}

func (j *judge) judgeOptions() {
	e := &j.pkg.element
	isRenamed := slices.ContainsFunc(j.findings, func(f *finding) bool { return f.rule == packageRenamed })
	var shaping []string
	for _, option := range j.changedOptions() {
		rule := optionChanged
		switch effect := j.language.Options[option]; {
		case effect == plan.ShapesAPI:
			shaping = append(shaping, option)
			continue
		case effect == plan.NamesPackage && isRenamed:
			continue
		case effect == plan.Behavior:
			rule = optionChangesBehavior
		case effect == plan.Documents:
			rule = DescriptionChanged
		}
		j.report(rule, e, "option "+option, "changed its option "+Quote(option)).at(j.optionPointer(option))
	}
	if len(shaping) == 0 {
		return
	}

	quoted := make([]string, len(shaping))
	for i, option := range shaping {
		quoted[i] = Quote(option)
	}
	text := "changed its option " + quoted[0]
	if len(quoted) > 1 {
		text = "changed its options " + english.List(quoted)
	}
	// This stays compatible unless reportBreak finds symbols that the options broke.
	j.optionFinding = j.report(optionChanged, e, text, text).at(j.optionPointer(shaping[0]))
	for _, option := range shaping {
		j.standsForOption[option] = []*finding{j.optionFinding}
	}
}

func (j *judge) judgePlugin() {
	e := &j.pkg.element
	if j.before.PluginDownloadURL != j.after.PluginDownloadURL {
		text := describeChange("plugin download URL", j.before.PluginDownloadURL, j.after.PluginDownloadURL)
		j.report(pluginChanged, e, "server", text).at("/pluginDownloadURL")
	}
	// A parameterized package always has supportPack, so that changes only along with the parameterization.
	isParameterized := j.before.Parameterization != nil || j.after.Parameterization != nil
	if j.before.SupportPack != j.after.SupportPack && !isParameterized {
		j.report(optionChanged, e, "supportPack", "changed `meta.supportPack`").at("/meta/supportPack")
	}
	before := orEmpty(j.before.Parameterization)
	after := orEmpty(j.after.Parameterization)
	rule := dependencyChanged
	var text string
	switch {
	case before.BaseName != after.BaseName:
		rule = pluginChanged
		text = describeChange("base plugin", before.BaseName, after.BaseName)
	case before.Extension != after.Extension:
		rule = pluginChanged
		text = "changed whether it extends its base plugin or replaces it"
	case before.BaseVersion != after.BaseVersion:
		rule = ruleForVersions(before.BaseVersion, after.BaseVersion)
		text = describeChange("base version", before.BaseVersion, after.BaseVersion)
	case !bytes.Equal(before.Parameter, after.Parameter):
		text = "changed the parameter of its base plugin"
	default:
		return
	}
	f := j.report(rule, e, "parameterization", text).at("/parameterization")
	if after.Extension {
		f.at("/extensionParameterization")
	}
}
