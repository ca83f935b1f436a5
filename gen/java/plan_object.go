package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// record is the file of a class that holds properties, and is made by its builder.
type record struct {
	*file
	class, builder *api.Decl
	docs           model.Docs
	// isRead marks a class that the runtime makes and programs read. For any other it is the other way round.
	isRead bool
	// empty is the instance with nothing set. Only a class that is sent has one.
	empty      *api.Decl
	properties []property
	// constructor is nil unless it is public. The others are without and with an instance to start from.
	constructor         *api.Decl
	factories, builders [2]*api.Decl
	build               *api.Decl
	// copy spells the instance that build gives, and checks are the statements that test it, as "built".
	copy   string
	checks []string
}

// property is a field of a class, with its methods.
type property struct {
	*model.Property
	field       string
	stored      *api.Type
	annotations []string
	getter      method
	// rule is empty for a property that is read.
	rule rules.Rule
	// sent is a second field, with what the runtime sends. It is nil if the typed field can always hold that.
	sent *sentField
	// setters has the one that takes the field's type, and then its overloads.
	setters []setter
}

type sentField struct{ annotation, name string }

// setter is a method of a builder. Unless it stores the field, it returns what another does.
type setter struct {
	method
	stores bool
}

// recordSpec says what a [record] is to hold.
type recordSpec struct {
	name       *naming.Name
	docs       model.Docs
	properties []*model.Property
	shape      shape
	// base is the runtime's class for what is sent, and nil for a class that is read.
	base *api.Type
	// place and rulesKey say where the rules of a class that is sent are. The key is "" if it has none.
	place    rules.Place
	rulesKey string
}

var baseOfShape = map[shape]*api.Type{inputShape: resourceArgsType, plainShape: invokeArgsType}

func (p *planner) addObjects() {
	for _, o := range p.pkg.Objects {
		checked := false
		for _, s := range shapes {
			if !p.usage.emitted.Has(o, s) {
				continue
			}
			inside := p.usage.inside(o, s)
			p.addRecord(recordSpec{
				name: p.table.Get(o, s), docs: o.Docs, properties: o.Properties, shape: inside,
				base: baseOfShape[inside], place: rules.InType, rulesKey: p.rules.Type(o),
			})
			if !checked && inside != outputShape {
				p.checkValues(o.Properties)
				checked = true
			}
		}
	}
}

func (p *planner) addRecord(spec recordSpec) {
	addSource(p, spec.name, len(spec.properties), func(t typer) *record { return t.planRecord(spec) }, writer.record)
}

func (t typer) planRecord(spec recordSpec) *record {
	r := &record{file: t.file, docs: spec.docs, isRead: spec.base == nil, properties: make([]property, len(spec.properties))}
	r.class = r.Declare(spec.name.Declare(api.TypeDecl))
	r.class.Keyword = "final class"
	r.class.Type = spec.base
	self := t.refer(spec.name)
	if !r.isRead {
		r.empty = addImplied(r.class, api.ValueDecl, "empty", "static final", "Empty", self)
	}
	if !r.isRead && len(spec.properties) == 0 {
		r.constructor = addImplied(r.class, api.FunctionDecl, "constructor", "", r.class.Name, nil)
	}
	propertyRules := make([]rules.Rule, len(spec.properties))
	if !r.isRead {
		propertyRules = t.rules.Rules(rules.Subject{Place: spec.place, Of: spec.name.Of, Properties: spec.properties})
	}
	for i, p := range spec.properties {
		r.properties[i] = t.planProperty(spec, p, spec.name.Members[i], propertyRules[i])
		getter := r.class.Add(r.properties[i].getter.Decl)
		getter.Key = api.Key{Of: r.class.Of, Member: p, Role: r.class.Role}
		if !r.isRead {
			getter.Role = roleOf(r.class.Role, "getter")
			getter.Implied = true
		}
	}
	t.planBuilder(r, self)
	r.copy = t.copyWithRules(r, spec)
	if !r.isRead {
		t.planChecks(r)
	}
	return r
}

// addImplied declares a member that every such class has.
func addImplied(owner *api.Decl, kind api.Kind, part, keyword, name string, t *api.Type, params ...api.Param) *api.Decl {
	return owner.Add(&api.Decl{
		Key: api.KeyOf(owner.Of, roleOf(owner.Role, part)), Kind: kind, Implied: true, Keyword: keyword, Name: name, Type: t, Params: params,
	})
}

func (t typer) planProperty(spec recordSpec, of *model.Property, accessor string, rule rules.Rule) property {
	p := property{Property: of, field: t.variable(accessor), stored: t.typeOf(values.TypeOf(of), spec.shape), rule: rule}
	if spec.shape == inputShape && !of.Type.Plain {
		p.stored = outputType.With(p.stored)
	}
	if needsSentField(p, spec.place) {
		// No typed field has such a name: one that starts with "$" ends with it too.
		p.sent = &sentField{annotation: t.importAnnotation(p), name: "$" + p.field + "Sent"}
	}
	switch {
	case spec.base != nil && p.sent == nil:
		p.annotations = []string{t.importAnnotation(p)}
	case p.sent != nil || p.field != of.Name:
		// The rules find a typed field by this name. So does Gson, which reads config variables into these classes.
		p.annotations = []string{"@" + t.spell(serializedNameType) + "(" + quote(of.Name) + ")"}
	}
	result := p.stored
	value := "this." + p.field
	switch {
	case of.Required:
	case spec.base == nil && (isInstance(p.stored, listType) || isInstance(p.stored, mapType)):
		value += " == null ? " + t.spell(erasure(p.stored)) + ".of() : " + value
	default:
		result = optionalType.With(p.stored)
		value = t.spell(optionalType) + ".ofNullable(" + value + ")"
	}
	getter := &api.Decl{Kind: api.FieldDecl, Name: accessor, Type: result, Optional: !of.Required}
	p.getter = method{getter, of.Docs, "return " + value}
	return p
}

func (t typer) importAnnotation(p property) string {
	arguments := "name = " + quote(p.Name)
	if p.mustBeSent() {
		arguments += ", required = true"
	}
	return "@" + t.spell(importType) + "(" + arguments + ")"
}

// mustBeSent is true of a required property, unless a program may leave it to a default that a lookup does not get.
func (p property) mustBeSent() bool {
	return p.Required && (suppliesValue(p.rule) || p.Default == nil && p.Const == nil)
}
