package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) addRules() {
	p.rules = rules.Plan(p.pkg, rules.Dialect{Keys: p.keysOf, Classes: p.classNamesOf, IsJSON: isJSON})
	p.sdk.Add(plan.File{Path: p.root + "/" + rulesStem + ".py", Print: p.printRules})
}

// isJSON follows Pulumi's Python SDKs. Unlike its other SDKs, they send a union of a string and an enum as JSON too.
func isJSON(of *model.Type) bool { return of.Primitive() != model.KindString }

// keysOf returns the Python names of a subject's properties.
// It returns nil for a function or a method, whose arguments the SDK sends by their names on the wire.
func (p *planner) keysOf(subject rules.Subject) []string {
	table := p.NamesOf(model.DeclOf(subject.Of)).table
	switch subject.Place {
	case rules.InResource:
		return table.Get(subject.Of, api.Args).Members
	case rules.InLookup:
		return table.Get(subject.Of, api.State).Members
	case rules.InType:
		return table.Get(subject.Of, roleFields).Members
	default:
		return nil
	}
}

func (p *planner) classNamesOf(o *model.Object) []string {
	table := p.NamesOf(&o.Decl).table
	var classNames []string
	for _, s := range []shape{inputShape, plainShape, outputShape} {
		classNames = append(classNames, table.Get(o, s).Local)
	}
	slices.Sort(classNames)
	return slices.Compact(classNames)
}

// valueDict is a dict with the values of some properties, under their Python names.
type valueDict struct {
	entries []dictEntry
	// defaultsKey is the entry of the table of rules that fills in the values which are None, or "".
	defaultsKey string
}

func (d *valueDict) add(entry dictEntry) { d.entries = append(d.entries, entry) }

// useDefaults sets defaultsKey only if a property has a default, so that other dicts do not load the table.
func (d *valueDict) useDefaults(rulesKey string) {
	if slices.ContainsFunc(d.entries, func(entry dictEntry) bool { return entry.property.HasDefault() }) {
		d.defaultsKey = rulesKey
	}
}
