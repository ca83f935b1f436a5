package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var optionFunctions = map[model.OptionKind]string{
	model.Aliases:          "internal.TypeAliases",
	model.SecretOutputs:    "pulumi.AdditionalSecretOutputs",
	model.ReplaceOnChanges: "pulumi.ReplaceOnChanges",
}

// planRegistration plans what the constructor checks, and what it and the lookups send to the engine.
func (t typer) planRegistration(r *resource) {
	for _, f := range r.args.fields {
		f.Checked = f.of.Required && !f.of.HasDefault() && (f.wrapped || isNilable(f.Type))
	}
	if r.needsArgs {
		t.file.need(importErrors)
	}
	r.sentArgs = "internal.Copy(args)"
	if r.args.hasRules() {
		r.sentArgs = withRules("Inputs", r.args.rulesKey, "args")
	}
	r.sentState = "state"
	if r.state != nil && r.state.hasRules() {
		r.sentState = withRules("Inputs", r.state.rulesKey, "state")
	}
	for _, option := range r.of.Options() {
		values := "[]string{" + printer.QuoteAll(option.Values) + "}"
		r.options = append(r.options, optionFunctions[option.Kind]+"("+values+")")
	}
}
