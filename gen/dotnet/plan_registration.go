package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// noID is what a new resource has for an ID. As in Pulumi's SDKs, it takes the place of one in the caller's options.
const noID = `""`

// register spells the arguments for the base class's constructor.
func (t typer) register(r *resource, inputs, id string) string {
	arguments := quote(r.of.TypeName()) + ", name, " + inputs + ", " + r.withOptions.Name + "(options, " + id + ")"
	if r.of.IsComponent {
		arguments += ", remote: true"
	}
	// The base class of a Kubernetes resource is an overlay, which takes no package.
	if id != noID && t.looksUpByPackage() && !t.options.isKubernetes() {
		return arguments + ", " + t.utility("PackageOfLookup", "options")
	}
	return arguments + t.packageRef("")
}

// looksUpByPackage reports whether a lookup names the plugin as a package. The runtime leaves the download URL out
// of a lookup, but sends that of a package.
func (p *planner) looksUpByPackage() bool {
	return p.pkg.PluginDownloadURL != "" && p.pkg.Parameterization == nil
}

// inputs spells what a new resource sends.
func (t typer) inputs(r *resource) string {
	spec := t.inputsOf(r.of)
	if completion := t.completionOf(spec); completion != "" {
		return "(" + t.orEmpty(spec.name) + ")." + completion + "()"
	}
	return t.orEmpty(spec.name)
}

// orEmpty spells the parameter "args", or a new instance of its class if it is null.
func (t typer) orEmpty(class *naming.Name) string {
	return "args ?? new " + t.spell(t.refer(class)) + "()"
}

// planRegistration plans the private method that adds what the schema says to a caller's options.
func (t typer) planRegistration(r *resource) {
	name := naming.Free("WithSchemaOptions", func(name string) bool {
		return name == r.decl.Name || slices.Contains(t.members, name)
	})
	options := optionsType(r.of)
	params := []api.Param{{Name: "options", Type: nullable(options)}, idParam}
	r.withOptions = &api.Decl{Kind: api.FunctionDecl, Keyword: static, Name: name, Type: options, Params: params}
	r.options = t.planOptions(r.of)
	r.merge = t.access(options, "Merge")
}

// planOptions leaves out the secret outputs of a component, for which the runtime has no option.
func (t typer) planOptions(r *model.Resource) []string {
	options := []string{"Version = " + t.access(t.utilities, "Version")}
	if url := t.pkg.PluginDownloadURL; url != "" {
		options = append(options, "PluginDownloadURL = "+quote(url))
	}
	for _, option := range r.Options() {
		switch {
		case option.Kind == model.Aliases:
			options = append(options, "Aliases = { "+printer.QuoteEach("new "+t.spell(aliasType)+" { Type = ", option.Values, " }")+" }")
		case option.Kind == model.ReplaceOnChanges:
			options = append(options, "ReplaceOnChanges = { "+printer.QuoteAll(option.Values)+" }")
		case !r.IsComponent:
			options = append(options, "AdditionalSecretOutputs = { "+printer.QuoteAll(option.Values)+" }")
		}
	}
	return options
}
