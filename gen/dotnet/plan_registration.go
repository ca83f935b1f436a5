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
	return arguments + t.packageRef("")
}

// inputs spells what a new resource sends.
func (t typer) inputs(r *resource) string {
	spec := t.inputsOf(r.of)
	inputs := t.orEmpty(spec.name)
	if r.withConstants != nil {
		inputs = r.withConstants.Name + "(" + inputs + ")"
	}
	return t.withRules(t.rules.Resource(r.of), spec, inputs)
}

// orEmpty spells the parameter "args", or a new instance of its class if it is null.
func (t typer) orEmpty(class *naming.Name) string {
	return "args ?? new " + t.spell(t.refer(class)) + "()"
}

// planRegistration plans the private methods that add what the schema says to a caller's options and arguments.
func (t typer) planRegistration(r *resource) {
	helper := func(name string, result *api.Type, params ...api.Param) *api.Decl {
		name = naming.Free(name, func(name string) bool { return name == r.decl.Name || slices.Contains(t.members, name) })
		return &api.Decl{Kind: api.FunctionDecl, Keyword: static, Name: name, Type: result, Params: params}
	}
	options := optionsType(r.of)
	r.withOptions = helper("WithSchemaOptions", options, api.Param{Name: "options", Type: nullable(options)}, idParam)
	r.options, r.merge = t.planOptions(r.of), t.access(options, "Merge")

	args := t.table.Get(r.of, api.Args)
	for i, p := range r.of.Inputs {
		if p.Const != nil && t.rules == nil {
			r.constants = append(r.constants, "args."+args.Members[i]+" = "+t.constant(p)+";")
		}
	}
	if r.constants != nil {
		r.withConstants = helper("WithConstants", t.refer(args), argsParam(t.refer(args), false))
	}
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
