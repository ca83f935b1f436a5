package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// recordSpec says what a [record] is to hold.
type recordSpec struct {
	// Subject has the properties. Its place matters only if the class is sent.
	rules.Subject
	name  *naming.Name
	docs  model.Docs
	shape shape
	// base is the runtime's class for what is sent, and nil for a class that is read.
	base *api.Type
}

// isRead reports whether the runtime makes the class and programs read it. Programs make any other class.
func (s *recordSpec) isRead() bool { return s.base == nil }

// record is the file of a class that holds properties, and is made by its builder.
type record struct {
	*file
	*recordSpec
	fields []field
	// rulesKey is the key of the properties in the table of rules, or "" if no rule applies.
	rulesKey string
	// empty is the instance with nothing set. Only a class that is sent has one.
	empty *api.Decl
	// constructor is nil unless it is public.
	constructor *api.Decl
	builder     builder
}

// field is the private field of a property, with its methods.
type field struct {
	*model.Property
	// variable is the name of the field, and of its setters' parameter.
	variable string
	stored   *api.Type
	// isRequired is what the class says of the property, which differs for an output that is kept optional.
	isRequired bool
	// rule is empty for a property that is read.
	rule rules.Rule
	// sentVariable names a second field, which has what the runtime sends. It is "" if the first can always hold that.
	sentVariable string
	// isImported is set if the runtime sends the first field, which it finds by the annotation Import.
	isImported bool
	// isRenamed is set if the field has the annotation SerializedName in place of Import. The rules find the field by
	// that annotation. So does Gson, which reads config variables into these classes.
	isRenamed bool

	getter *api.Decl
	// whenUnset is the class of what the getter gives for an unset field: Optional, or an empty List or Map.
	// It is nil for a required property.
	whenUnset *api.Type
	setters   []setter
}

var baseOfShape = map[shape]*api.Type{inputShape: resourceArgsType, plainShape: invokeArgsType}

func (p *planner) addObjects() {
	for _, o := range p.pkg.Objects {
		isSent := false
		for _, s := range shapes {
			if !p.usage.emitted.Has(o, s) {
				continue
			}
			inside := p.usage.inside(o, s)
			isSent = isSent || inside != outputShape
			p.addRecord(recordSpec{
				Subject: rules.PropertiesOf(o),
				name:    p.table.Get(o, s),
				docs:    o.Docs,
				shape:   inside,
				base:    baseOfShape[inside],
			})
		}
		if isSent {
			p.checkValues(o.Properties)
		}
	}
}

func (p *planner) addRecord(spec recordSpec) {
	p.sdk.Add(plan.NewSource(p.pathOf(spec.name), spec.Of, len(spec.Properties), func() plan.Source {
		return p.planRecord(&spec)
	}))
}

func (p *planner) planRecord(spec *recordSpec) *record {
	r := &record{file: p.declareClass(spec.name, "final class"), recordSpec: spec}
	r.class.Type = spec.base
	r.fields = make([]field, len(spec.Properties))
	self := p.refer(spec.name)
	if !r.isRead() {
		r.rulesKey = p.rules.Key(spec.Subject)
		r.empty = classes.AddMember(r.class, api.ValueDecl, "empty", "static final", "Empty", self)
		if len(r.fields) == 0 {
			r.constructor = classes.AddConstructor(r.class)
		}
		for i, rule := range p.rules.Rules(spec.Subject) {
			r.fields[i].rule = rule
		}
	}
	for i, property := range spec.Properties {
		r.planField(&r.fields[i], property, spec.name.Members[i])
		r.planGetter(&r.fields[i], spec.name.Members[i])
	}
	r.planBuilder(self)
	return r
}

func (r *record) planField(f *field, property *model.Property, accessor string) {
	f.Property = property
	f.isRequired = property.IsAlwaysSet() || property.Required && !r.isRead()
	f.variable = r.fieldName(accessor)
	f.stored = r.typeOf(values.TypeOf(property), r.shape)
	if r.shape == inputShape && !property.Type.Plain {
		f.stored = outputType.With(f.stored)
	}
	if f.needsSentField(r.Place) {
		// No other field has such a name: a field that starts with "$" ends with "$" too.
		f.sentVariable = "$" + f.variable + "Sent"
	}
	f.isImported = !r.isRead() && f.sentVariable == ""
	f.isRenamed = !f.isImported && (f.sentVariable != "" || f.variable != property.Name)
	if !r.isRead() {
		r.need(importType)
	}
	if f.isRenamed {
		r.need(serializedNameType)
	}
}

func (r *record) planGetter(f *field, name string) {
	f.getter = r.class.Add(classes.Field(r.class, f.Property, name, f.stored))
	f.getter.Optional = !f.isRequired
	if !r.isRead() {
		// In a class that programs make, the builder's setter stands for the property.
		f.getter.Role = r.class.Role.Sub("getter")
		f.getter.Implied = true
	}
	switch {
	case f.isRequired:
		return
	case r.isRead() && isCollection(f.stored):
		f.whenUnset = erasure(f.stored)
	default:
		f.whenUnset = optionalType
		f.getter.Type = optionalType.With(f.stored)
	}
	r.need(f.whenUnset)
}
