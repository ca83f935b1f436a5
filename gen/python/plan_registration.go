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
	renamed  []assignment
	defaults []assignment
	required []assignment
	props    []assignment
	rules    printer.Around
	// options are the arguments that the schema adds to a caller's, and superTail those after the options.
	options   []string
	superTail string
	// hiddenMethods are those that the runtime would hide behind the value of an input.
	hiddenMethods []string
}

func (t typer) planRegistration(r *resource) {
	r.warns, r.options, r.superTail = r.of.Deprecation != "" && !t.options.isKubernetes(), schemaOptions(r.of), t.packageRef()
	if r.of.IsComponent {
		r.superTail = ", remote=True" + r.superTail
	}
	fields, params := t.table.Get(r.of, api.Args).Members, t.table.Get(r.of, api.Constructor).Members
	for i, input := range r.of.Inputs {
		if params[i] != fields[i] {
			r.renamed = append(r.renamed, assignment{fields[i], printer.Quote(params[i])})
		}
		if input.Required {
			r.required = append(r.required, assignment{params[i], params[i]})
		}
		r.props = append(r.props, assignment{fields[i], t.planInput(r, input, params[i])})
	}
	r.props, r.rules = r.withOutputs(r.props), applyTypedRules(t.rules.Resource(r.of))
	if r.lookup != nil {
		r.lookup.props = r.withOutputs(r.lookup.props)
	}
	r.findHiddenMethods()
}

// planInput returns the value to send for an input. A default is filled in before that, by a statement.
func (t typer) planInput(r *resource, input *model.Property, param string) string {
	value, steps := param, r.of.Steps(input)
	// Pulumi's Python SDKs, unlike its others, send a union of a string and an enum as JSON too.
	if r.of.IsProvider && input.Type.Kind == model.KindUnion && input.Type.IsStringLike() {
		steps = append(steps, model.EncodeJSON)
	}
	if t.rules != nil {
		// The table does all but that the check of a required input has to see its default.
		steps = slices.DeleteFunc(steps, func(step model.Step) bool { return step != model.FillDefault || !input.Required })
	}
	for _, step := range steps {
		switch step {
		case model.SetConstant:
			value = literal(input.Const)
		case model.FillNested: // the object's own class does that
		case model.FillDefault:
			r.defaults = append(r.defaults, assignment{param, t.defaultValue(input)})
		case model.MarkSecret:
			value = "_utilities.secret(" + value + ")"
		case model.EncodeJSON:
			value = "_utilities.to_json(" + value + ")"
		}
	}
	return value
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
	sent, methods := r.props, naming.Set{}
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
