package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var optionFunctions = map[model.OptionKind]string{
	model.Aliases: "internal.TypeAliases", model.SecretOutputs: "pulumi.AdditionalSecretOutputs", model.ReplaceOnChanges: "pulumi.ReplaceOnChanges",
}

// planRegistration plans what the constructor checks, and what it sends to the engine.
func (t typer) planRegistration(r *resource) {
	for i := range r.args.fields {
		f := &r.args.fields[i]
		f.Checked = f.of.Required && !f.of.HasDefault() && (f.wrapped || isNilable(f.Type))
		if t.rules != nil {
			continue
		}
		for _, step := range r.of.Steps(f.of) {
			r.assignments = append(r.assignments, t.planStep(step, f, "args."+f.Name)...)
		}
	}
	if r.needsArgs {
		t.file.need(importErrors)
	}
	r.sentArgs, r.sentState = applyRules(t.rules.Resource(r.of), "args"), applyRules(t.rules.Lookup(r.of), "state")
	r.options = []string{"internal.PkgResourceDefaultOpts(opts)"}
	for _, option := range r.of.Options() {
		r.options = append(r.options, "append(opts, "+optionFunctions[option.Kind]+"([]string{"+printer.QuoteAll(option.Values)+"}))")
	}
	// Pulumi's Go SDKs, unlike its others, give a lookup none of these.
	if t.run.FixQuirks {
		r.getOptions, r.existsOptions = r.options, r.options[:1]
	}
}

// planStep has nothing for EncodeJSON: Pulumi's Go SDKs send a provider's inputs as they are.
func (t typer) planStep(step model.Step, f *field, target string) []assignment {
	switch {
	case step == model.SetConstant:
		return t.fillConstant(f, target)
	case step == model.FillDefault && f.of.Const == nil: // the constant would overwrite it
		return t.fillDefault(f, target)
	case step == model.FillNested && t.holdsDefaults(f):
		return []assignment{t.fillObject(f, target)}
	case step == model.MarkSecret && f.canBeSecret():
		return []assignment{t.makeSecret(f, target)}
	default:
		return nil
	}
}
