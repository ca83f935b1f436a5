package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// planRegistration plans what the constructor checks, and what it sends to the engine.
func (t typer) planRegistration(r *resource) {
	for i := range r.args.fields {
		f := &r.args.fields[i]
		if f.of.Required && !f.of.HasDefault() && (f.wrapped || isNilable(f.typ)) {
			r.required = append(r.required, f.name)
		}
		r.assignments = append(r.assignments, t.planInput(f)...)
	}
	if r.needsArgs {
		t.file.need(importErrors)
	}
	add := func(option string, values []string) {
		if len(values) > 0 {
			r.options = append(r.options, option+"([]string{"+printer.QuoteAll(values)+"})")
		}
	}
	add("internal.TypeAliases", r.of.Aliases)
	add("pulumi.AdditionalSecretOutputs", r.of.SecretOutputs())
	add("pulumi.ReplaceOnChanges", r.of.ReplacePaths)
}

func (t typer) planInput(f *field) []assignment {
	var steps []assignment
	switch {
	case f.of.Const != nil:
		steps = t.fillConstant(f, "args."+f.name)
	case f.of.HasDefault():
		steps = t.fillDefault(f, "args."+f.name)
	case t.holdsDefaults(f):
		steps = append(steps, t.fillObject(f, "args."+f.name))
	}
	switch {
	case !f.of.Secret:
	case f.wrapped || f.typ == "any":
		steps = append(steps, t.makeSecret(f, "args."+f.name))
	default:
		t.report.Warnf("plain-secret", f.of.Pointer(),
			`%s is not sent as a secret from Go, where a plain value cannot be marked; remove "plain"`, f.of.Label())
	}
	return steps
}
