package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// argsSpec says what an [argsClass] is to hold.
type argsSpec struct {
	rules.Subject
	name  *naming.Name
	docs  model.Docs
	shape shape
	base  *api.Type
}

// isProvider reports whether the class has the inputs of the provider.
func (s *argsSpec) isProvider() bool {
	return s.Place == rules.InResource && s.Of.(*model.Resource).IsProvider
}

// argsClass is a class that programs fill, and the runtime sends.
type argsClass struct {
	class              *api.Decl
	docs               model.Docs
	inputs             []input
	constructor, empty *api.Decl
	// completion names the method that completes a copy of a resource's arguments, or is "" if they need none.
	completion string
}

// resultClass is a class that the runtime fills, and programs read.
type resultClass struct {
	class  *api.Decl
	docs   model.Docs
	fields []output
	// params has the name of the private constructor's parameter for each field.
	params []string
}

func (p *planner) addObjects() {
	for _, o := range plan.Emitted(p.pkg, p.pkg.Objects) {
		isSent := false
		for _, s := range shapes {
			isDeclaredByTwin := s == inputShape && p.twins[o] != nil && p.pkg.Selects(&p.twins[o].Decl)
			if !p.usage.emitted.Has(o, s) || isDeclaredByTwin {
				continue
			}
			isSent = isSent || s != outputShape
			path := p.placeIn(o.Module, p.fileStem(o, s), namespaceOfShape(s))
			p.sdk.Add(plan.NewSource(path, o, len(o.Properties), func() plan.Source { return p.planObject(o, s) }))
		}
		if isSent {
			p.checkValues(o.Properties)
		}
	}
}

func (p *planner) planObject(o *model.Object, within shape) *source {
	s := &source{planner: p}
	name := p.table.Get(o, within)
	if within == outputShape {
		s.planResult(name, o)
		return s
	}
	spec := argsSpec{Subject: rules.PropertiesOf(o), name: name, docs: o.Docs, shape: within, base: resourceArgsType}
	if within == plainShape {
		spec.Place = rules.InFunction
		spec.base = invokeArgsType
	}
	s.planArgs(spec)
	return s
}

func (s *source) planArgs(spec argsSpec) *argsClass {
	keyword := "sealed class"
	if s.options.IsKubernetes() && !spec.isProvider() {
		keyword = "class"
	}
	c := &argsClass{docs: spec.docs, inputs: make([]input, len(spec.Properties))}
	c.class = s.declare(spec.name, keyword, c)
	c.class.Type = spec.base
	taken := namesInside(spec.name)
	inputRules := s.rules.Rules(spec.Subject)
	if spec.Place == rules.InResource && slices.ContainsFunc(inputRules, needsCompletion) {
		c.completion = taken().take("Completed")
	}
	for i, d := range c.class.AddFields(spec.Properties) {
		d.Name = spec.name.Members[i]
		c.inputs[i] = input{Decl: d, rule: inputRules[i]}
		s.planInput(&spec, &c.inputs[i], taken)
	}
	c.constructor = classes.AddConstructor(c.class)
	c.empty = classes.AddMember(c.class, api.ValueDecl, "empty", static, "Empty", s.refer(spec.name))
	return c
}

func (s *source) planResult(name *naming.Name, o *model.Object) *resultClass {
	c := &resultClass{docs: o.Docs, fields: make([]output, len(o.Properties)), params: outputParams(o.Properties)}
	c.class = s.declare(name, "sealed class", c)
	taken := namesInside(name)
	for i, d := range c.class.AddOutputs(o.Properties) {
		d.Name = name.Members[i]
		d.Keyword = "readonly"
		d.Type = s.outputOf(o.Properties[i])
		c.fields[i] = s.planOutput(d, taken)
	}
	return c
}

// outputOf returns the type of an output, without any Output around it.
func (p *planner) outputOf(property *model.Property) *api.Type {
	return p.readType(property, outputShape, p.mayBeUnset(property))
}

// mayBeUnset is false for every output of Kubernetes, as in Pulumi's SDKs.
func (p *planner) mayBeUnset(output *model.Property) bool {
	return !output.IsAlwaysSet() && !p.options.IsKubernetes()
}

// outputParams names the parameters by which the runtime fills a class. Each has its property's name if it can.
func outputParams(properties []*model.Property) []string {
	params := make([]string, len(properties))
	for i, property := range properties {
		if unescaped(parameterName(property.Name)) == property.Name {
			params[i] = identifier(property.Name)
		}
	}
	if !slices.Contains(params, "") {
		return params
	}
	private := newPrivateNames(params...)
	for i, property := range properties {
		if params[i] == "" {
			params[i] = private.take(parameterName(property.Name))
		}
	}
	return params
}
