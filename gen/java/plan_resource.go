package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	*file
	registration
	of      *model.Resource
	docs    model.Docs
	outputs []output
	// The public constructors take a name, then also the arguments, and then also the options.
	withName, withArgs, withOptions *api.Decl
	// get calls the private constructor lookup. Both are nil if the resource cannot be looked up.
	get, lookup *api.Decl
	methods     []method
}

// output is the getter of an output, and the field behind it.
type output struct {
	*api.Decl
	// valueType is the getter's type without the Output and any Optional around it.
	valueType *api.Type
	// field is "" for the URN and the ID, which the base class holds.
	field string
	// exported is the class that the runtime fills the field with: valueType if it can read that, and else Object.
	exported *api.Type
}

// addResources declares a forwarder as a resource of its own. As a subclass it would inherit the method get, and a call
// with null for the state would fit both.
func (p *planner) addResources() {
	for _, r := range plan.Emitted(p.pkg, slices.Concat(p.pkg.AllResources(), p.pkg.Forwarders)) {
		class := p.table.Get(r, api.Resource)
		p.sdk.Add(plan.NewSource(p.pathOf(class), r, len(r.Outputs), func() plan.Source { return p.planResource(r) }))
		p.addInputs(rules.InputsOf(r), api.Args, "The inputs of a new `"+class.Public+"`.")
		if r.State != nil {
			description := "What is known of an existing `" + class.Public + "`, to help find it."
			p.addInputs(rules.StateOf(r), api.State, description)
		}
		for _, f := range plan.Emitted(p.pkg, r.Methods) {
			p.checkValues(f.Params())
			p.addArgs(f, api.Args, inputShape, callArgsType)
			p.addResult(f)
		}
	}
}

// addInputs adds the class of a resource's arguments, or of its state.
func (p *planner) addInputs(inputs rules.Subject, role api.Role, description string) {
	p.checkValues(inputs.Properties)
	p.addRecord(recordSpec{
		Subject: inputs,
		name:    p.table.Get(inputs.Of, role),
		docs:    p.docsOf(inputs.Of.(*model.Resource), role, model.Docs{Description: description}),
		shape:   inputShape,
		base:    resourceArgsType,
	})
}

// docsOf returns the usual docs of one of a resource's classes. A forwarder's docs name the class that replaces it.
func (p *planner) docsOf(r *model.Resource, role api.Role, usual model.Docs) model.Docs {
	if r.Successor == nil {
		return usual
	}
	return plan.MovedTo(p.fullName(p.table.Get(r.Successor, role)))
}

func (p *planner) planResource(of *model.Resource) *resource {
	name := p.table.Get(of, api.Resource)
	r := &resource{file: p.declareClass(name, "class"), of: of, docs: p.docsOf(of, api.Resource, of.Docs)}
	r.class.Type = baseClasses[plan.BaseClass(of)]
	r.planRegistration()
	r.planConstructors()
	if of.CanLookUp() {
		r.planLookup(p.refer(name))
	}
	for i, property := range of.Outputs {
		r.planOutput(property, name.Members[i])
	}
	for _, f := range plan.Emitted(p.pkg, of.Methods) {
		r.planMethod(f)
	}
	return r
}

var (
	nameParam = api.Param{Name: "name", Type: stringType}
	idParam   = api.Param{Name: "id", Type: outputType.With(stringType)}
)

func nullableParam(name string, t *api.Type) api.Param {
	return api.Param{Name: name, Type: t, Optional: true}
}

func (r *resource) planConstructors() {
	add := func(role api.Role, params ...api.Param) *api.Decl {
		return r.class.AddMethod(role, r.class.Name, nil, params...)
	}
	args := api.Param{Name: "args", Type: r.argsType, Optional: !model.AnyRequired(r.of.Inputs)}
	r.withName = add(api.Constructor.Sub("bare"), nameParam)
	r.withArgs = add(api.Constructor.Sub("args"), nameParam, args)
	r.withOptions = add(api.Constructor, nameParam, args, nullableParam("options", r.optionsType))
}

// planLookup always gives the private constructor four parameters, as the runtime looks for the one that has three.
func (r *resource) planLookup(self *api.Type) {
	options := nullableParam("options", r.optionsType)
	anyState := nullableParam("state", resourceArgsType)
	r.lookup = api.NewFunction(api.KeyOf(r.of, api.Get), r.class.Name, nil, nameParam, idParam, anyState, options)
	r.get = r.class.AddMethod(api.Get, "get", self, nameParam, idParam)
	r.get.Keyword = "static"
	if state := r.table.Get(r.of, api.State); state != nil {
		r.get.Params = append(r.get.Params, nullableParam("state", r.refer(state)))
	}
	r.get.Params = append(r.get.Params, options)
}

func (r *resource) planOutput(property *model.Property, name string) {
	if !r.hasGetter(r.of, property) {
		return
	}
	o := output{valueType: r.typeOf(values.TypeOf(property), outputShape)}
	result := o.valueType
	if !property.IsAlwaysSet() {
		result = optionalType.With(result)
	}
	o.Decl = r.class.Add(classes.Field(r.class, property, name, outputType.With(result)))
	o.Optional = !property.IsAlwaysSet()
	// The runtime fails on a class that has a second field for the URN or the ID.
	if !r.of.IsIdentity(property) {
		o.field = r.fieldName(name)
		o.exported = exportedType(o.valueType)
		r.need(o.exported, exportType)
		if o.exported != o.valueType {
			r.needTypeShape(o.valueType)
		}
	}
	r.outputs = append(r.outputs, o)
}

// hasGetter is false for an output named like the URN or the ID whose type is not that of the base class's field.
func (p *planner) hasGetter(r *model.Resource, output *model.Property) bool {
	return !r.IsIdentity(output) || p.typeOf(output.Type, outputShape) == stringType
}

// exportedType leaves the primitives to Pulumi's runtime, which fails on no value of those types.
// The runtime hands any other value over as an Object, and the SDK's own reader gives the value its type.
func exportedType(t *api.Type) *api.Type {
	for _, primitive := range primitives {
		if t == primitive {
			return t
		}
	}
	return anyType
}
