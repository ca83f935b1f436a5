package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the class of a resource.
type resource struct {
	registration
	class       *api.Decl
	of          *model.Resource
	docs        model.Docs
	outputs     []output
	constructor *api.Decl
	// fromDictionary is a constructor for overlays. It is nil unless the schema asks for it.
	fromDictionary *api.Decl
	// get calls the private constructor lookup. Both are nil if the resource cannot be looked up.
	get, lookup *api.Decl
	methods     []method
}

// addResources declares a forwarder as a resource of its own. Its arguments could not derive from the current class,
// since the runtime does not see the private fields of a base class.
func (p *planner) addResources() {
	for _, r := range plan.Emitted(p.pkg, slices.Concat(p.pkg.AllResources(), p.pkg.Forwarders)) {
		p.checkValues(r.Inputs)
		p.checkValues(r.StateInputs())
		for _, f := range plan.Emitted(p.pkg, r.Methods) {
			p.checkValues(f.Params())
		}
		path := p.placeIn(r.Module, p.table.Public(r, api.Resource))
		weight := len(r.Outputs) + 2*len(r.Inputs)
		p.sdk.Add(plan.NewSource(path, r, weight, func() plan.Source { return p.planResourceFile(r) }))
	}
}

func (p *planner) planResourceFile(of *model.Resource) *source {
	s := &source{planner: p}
	r := s.planResource(of)
	args := s.planArgs(argsSpec{
		Subject: rules.InputsOf(of),
		name:    p.table.Get(of, api.Args),
		docs:    model.Docs{Description: "The inputs of a new " + r.class.Name + "."},
		shape:   inputShape,
		base:    resourceArgsType,
	})
	r.completion = args.completion
	if of.State != nil {
		s.planArgs(argsSpec{
			Subject: rules.StateOf(of),
			name:    p.table.Get(of, api.State),
			docs:    model.Docs{Description: "What is known of an existing " + r.class.Name + ", to help find it."},
			shape:   stateShape,
			base:    resourceArgsType,
		})
	}
	for _, m := range r.methods {
		s.planParams(m.of, api.Args, inputShape, callArgsType)
		if name := p.table.Get(m.of, api.Result); name != nil {
			result := s.planResult(name, m.of.Reply)
			result.class.Private = m.lifted != ""
		}
	}
	return s
}

func (s *source) planResource(of *model.Resource) *resource {
	name := s.table.Get(of, api.Resource)
	r := &resource{of: of, docs: of.Docs}
	if of.Successor != nil {
		current := s.table.Get(of.Successor, api.Resource)
		r.docs = plan.MovedTo(s.fullName(current.Module) + "." + current.Public)
	}
	r.class = s.declare(name, "partial class", r)
	r.class.Type = library(runtimeNamespace, plan.BaseClass(of))
	if s.options.IsKubernetes() && of.CanLookUp() {
		r.class.Type = s.helper("", kubernetesName) // An overlay declares this class.
	}
	methods := plan.Emitted(s.pkg, of.Methods)
	var methodNames []string
	for _, f := range methods {
		methodNames = append(methodNames, s.table.Public(f, api.Call))
	}
	taken := namesInside(name, methodNames...)
	for i, property := range of.Outputs {
		// The runtime fails on a class that has a second property for the URN or the ID.
		if !of.IsIdentity(property) {
			d := classes.Field(r.class, property, name.Members[i], outputType.With(s.outputOf(property)))
			d.Optional = !property.IsAlwaysSet()
			r.outputs = append(r.outputs, s.planOutput(r.class.Add(d), taken))
		}
	}
	r.registration = s.planRegistration(of, taken)
	s.planConstructors(r)
	for _, f := range methods {
		r.methods = append(r.methods, s.planMethod(r, f))
	}
	return r
}

var (
	nameParam = api.Param{Name: "name", Type: stringType}
	idParam   = api.Param{Name: "id", Type: inputType.With(stringType)}
)

func optional(name string, t *api.Type) api.Param {
	return api.Param{Name: name, Type: nullable(t), Optional: true}
}

// argsParam returns the parameter that takes a class of arguments, or no parameter if the class is nil.
func argsParam(class *api.Type, isOptional bool) []api.Param {
	switch {
	case class == nil:
		return nil
	case isOptional:
		return []api.Param{optional("args", class)}
	default:
		return []api.Param{{Name: "args", Type: class}}
	}
}

// newConstructor returns a constructor that takes the name, the given parameters and the options.
func (r *resource) newConstructor(role api.Role, params ...api.Param) *api.Decl {
	params = slices.Insert(params, 0, nameParam)
	params = append(params, optional("options", r.optionsType))
	return api.NewFunction(api.KeyOf(r.of, role), r.class.Name, nil, params...)
}

func (p *planner) planConstructors(r *resource) {
	args := argsParam(r.argsType, !model.AnyRequired(r.of.Inputs) || p.options.IsKubernetes())
	r.constructor = r.class.Add(r.newConstructor(api.Constructor, args...))
	if p.options.DictionaryConstructors {
		dictionary := api.Param{Name: "dictionary", Type: mapType.With(stringType, nullable(anyType))}
		r.fromDictionary = r.newConstructor(api.Resource, dictionary)
	}
	if !r.of.CanLookUp() {
		return
	}
	params := []api.Param{idParam}
	if state := p.classOf(r.of, api.State); state != nil {
		params = append(params, optional("state", state))
	}
	r.lookup = r.newConstructor(api.Get, params...)
	r.get = r.class.AddMethod(api.Get, "Get", p.classOf(r.of, api.Resource), r.lookup.Params...)
	r.get.Keyword = static
}
