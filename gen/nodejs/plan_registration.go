package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planRegistration plans what the constructor sends to the engine.
func (t typer) planRegistration(r *resource) {
	for _, input := range r.of.Inputs {
		if input.Required {
			r.required = append(r.required, input.Name)
		}
		r.created = append(r.created, assignment{input.Name, t.inputValue(input, r.of.IsProvider)})
	}
	for _, output := range r.of.Outputs {
		r.awaited = append(r.awaited, assignment{output.Name, "undefined"})
	}
	if r.of.State != nil {
		for _, known := range r.of.State.Properties {
			r.found = append(r.found, assignment{known.Name, propertyOf("state?", known.Name)})
		}
	}
	r.superTail = "utilities.options(opts" + schemaOptions(r.of) + ")"
	if r.of.IsComponent {
		r.superTail += ", /* remote */ true" + r.packageRef
	} else if r.packageRef != "" {
		r.superTail += ", /* dependency */ false" + r.packageRef
	}
}

func (t typer) inputValue(input *model.Property, ofProvider bool) string {
	if input.Const != nil {
		return printer.Literal(input.Const)
	}
	value := propertyOf("args?", input.Name)
	if input.Secret {
		value = "utilities.secret(" + value + ")"
	}
	value = t.withDefaults(input, inputShape, value)
	if ofProvider && !input.Type.IsStringLike() {
		return "utilities.json(" + value + ")"
	}
	return value
}

// schemaOptions returns the options that the schema adds to a caller's, as a further argument.
func schemaOptions(r *model.Resource) string {
	var aliases, options []string
	for _, token := range r.Aliases {
		aliases = append(aliases, "{ type: "+printer.Quote(token)+" }")
	}
	for _, option := range []assignment{
		{"aliases", strings.Join(aliases, ", ")},
		{"additionalSecretOutputs", printer.QuoteAll(r.SecretOutputs())},
		{"replaceOnChanges", printer.QuoteAll(r.ReplacePaths)},
	} {
		if option.value != "" {
			options = append(options, option.name+": ["+option.value+"]")
		}
	}
	if len(options) == 0 {
		return ""
	}
	return ", { " + strings.Join(options, ", ") + " }"
}
