package dotnet

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// argsClass is a class that programs fill, and the runtime sends.
type argsClass struct {
	named
	docs               model.Docs
	inputs             []input
	constructor, empty *api.Decl
	// completion names the method that runs statements on a copy of a resource's arguments. It is "" if there is none.
	completion string
	statements []string
}

// wireClass holds the arguments of a function that takes them one by one. It has a property for each attribute.
type wireClass struct {
	name       string
	attributes []string
}

func wireProperty(index int) string { return "Value" + strconv.Itoa(index) }

// wireName returns a name for the [wireClass] in a class, which hides nothing that is used there.
func (p *planner) wireName(owner *naming.Name) string {
	return naming.Free("Wire", func(name string) bool {
		return slices.Contains(owner.Members, name) || p.namespaces[p.wholeName(owner.Module)].sees(name)
	})
}

// argsSpec says what an [argsClass] is to hold.
type argsSpec struct {
	name       *naming.Name
	docs       model.Docs
	properties []*model.Property
	place      rules.Place
	shape      shape
	base       *api.Type
	// resource is set if these are its inputs.
	resource *model.Resource
}

// resultClass is a class that the runtime fills, and programs read.
type resultClass struct {
	named
	docs   model.Docs
	fields []output
	// constructor is private, and has a parameter for each field. assignments are its statements.
	constructor *api.Decl
	assignments []string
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
			p.addSource(o.Module, kindOf(s), p.fileStem(o, s), len(o.Properties), func(t typer) []class {
				return []class{t.planObject(o, s)}
			})
		}
	}
}

// fileStem names the file of a class as Pulumi's SDKs do. There the option "compatibility" changes only an output's.
func (p *planner) fileStem(o *model.Object, s shape) string {
	switch s {
	case inputShape:
		return typeName(o.Name) + "Args"
	case plainShape:
		return typeName(o.Name)
	default:
		return typeName(o.Name) + p.ending(o, s)
	}
}

func (t typer) planObject(o *model.Object, s shape) class {
	name := t.table.Get(o, s)
	if s == outputShape {
		return t.planResult(name, o)
	}
	spec := argsSpec{
		name: name, docs: o.Docs, properties: o.Properties, place: rules.InType, shape: s, base: resourceArgsType,
	}
	if s == plainShape {
		spec.place = rules.InFunction
		spec.base = invokeArgsType
	}
	return t.planArgs(spec)
}

func (t typer) planArgs(spec argsSpec) *argsClass {
	keyword := "sealed class"
	if t.options.isKubernetes() && !spec.isProvider() {
		keyword = "class"
	}
	c := &argsClass{named: t.declare(spec.name, keyword, spec.base), docs: spec.docs}
	private := namesInside(spec.name)
	if spec.resource != nil {
		c.completion = t.completionOf(spec)
		t.members = append(slices.Clip(t.members), c.completion)
	}
	all := t.rulesOf(spec)
	c.inputs = make([]input, len(all))
	for i, d := range c.decl.AddFields(spec.properties) {
		d.Name = spec.name.Members[i]
		c.inputs[i] = t.planInput(spec, d, all[i], private)
	}
	c.constructor = addImplied(c.decl, api.FunctionDecl, "constructor", "", c.decl.Name, nil)
	c.empty = addImplied(c.decl, api.ValueDecl, "empty", static, "Empty", t.refer(spec.name))
	if c.completion != "" {
		c.statements = planCompletion(c.inputs)
	}
	return c
}

func (s *argsSpec) isProvider() bool { return s.resource != nil && s.resource.IsProvider }

func (p *planner) rulesOf(spec argsSpec) []rules.Rule {
	return p.rules.Rules(rules.Subject{Place: spec.place, Of: spec.name.Of, Properties: spec.properties})
}

func (t typer) planResult(name *naming.Name, of *model.Object) *resultClass {
	c := &resultClass{named: t.declare(name, "sealed class", nil), docs: of.Docs}
	c.constructor = &api.Decl{Kind: api.FunctionDecl, Name: name.Public}
	params := outputParameters(of.Properties)
	taken := namesInside(name)
	for i, d := range c.decl.AddFields(of.Properties) {
		d.Name = name.Members[i]
		d.Keyword = "readonly"
		d.Type = t.outputOf(of.Properties[i])
		d.Optional = d.Optional && !t.options.isKubernetes()
		field := t.planOutput(d, taken)
		filled := field.filled()
		c.fields = append(c.fields, field)
		param := api.Param{Of: of.Properties[i], Name: params[i], Type: filled.Type}
		c.constructor.Params = append(c.constructor.Params, param)
		c.assignments = append(c.assignments, "this."+filled.Name+" = "+params[i]+";")
		if field.whole != nil {
			// A parameter could hide the class of the helpers.
			t.members = append(slices.Clip(t.members), params...)
			narrowed := t.narrowed(params[i], filled.Type, d.Type, 1)
			c.assignments = append(c.assignments, "this."+d.Name+" = "+narrowed+";")
		}
	}
	return c
}

// outputOf returns the type of an output. For Kubernetes, Pulumi's SDKs say of none that it may be unset.
func (p *planner) outputOf(of *model.Property) *api.Type {
	return p.readType(of, outputShape, !of.Required && !p.options.isKubernetes())
}

// outputParameters names the parameters by which the runtime fills a class. Each has its property's name if it can.
func outputParameters(properties []*model.Property) []string {
	params := make([]string, len(properties))
	for i, p := range properties {
		if unescaped(parameterName(p.Name)) == p.Name {
			params[i] = identifier(p.Name)
		}
	}
	if !slices.Contains(params, "") {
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
