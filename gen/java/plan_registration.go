package java

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// optionsHelper is the private method of a resource that adds the schema's options to a program's.
const optionsHelper = "withSchemaOptions"

// register spells the call of the base class's constructor.
func (t typer) register(r *model.Resource, inputs, id string) string {
	// The flag means "remote" to a component, and "dependency" to any other.
	return "super(" + quote(r.TypeName()) + ", name,\n" + continued + inputs + ",\n" + continued +
		optionsHelper + "(options, " + id + "), " + strconv.FormatBool(r.IsComponent) + t.packageRef() + ")"
}

// continued indents the further lines of a statement.
const continued = "        "

// inputs spells what a new resource sends.
func (t typer) inputs(r *model.Resource, args *api.Type) string {
	inputs := t.spell(objectsType) + ".requireNonNullElse(args, " + t.spell(args) + ".Empty)"
	return t.utility("isReference", "options") + " ? null : " + t.withRules(t.rules.Resource(r), inputs)
}

func (t typer) planOptions(r *resource) {
	r.options = []string{".version(" + t.utility("getVersion") + ")"}
	if url := t.pkg.PluginDownloadURL; url != "" {
		r.options = append(r.options, ".pluginDownloadURL("+quote(url)+")")
	}
	for _, option := range r.of.Options() {
		switch values := t.stringArguments(option.Values); {
		case option.Kind == model.Aliases:
			r.options = append(r.options, ".aliases("+t.utility("aliases", values)+")")
		case option.Kind == model.ReplaceOnChanges:
			r.options = append(r.options, ".replaceOnChanges("+values+")")
		case !r.of.IsComponent:
			r.options = append(r.options, ".additionalSecretOutputs("+values+")")
		}
	}
}
