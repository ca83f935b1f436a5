package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file is for --fix-quirks. Without that option the table is nil, and has no entry.

func (p *planner) planRules() {
	if p.run.FixQuirks {
		p.rules = rules.Plan(p.pkg, rules.Dialect{Classes: p.inputClasses})
	}
}

func (p *planner) inputClasses(o *model.Object) []string {
	var classes []string
	for _, s := range []shape{inputShape, plainShape} {
		if name := p.objectClass(o, s); name != nil {
			classes = append(classes, p.refer(name).Package+"."+name.Public)
		}
	}
	return slices.Compact(classes)
}

// rulesFile returns the table. It is a resource, since it can be larger than any class.
func (p *planner) rulesFile(path string) plan.File {
	return plan.File{Path: path, Print: func(out *printer.Printer) {
		p.rules.PrintInto(out, "{}\n", func(value model.Value) string { return printer.Literal(value) })
	}}
}

// withRules spells some arguments as they are once an entry of the table has been applied, if there is one.
func (t typer) withRules(key, args string) string {
	if key == "" {
		return args
	}
	return t.utility("Rules.apply", quote(key), args)
}

// outgrowsClass reports whether the rules can make of an input what its field cannot hold: a secret or JSON
// text, or a map that stands for an object with such a field.
func outgrowsClass(spec recordSpec, input *model.Property) bool {
	return input.Type.Plain && (input.Secret || input.Type.Kind == model.KindObject) ||
		spec.resource != nil && spec.resource.IsProvider && !input.Type.IsStringLike()
}

// planRuledWire gives the rules a class to fill, if the one for the arguments may not do.
func (t typer) planRuledWire(r *record, spec recordSpec) {
	_, isType := spec.name.Of.(*model.Object)
	if isType || spec.base == invokeArgsType || !slices.ContainsFunc(spec.properties, func(p *model.Property) bool { return outgrowsClass(spec, p) }) {
		return
	}
	for _, p := range r.properties {
		r.wire = append(r.wire, wireField{annotation: p.annotations[0], name: p.field})
	}
}

// holdsObjects reports whether rules may apply inside a value of a type.
func holdsObjects(of *model.Type) (holds bool) {
	of.Leaves(func(leaf *model.Type) { holds = holds || leaf.Kind == model.KindObject })
	return holds
}
