package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// function is the class that holds the forms of a function.
type function struct {
	class     *api.Decl
	of        *model.Function
	overloads []overload
	// result is the type inside the Output or the Task, or nil if the function gives nothing.
	result *api.Type
	// wireClass is "" unless each input is a parameter. It then names a class in which the parameters are sent, since
	// the runtime's dictionary of arguments takes no list and no object. wireInputs are the properties of that class.
	wireClass  string
	wireInputs []sentInput
}

// overload is a method that calls a function. Its last parameter is the options.
type overload struct {
	*api.Decl
	// args is the class of the parameter "args", or nil if there is no such parameter.
	args *api.Type
	// runtimeMethod is the method of the runtime's deployment that is called.
	runtimeMethod string
	// viaHelper is set if the SDK's helper of that name is called instead, to name the parameterized package.
	viaHelper bool
}

// callForm is what differs between the plain form and the Output form of a function.
type callForm struct {
	role, argsRole api.Role
	shape          shape
	// ending follows "Invoke" in the name of our method, and of the runtime's.
	ending  string
	wrapper *api.Type
}

var (
	plainForm  = callForm{role: api.Call, argsRole: api.Args, shape: plainShape, ending: "Async", wrapper: taskType}
	outputForm = callForm{role: api.OutputCall, argsRole: api.OutputArgs, shape: inputShape, wrapper: outputType}
)

// functionClass is the role of the class that holds the forms of a function.
const functionClass api.Role = "function"

func (p *planner) addFunctions() {
	for _, f := range plan.Emitted(p.pkg, p.pkg.Functions) {
		p.checkValues(f.Params())
		path := p.placeIn(f.Module, p.table.Public(f, functionClass))
		p.sdk.Add(plan.NewSource(path, f, 10+2*len(f.Params()), func() plan.Source { return p.planFunctionFile(f) }))
	}
}

func (p *planner) planFunctionFile(f *model.Function) *source {
	s := &source{planner: p}
	s.planFunction(f)
	s.planParams(f, plainForm.argsRole, plainForm.shape, invokeArgsType)
	s.planParams(f, outputForm.argsRole, outputForm.shape, invokeArgsType)
	if name := p.table.Get(f, api.Result); name != nil {
		s.planResult(name, f.Reply)
	}
	return s
}

// planParams plans one of the argument classes of a function or a method, if it has a class in that role.
func (s *source) planParams(f *model.Function, role api.Role, within shape, base *api.Type) {
	if name := s.table.Get(f, role); name != nil {
		s.planArgs(argsSpec{Subject: rules.ParamsOf(f), name: name, docs: f.Inputs.Docs, shape: within, base: base})
	}
}

// classOf returns the type of an element's class in some role, or nil if it has no such class.
func (p *planner) classOf(of model.Element, role api.Role) *api.Type {
	if name := p.table.Get(of, role); name != nil {
		return p.refer(name)
	}
	return nil
}

// planFunction declares the plain form whatever the schema asks for, as Pulumi's SDKs do.
func (s *source) planFunction(of *model.Function) {
	name := s.table.Get(of, functionClass)
	f := &function{of: of, result: s.classOf(of, api.Result)}
	f.class = s.declare(name, "static class", f)
	f.class.Implied = true
	if f.result == nil && of.Shape != model.NoResult {
		f.result = s.valueType(of.Returns, outputShape)
	}
	if of.MultiArgument {
		f.wireClass = naming.Free("Wire", s.namespaces[s.fullName(name.Module)].sees)
		for i, rule := range s.rules.Rules(rules.ParamsOf(of)) {
			f.wireInputs = append(f.wireInputs, s.planSentInput(rules.InFunction, of.Params()[i], rule))
		}
	}
	s.planOverloads(f, plainForm)
	if of.HasOutputForm() {
		s.planOverloads(f, outputForm)
	}
}

func (s *source) planOverloads(f *function, form callForm) {
	if f.of.MultiArgument {
		s.addOverload(f, form, nil, s.separateParams(f.of, form))
		return
	}
	args := s.classOf(f.of, form.argsRole)
	params := argsParam(args, !model.AnyRequired(f.of.Params()))
	s.addOverload(f, form, args, append(params, optional("options", invokeOptionsType)))
	if form == outputForm {
		form.role = form.role.Sub("dependent")
		params = argsParam(args, false)
		s.addOverload(f, form, args, append(params, api.Param{Name: "options", Type: invokeOutputOptionsType}))
	}
}

// addOverload declares a method with its class in its name, by which programs know it.
func (s *source) addOverload(f *function, form callForm, args *api.Type, params []api.Param) {
	name := "Invoke" + form.ending
	o := overload{args: args, runtimeMethod: name}
	o.Decl = s.Declare(&api.Decl{
		Key:     api.KeyOf(f.of, form.role),
		Kind:    api.FunctionDecl,
		Module:  f.class.Module,
		Keyword: static,
		Name:    f.class.Name + "." + name,
		Local:   name,
		Type:    form.wrapper,
		Params:  params,
	})
	if f.result != nil {
		o.Type = form.wrapper.With(f.result)
	}
	if f.of.Shape == model.SingleResult {
		o.runtimeMethod = "InvokeSingle" + form.ending
	} else {
		o.viaHelper = form == plainForm && s.pkg.Parameterization != nil
	}
	f.overloads = append(f.overloads, o)
}

// separateParams returns a parameter for each input, and then the options. A caller can leave out only the inputs that
// no required input follows.
func (p *planner) separateParams(f *model.Function, form callForm) []api.Param {
	inputs := f.Params()
	private := privateNames{}
	var params []api.Param
	for i, input := range inputs {
		wanted := parameterName(lowerFirst(input.Name))
		params = append(params, api.Param{
			Of:       input,
			Name:     private.take(wanted),
			Type:     p.parameterType(input, form),
			Optional: !model.AnyRequired(inputs[i:]),
		})
	}
	return append(params, optional(private.take("invokeOptions"), invokeOptionsType))
}

// parameterType follows Pulumi's SDKs, in which a separate parameter differs from a property: both forms of the
// function take plain classes.
func (p *planner) parameterType(input *model.Property, form callForm) *api.Type {
	t := values.TypeOf(input)
	if form == plainForm {
		value := mutable(p.plainParameter(t, plainShape))
		if input.Required {
			return value
		}
		return nullable(value)
	}
	value := p.valueType(t, plainShape)
	if !input.Required {
		value = nullable(mutable(value))
		return nullable(inputType.With(value))
	}
	accepted := asInput(t, value)
	if isCollection(accepted) {
		return accepted.With(mutable(accepted.Elem()))
	}
	return accepted
}

// plainParameter returns a type that has the unions of an output, and the classes of an input.
func (p *planner) plainParameter(t *model.Type, s shape) *api.Type {
	return p.compose(asRead(t), s, p.plainParameter)
}
