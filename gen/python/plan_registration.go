package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// registration is what the constructor of a resource sends to the engine.
type registration struct {
	warns bool
	// renamed gives the parameter for each property of the Args class that does not have its name.
	renamed []assignment
	// required are checked once they have their defaults.
	required valueDict
	props    []assignment
	rules    printer.Around
	// options are the arguments that the schema adds to a caller's, and superTail those after the options.
	options   []string
	superTail string
	// hiddenMethods are those that the runtime would hide behind the value of an input.
	hiddenMethods []string
}

func (t typer) planRegistration(r *resource) {
	r.warns = r.of.Deprecation != "" && !t.options.isKubernetes()
	r.options = schemaOptions(r.of)
	r.superTail = t.packageRef()
	if r.of.IsComponent {
		r.superTail = ", remote=True" + r.superTail
	}
	fields := t.table.Get(r.of, api.Args).Members
	params := t.table.Get(r.of, api.Constructor).Members
	for i, input := range r.of.Inputs {
		if params[i] != fields[i] {
			r.renamed = append(r.renamed, assignment{fields[i], printer.Quote(params[i])})
		}
		switch {
		case input.Required && input.HasDefault():
			r.required.add(input, fields[i], params[i]) // The table knows an input by the name of its field.
		case input.Required:
			r.required.add(input, params[i], params[i])
		}
		r.props = append(r.props, assignment{fields[i], params[i]})
	}
	r.required.useDefaults(t.rules.Resource(r.of))
	r.props = r.withOutputs(r.props)
	r.rules = applyTypedRules(t.rules.Resource(r.of))
	if r.lookup != nil {
		r.lookup.props = r.withOutputs(r.lookup.props)
	}
	r.findHiddenMethods()
}

// withOutputs adds the outputs: the runtime resolves only the properties that it is told of.
func (r *resource) withOutputs(props []assignment) []assignment {
	given := make(naming.Set, len(props))
	for _, prop := range props {
		given[prop.name] = true
	}
	for _, output := range r.outputs {
		if !given[output.Name] {
			props = append(props, assignment{output.Name, "None"})
		}
	}
	return props
}

func (r *resource) findHiddenMethods() {
	sent := r.props
	methods := naming.Set{}
	for _, member := range r.class.Members {
		if member.Kind == api.FunctionDecl {
			methods[member.Name] = true
		}
	}
	if r.lookup != nil {
		sent = slices.Concat(sent, r.lookup.props)
	}
	for _, prop := range sent {
		isMethod := methods[prop.name] || resourceMethods[prop.name] || r.of.IsComponent && componentMethods[prop.name]
		if isMethod && !slices.Contains(r.hiddenMethods, prop.name) {
			r.hiddenMethods = append(r.hiddenMethods, prop.name)
		}
	}
}

var optionNames = map[model.OptionKind]string{
	model.Aliases: "aliases", model.SecretOutputs: "additional_secret_outputs", model.ReplaceOnChanges: "replace_on_changes",
}

func schemaOptions(r *model.Resource) []string {
	var options []string
	for _, option := range r.Options() {
		values := printer.QuoteAll(option.Values)
		if option.Kind == model.Aliases {
			values = printer.QuoteEach("pulumi.Alias(type_=", option.Values, ")")
		}
		options = append(options, optionNames[option.Kind]+"=["+values+"]")
	}
	return options
}
