package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) planRules() {
	dialect := rules.Dialect{Classes: p.inputClasses, IsJSON: classes.IsSentAsJSON}
	for _, o := range p.pkg.Objects {
		hasPlainInput := p.usage.emitted.Has(o, plainShape) && !p.usage.forConfig[o]
		if hasPlainInput || p.usage.emitted.Has(o, inputShape) {
			dialect.Objects = append(dialect.Objects, o)
		}
	}
	p.rules = rules.Plan(p.pkg, dialect)
}

// inputClasses returns the full names of the classes that a program can give for an object type.
func (p *planner) inputClasses(o *model.Object) []string {
	var fullNames []string
	for _, s := range []shape{inputShape, plainShape} {
		if class := p.objectClass(o, s); class != nil {
			fullNames = append(fullNames, p.fullName(class))
		}
	}
	return slices.Compact(fullNames)
}

// planBuildRules says which rules a builder applies. Arguments get all their rules there, and not only where they are
// sent, because a transformation can build new arguments after a resource's constructor has applied the rules.
func (r *record) planBuildRules() {
	switch {
	case r.Place != rules.InType && r.rulesKey != "":
		r.builder.rulesMethod = "Rules.apply"
	case slices.ContainsFunc(r.fields, func(f field) bool { return f.rule.SuppliesValue() }):
		r.builder.rulesMethod = "Rules.withDefaults"
	default:
		return
	}
	r.need(r.utilities)
}

// mustBeSent is true of a required property, unless a program may leave it to a default that a lookup does not get.
func (f *field) mustBeSent() bool {
	return f.Required && (f.rule.SuppliesValue() || !f.HasFixedValue())
}

// needsSentField reports whether the rules can turn an input into something that its field cannot hold.
// An object type has fewer such inputs, since the arguments around it send a map in its place.
func (f *field) needsSentField(place rules.Place) bool {
	value := f.stored.Unwrap(outputType)
	isOutput := f.stored.Is(outputType)
	if f.rule.Env != nil && !holdsEveryEnvValue(value, f.rule.EnvKind) {
		return true
	}
	return place != rules.InType && (f.rule.JSON || f.rule.Shape != nil || f.rule.Secret && !isOutput)
}

// holdsEveryEnvValue reports whether a type has each value that the environment can give for a kind.
// An enum lacks the values that it does not list, and an Integer lacks those past 32 bits.
func holdsEveryEnvValue(t *api.Type, envKind string) bool {
	holders := []*api.Type{stringType, doubleType, booleanType, anyType, jsonType}
	return envKind == "strings" || slices.Contains(holders, t)
}
