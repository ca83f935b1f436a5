package python

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// registration is what the constructor of a resource sends to the engine.
type registration struct {
	// typeName is what the base class takes.
	typeName string
	warns    bool
	// renamed gives the parameter for each property of the Args class that does not have its name.
	renamed  []assignment
	defaults []assignment
	required []assignment
	props    []assignment
	// options are the arguments that the schema adds to a caller's, and superTail those after the options.
	options   []string
	superTail string
	// forgotten are the methods that the runtime would hide behind the value of an input.
	forgotten []string
}

func (t typer) planRegistration(r *resource, inputs []string) {
	r.typeName, r.superTail = r.of.Token, t.packageRef()
	r.warns, r.options = r.of.Deprecation != "" && !t.options.isKubernetes(), schemaOptions(r.of)
	if r.of.IsProvider {
		r.typeName = t.pkg.Name
	} else if r.of.IsComponent {
		r.superTail = ", remote=True" + r.superTail
	}
	for i, p := range r.inputParams() {
		if p.name != inputs[i] {
			r.renamed = append(r.renamed, assignment{inputs[i], printer.Quote(p.name)})
		}
		if p.of.HasDefault() {
			r.defaults = append(r.defaults, assignment{p.name, defaultValue(p.of)})
		}
		if p.of.Required {
			r.required = append(r.required, assignment{p.name, p.name})
		}
		r.props = append(r.props, assignment{inputs[i], inputValue(p, r.of.IsProvider)})
	}
	r.props = r.withOutputs(r.props)
}

func inputValue(p param, ofProvider bool) string {
	value := p.name
	if p.of.Const != nil {
		value = literal(p.of.Const)
	}
	if p.of.Secret {
		value = "_utilities.secret(" + value + ")"
	}
	// Unlike the other languages, Python sends a union of a string and an enum as JSON too.
	if ofProvider && p.of.Type.Primitive() != model.KindString {
		return "_utilities.to_json(" + value + ")"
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
		if !given[output.name] {
			props = append(props, assignment{output.name, "None"})
		}
	}
	return props
}

func (r *resource) planForgotten(methods []string) {
	sent := r.props
	if r.lookup != nil {
		sent, methods = slices.Concat(sent, r.lookup.props), append(methods, "get", r.lookup.exists.name)
	}
	for _, prop := range sent {
		isInherited := resourceMethods[prop.name] || r.of.IsComponent && componentMethods[prop.name]
		if (isInherited || slices.Contains(methods, prop.name)) && !slices.Contains(r.forgotten, prop.name) {
			r.forgotten = append(r.forgotten, prop.name)
		}
	}
}

func schemaOptions(r *model.Resource) []string {
	var aliases, options []string
	for _, token := range r.Aliases {
		aliases = append(aliases, "pulumi.Alias(type_="+printer.Quote(token)+")")
	}
	for _, option := range []assignment{
		{"aliases", strings.Join(aliases, ", ")},
		{"additional_secret_outputs", printer.QuoteAll(r.SecretOutputs())},
		{"replace_on_changes", printer.QuoteAll(r.ReplacePaths)},
	} {
		if option.value != "" {
			options = append(options, option.name+"=["+option.value+"]")
		}
	}
	return options
}
