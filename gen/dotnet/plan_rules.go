package dotnet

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
	for _, s := range []shape{inputShape, stateShape, plainShape} {
		if name := p.objectClass(o, s); name != nil {
			classes = append(classes, unescaped(p.refer(name).Package+"."+name.Public))
		}
	}
	return slices.Compact(classes)
}

// rulesFile returns the table. It is a resource, since it can be larger than an assembly's strings may be.
func (p *planner) rulesFile() plan.File {
	return plan.File{Path: rulesTable, Print: func(out *printer.Printer) {
		p.rules.PrintInto(out, "{}\n", func(value model.Value) string { return printer.Literal(value) })
	}}
}

// withRules spells some arguments as they are once an entry of the table has been applied, if there is one.
// They keep their class, for transformations to see, unless that cannot hold what is to be sent.
func (t typer) withRules(key string, spec argsSpec, args string) string {
	if key == "" {
		return args
	}
	class := t.spell(t.refer(spec.name))
	if t.needsWire(spec) {
		class += "." + t.wireName(spec.name)
	}
	return t.applyRules(key, class, args)
}

// applyRules is [typer.withRules], given the class that is to be sent.
func (t typer) applyRules(key, class, args string) string {
	if key == "" {
		return args
	}
	return t.access(t.helper(t.internals, rulesName), "Apply<"+class+">("+quote(key)+", "+args+")")
}

func (p *planner) needsWire(spec argsSpec) bool {
	_, isType := spec.name.Of.(*model.Object)
	return p.rules != nil && !isType && spec.base != invokeArgsType && p.outgrowsClass(spec)
}

// outgrowsClass reports whether the rules can make of an input what its property cannot hold: JSON text, or a secret
// where no Output is accepted. The class that stands in for one that another package lacks may accept none at all.
func (p *planner) outgrowsClass(spec argsSpec) bool {
	if spec.isProvider() && slices.ContainsFunc(spec.properties, func(input *model.Property) bool { return !input.Type.IsStringLike() }) {
		return true
	}
	return slices.ContainsFunc(spec.properties, isPlainSecret) || slices.ContainsFunc(model.Reach(spec.properties), func(o *model.Object) bool {
		class := p.objectClass(o, inputShape)
		isStandIn := class != nil && class.Role == plainShape
		return slices.ContainsFunc(o.Properties, func(held *model.Property) bool { return isPlainSecret(held) || held.Secret && isStandIn })
	})
}

func isPlainSecret(p *model.Property) bool { return p.Secret && p.Type.Plain }
