package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) planRules() {
	dialect := rules.Dialect{
		Classes: p.inputClasses,
		// As in Pulumi's SDKs, an enum of strings is sent in quotes too.
		IsJSON: func(of *model.Type) bool { return of.Kind != model.KindString },
	}
	for _, o := range p.pkg.Objects {
		hasPlainInput := p.usage.emitted.Has(o, plainShape) && !p.usage.forConfig[o]
		if hasPlainInput || p.usage.emitted.Has(o, inputShape) {
			dialect.Objects = append(dialect.Objects, o)
		}
	}
	p.rules = rules.Plan(p.pkg, dialect)
}

func (p *planner) inputClasses(o *model.Object) []string {
	var classes []string
	for _, s := range []shape{inputShape, plainShape} {
		if name := p.objectClass(o, s); name != nil {
			classes = append(classes, p.wholeName(name))
		}
	}
	return slices.Compact(classes)
}

// rulesFile returns the table. It is a resource, since it can be larger than any class.
func (p *planner) rulesFile(path string) plan.File {
	return plan.File{Path: path, Print: func(out *printer.Printer) {
		p.rules.Print(out, printer.Around{}, func(value model.Value) string { return printer.Literal(value) })
	}}
}

// withRules spells some arguments as they are once an entry of the table has been applied, if there is one.
func (t typer) withRules(key, args string) string {
	if key == "" {
		return args
	}
	return t.utility("Rules.apply", quote(key), args)
}

// copyWithRules spells what a builder gives. Arguments get all their rules there, and not only where they are sent,
// because a transformation can build new ones after a resource's constructor has applied the rules.
func (t typer) copyWithRules(r *record, spec recordSpec) string {
	switch {
	case spec.place != rules.InType && spec.rulesKey != "":
		return t.withRules(spec.rulesKey, "this.value")
	case slices.ContainsFunc(r.properties, func(p property) bool { return suppliesValue(p.rule) }):
		return t.utility("Rules.withDefaults", quote(spec.rulesKey), "this.value")
	default:
		return "new " + r.class.Name + "(this.value)"
	}
}

func suppliesValue(rule rules.Rule) bool {
	return rule.Default != nil || rule.Const != nil || rule.Env != nil
}

// needsSentField reports whether the rules can make of an input what its typed field cannot hold.
// An object type has fewer such inputs, since the arguments around it send a map in its place.
func needsSentField(p property, place rules.Place) bool {
	value, isOutput := unwrap(p.stored, outputType)
	if p.rule.Env != nil && !holdsEvery(value, p.rule.EnvKind) {
		return true
	}
	return place != rules.InType && (p.rule.JSON || p.rule.Shape != nil || p.rule.Secret && !isOutput)
}

// holdsEvery reports whether a type has each value that the environment can give for a kind.
// An enum lacks the values that it does not list, and an Integer those past 32 bits.
func holdsEvery(of *api.Type, envKind string) bool {
	if envKind == "strings" {
		return true
	}
	return slices.Contains([]*api.Type{stringType, doubleType, booleanType, objectType, jsonType}, of)
}
