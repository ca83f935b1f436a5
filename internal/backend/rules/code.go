package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file is for the back ends that spell some of the rules as code.

// SuppliesValue reports whether the rule has a default, a constant or environment variables.
func (r Rule) SuppliesValue() bool { return r.Default != nil || r.Const != nil || r.Env != nil }

// ParamsOf returns the subject that has the inputs of a function or a method.
func ParamsOf(f *model.Function) Subject {
	if f.Receiver != nil {
		return Subject{Place: InMethod, Of: f, Properties: f.Params()}
	}
	return Subject{Place: InFunction, Of: f, Properties: f.Params()}
}

// InputsOf returns the subject that has the inputs of a new resource.
func InputsOf(r *model.Resource) Subject {
	return Subject{Place: InResource, Of: r, Properties: r.Inputs}
}

// StateOf returns the subject that has the inputs of a resource's lookup.
func StateOf(r *model.Resource) Subject {
	return Subject{Place: InLookup, Of: r, Properties: r.StateInputs()}
}

// PropertiesOf returns the subject that has the properties of an object type.
func PropertiesOf(o *model.Object) Subject {
	return Subject{Place: InType, Of: o, Properties: o.Properties}
}

// ChangedObjects returns the object types inside some subjects whose values the rules can change, at any depth.
// The table has more entries than these, since it also tells the members of unions apart.
func (t *Table) ChangedObjects(subjects []Subject) map[*model.Object]bool {
	hasRule := func(p *model.Property) bool { return p.Secret || p.Const != nil || p.HasDefault() }
	return model.Holding(model.Reach(propertiesIn(subjects)), func(o *model.Object) bool {
		return slices.ContainsFunc(o.Properties, hasRule) && t.Type(o) != ""
	})
}
