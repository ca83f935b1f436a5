package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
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
	// steps are what build does to its result, which they call "built".
	steps []statement
	// wire is nil unless the arguments may be sent as another class.
	wire []wireField
}

// property is a field of a class, with its methods.
type property struct {
	*model.Property
	field       string
	stored      *api.Type
	annotations []string
	getter      method
	// setters has the one that takes the field's type, and then its overloads.
	setters []setter
}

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
	// resource is set if these are its inputs.
	resource *model.Resource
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
			p.addRecord(recordSpec{name: p.table.Get(o, s), docs: o.Docs, properties: o.Properties, shape: inside, base: baseOfShape[inside]})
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
	r.class.Keyword, r.class.Type = "final class", spec.base
	self := t.refer(spec.name)
	if !r.isRead {
		r.empty = addImplied(r.class, api.ValueDecl, "empty", "static final", "Empty", self)
	}
	if !r.isRead && len(spec.properties) == 0 {
		r.constructor = addImplied(r.class, api.FunctionDecl, "constructor", "", r.class.Name, nil)
	}
	getterRole := roleOf(r.class.Role, "getter")
	for i, p := range spec.properties {
		r.properties[i] = t.planProperty(spec, p, spec.name.Members[i])
		getter := r.class.Add(r.properties[i].getter.Decl)
		if getter.Key = (api.Key{Of: r.class.Of, Member: p, Role: r.class.Role}); !r.isRead {
			getter.Role, getter.Implied = getterRole, true
		}
	}
	t.planBuilder(r, self)
	if !r.isRead {
		t.planSteps(r, spec)
		t.planWire(r, spec)
	}
	return r
}

// addImplied declares a member that every such class has.
func addImplied(owner *api.Decl, kind api.Kind, part, keyword, name string, t *api.Type, params ...api.Param) *api.Decl {
	return owner.Add(&api.Decl{
		Key: api.KeyOf(owner.Of, roleOf(owner.Role, part)), Kind: kind, Implied: true, Keyword: keyword, Name: name, Type: t, Params: params,
	})
}

func (t typer) planProperty(spec recordSpec, of *model.Property, accessor string) property {
	p := property{Property: of, field: t.variable(accessor), stored: t.typeOf(values.TypeOf(of), spec.shape)}
	if spec.shape == inputShape && !of.Type.Plain {
		p.stored = outputType.With(p.stored)
	}
	if spec.base != nil {
		p.annotations = []string{t.importAnnotation(of, t.isSentAsJSON(spec.resource, of))}
	} else if p.field != of.Name {
		// Gson reads config variables into these classes.
		p.annotations = []string{"@" + t.spell(serializedNameType) + "(" + quote(of.Name) + ")"}
	}
	result, value := p.stored, "this."+p.field
	switch {
	case of.Required:
	case spec.base == nil && (isInstance(p.stored, listType) || isInstance(p.stored, mapType)):
		value += " == null ? " + t.spell(erasure(p.stored)) + ".of() : " + value
	default:
		result, value = optionalType.With(p.stored), t.spell(optionalType)+".ofNullable("+value+")"
	}
	getter := &api.Decl{Kind: api.FieldDecl, Name: accessor, Type: result, Optional: !of.Required}
	p.getter = method{getter, of.Docs, "return " + value}
	return p
}

func (t typer) importAnnotation(p *model.Property, asJSON bool) string {
	arguments := "name = " + quote(p.Name)
	if p.Required {
		arguments += ", required = true"
	}
	if asJSON {
		arguments += ", json = true"
	}
	return "@" + t.spell(importType) + "(" + arguments + ")"
}
