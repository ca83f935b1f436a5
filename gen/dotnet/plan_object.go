package dotnet

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// argsClass is a class that programs fill, and the runtime sends.
type argsClass struct {
	named
	docs               model.Docs
	inputs             []input
	constructor, empty *api.Decl
	// defaults are the statements of the constructor.
	defaults []string
	// wire is sent in place of this class, unless it is nil.
	wire *wireClass
}

// wireClass is a class inside another, for arguments of any type. It has a property for each attribute.
type wireClass struct {
	name       string
	base       *api.Type
	attributes []string
}

func wireProperty(index int) string { return "Value" + strconv.Itoa(index) }

// wireName returns a name for the [wireClass] in a class, which hides nothing that is used there.
func (p *planner) wireName(owner *naming.Name) string {
	return naming.Free("Wire", func(name string) bool {
		return slices.Contains(owner.Members, name) || p.namespaces[p.wholeName(owner.Module)].sees(name)
	})
}

// input is a property of an [argsClass].
type input struct {
	*api.Decl
	attribute string
	// field is "" unless the property has a private one, which is then what the runtime reads.
	field string
	// stored is what the setter puts in the field.
	stored string
}

// argsSpec says what an [argsClass] is to hold.
type argsSpec struct {
	name       *naming.Name
	docs       model.Docs
	properties []*model.Property
	shape      shape
	base       *api.Type
	// resource is set if these are its inputs.
	resource *model.Resource
}

// resultClass is a class that the runtime fills, and programs read.
type resultClass struct {
	named
	docs   model.Docs
	fields []*api.Decl
	// constructor is private, and has a parameter for each field.
	constructor *api.Decl
}

func (p *planner) addObjects() {
	for _, o := range plan.Emitted(p.pkg, p.pkg.Objects) {
		isChecked := false
		for _, s := range shapes {
			if !p.usage.emitted.Has(o, s) || s == inputShape && p.twins[o] != nil && p.pkg.Selects(&p.twins[o].Decl) {
				continue
			}
			if s != outputShape && !isChecked {
				p.checkValues(o.Properties)
				isChecked = true
			}
			p.addSource(o.Module, kindOf(s), typeName(o.Name)+fileEndings[s], len(o.Properties), func(t typer) []class {
				return []class{t.planObject(o, s)}
			})
		}
	}
}

// fileEndings do not depend on the option "compatibility", as those of the classes do.
var fileEndings = map[shape]string{inputShape: "Args", stateShape: "GetArgs"}

func (t typer) planObject(o *model.Object, s shape) class {
	spec := argsSpec{name: t.table.Get(o, s), docs: o.Docs, properties: o.Properties, shape: s, base: resourceArgsType}
	switch s {
	case outputShape:
		return t.planResult(spec.name, o)
	case plainShape:
		spec.base = invokeArgsType
	}
	return t.planArgs(spec)
}

func (t typer) planArgs(spec argsSpec) *argsClass {
	keyword := "sealed class"
	if t.options.isKubernetes() && !spec.isProvider() {
		keyword = "class"
	}
	c := &argsClass{named: t.declare(spec.name, keyword, spec.base), docs: spec.docs, inputs: make([]input, len(spec.properties))}
	var private privateNames
	for i, d := range c.decl.AddFields(spec.properties) {
		p := spec.properties[i]
		d.Name, d.Type, d.Optional = spec.name.Members[i], t.writtenType(p, spec.shape), spec.isOmissible(p)
		c.inputs[i] = input{Decl: d, attribute: t.inputAttribute(p, t.isSentAsJSON(spec, p))}
		if p.Secret || isCollection(d.Type) {
			if private == nil {
				private = newPrivateNames(append(slices.Clip(spec.name.Members), spec.name.Public)...)
			}
			c.inputs[i].field, c.inputs[i].stored = private.field(d.Name), t.stored(spec, p, d.Type)
		}
		if statement := t.fillDefault(spec, p, d); statement != "" {
			c.defaults = append(c.defaults, statement)
		}
		// As in Pulumi's SDKs, a secret is nullable though it is required.
		if !isCollection(d.Type) && (!p.Required || p.Secret) {
			d.Type = nullable(d.Type)
		}
	}
	c.constructor = addImplied(c.decl, api.FunctionDecl, "constructor", "", c.decl.Name, nil)
	c.empty = addImplied(c.decl, api.ValueDecl, "empty", static, "Empty", t.refer(spec.name))
	if t.needsWire(spec) {
		c.wire = &wireClass{name: t.wireName(spec.name), base: spec.base}
		for _, input := range c.inputs {
			c.wire.attributes = append(c.wire.attributes, input.attribute)
		}
	}
	return c
}

func (s *argsSpec) isProvider() bool { return s.resource != nil && s.resource.IsProvider }

// isOmissible reports whether the runtime sends a class in which a program has not set a property.
func (s *argsSpec) isOmissible(p *model.Property) bool {
	return !p.Required || p.HasDefault() || p.Const != nil && s.resource != nil
}

// isSentAsJSON reports whether the runtime is to encode an input. It departs from [model.EncodeJSON] as
// Pulumi's SDKs do: an enum of strings goes in quotes too.
func (p *planner) isSentAsJSON(spec argsSpec, input *model.Property) bool {
	return p.rules == nil && spec.isProvider() && input.Type.Kind != model.KindString
}

func (t typer) inputAttribute(p *model.Property, asJSON bool) string {
	arguments := quote(p.Name)
	if p.Required {
		arguments += ", required: true"
	}
	if asJSON {
		arguments += ", json: true"
	}
	return t.attribute(inputType, arguments)
}

// stored spells what a setter keeps of its value. With the rules, which do the marking, only the class of an
// object type still marks a secret, since the SDK of another package may send that without them.
func (t typer) stored(spec argsSpec, p *model.Property, of *api.Type) string {
	_, isType := spec.name.Of.(*model.Object)
	if !p.Secret || spec.shape == plainShape || p.Type.Plain || t.rules != nil && !isType {
		return "value"
	}
	secret := t.utility("Secret", "value")
	if of == objectType {
		secret = t.access(outputType, "CreateSecret(value)")
	}
	if t.rules != nil && !isCollection(of) {
		return "value == null ? null : (" + t.spell(of) + ")" + secret
	}
	return secret
}

func (t typer) planResult(name *naming.Name, of *model.Object) *resultClass {
	c := &resultClass{named: t.declare(name, "sealed class", nil), docs: of.Docs}
	c.fields = c.decl.AddFields(of.Properties)
	c.constructor = &api.Decl{Kind: api.FunctionDecl, Name: name.Public, Params: make([]api.Param, len(c.fields))}
	params := outputParameters(of.Properties)
	for i, d := range c.fields {
		d.Name, d.Keyword, d.Type = name.Members[i], "readonly", t.outputOf(of.Properties[i])
		d.Optional = d.Optional && !t.options.isKubernetes()
		c.constructor.Params[i] = api.Param{Name: params[i], Type: d.Type}
	}
	return c
}

// outputOf returns the type of an output. For Kubernetes, Pulumi's SDKs say of none that it may be unset.
func (p *planner) outputOf(of *model.Property) *api.Type {
	return p.readType(of, outputShape, !of.Required && !p.options.isKubernetes())
}

// outputParameters names the parameters by which the runtime fills a class. One that cannot have its
// property's name must not have another's.
func outputParameters(properties []*model.Property) []string {
	params, areReadable := make([]string, len(properties)), true
	for i, p := range properties {
		if isReadable(p) {
			params[i] = identifier(p.Name)
		} else {
			areReadable = false
		}
	}
	if areReadable {
		return params
	}
	private := newPrivateNames(params...)
	for i, p := range properties {
		if params[i] == "" {
			params[i] = private.take(parameterName(p.Name))
		}
	}
	return params
}
