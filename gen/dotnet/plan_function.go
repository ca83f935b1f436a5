package dotnet

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// function is the class that holds the forms of a function.
type function struct {
	named
	of    *model.Function
	forms []method
	// wire is nil unless each input is a parameter.
	wire *wireClass
}

func (p *planner) addFunctions() {
	for _, of := range plan.Emitted(p.pkg, p.pkg.Functions) {
		p.checkValues(of.Params())
		p.addSource(of.Module, "", p.table.Public(of, functionClass), 10+2*len(of.Params()), func(t typer) []class {
			return t.planFunctionFile(of)
		})
	}
}

func (t typer) planFunctionFile(of *model.Function) []class {
	classes := []class{t.planFunction(of)}
	for _, form := range []callForm{plainForm, outputForm} {
		if t.table.Get(of, form.args) != nil {
			classes = append(classes, t.planArgs(t.paramsOf(of, form.args, form.shape, invokeArgsType)))
		}
	}
	if name := t.table.Get(of, api.Result); name != nil {
		classes = append(classes, t.planResult(name, of.Reply))
	}
	return classes
}

// paramsOf describes one of the argument classes of a function or a method.
func (p *planner) paramsOf(f *model.Function, role api.Role, s shape, base *api.Type) argsSpec {
	return argsSpec{
		name: p.table.Get(f, role), docs: f.Inputs.Docs, properties: f.Params(),
		place: placeOfCall(f), shape: s, base: base,
	}
}

// callForm is what differs between the forms of a function.
type callForm struct {
	role, args api.Role
	shape      shape
	// ending follows "Invoke" in our method's name, and in the runtime's.
	ending  string
	wrapper *api.Type
}

var (
	plainForm  = callForm{api.Call, api.Args, plainShape, "Async", taskType}
	outputForm = callForm{api.OutputCall, api.OutputArgs, inputShape, "", outputType}
)

// planFunction declares the plain form whatever the schema asks for, as Pulumi's SDKs do.
func (t typer) planFunction(of *model.Function) *function {
	f := &function{named: t.declare(t.table.Get(of, functionClass), "static class", nil), of: of}
	f.decl.Implied = true
	for _, form := range []callForm{plainForm, outputForm} {
		switch {
		case form == outputForm && !of.HasOutputForm():
		case of.MultiArgument:
			t.planMultiArgument(f, form)
		default:
			t.planOverloads(f, form)
		}
	}
	return f
}

func (t typer) planOverloads(f *function, form callForm) {
	args := t.access(invokeArgsType, "Empty")
	params := func(bool) []api.Param { return nil }
	if class := t.table.Get(f.of, form.args); class != nil {
		args = t.orEmpty(class)
		params = func(isOptional bool) []api.Param { return []api.Param{argsParam(t.refer(class), isOptional)} }
	}
	t.addForm(f, form, args, append(params(!model.AnyRequired(f.of.Params())), optional("options", invokeOptionsType)))
	if form == outputForm {
		form.role = roleOf(form.role, "dependent")
		t.addForm(f, form, args, append(params(false), api.Param{Name: "options", Type: invokeOutputOptionsType}))
	}
}

// addForm declares a method whose last parameter is the options. It is listed with its class in its name, by which programs know it.
func (t typer) addForm(f *function, form callForm, args string, params []api.Param) {
	d := t.Declare(&api.Decl{
		Key: api.KeyOf(f.of, form.role), Kind: api.FunctionDecl, Module: f.decl.Module, Keyword: static,
		Name: f.decl.Name + ".Invoke" + form.ending, Local: "Invoke" + form.ending, Type: form.wrapper, Params: params,
	})
	var result *api.Type
	if class := t.table.Get(f.of, api.Result); class != nil {
		result = t.refer(class)
	} else if f.of.Returns != nil {
		result = t.valueType(f.of.Returns, outputShape)
	}
	if result != nil {
		d.Type = form.wrapper.With(result)
	}
	f.forms = append(f.forms, method{d, f.of.Docs, t.invoke(f.of, form, result, args, params[len(params)-1].Name)})
}

// invoke spells the call of a function. result is nil if it gives none.
func (t typer) invoke(f *model.Function, form callForm, result *api.Type, args, options string) string {
	options = t.utility("WithDefaults", options)
	switch {
	case f.Shape == model.SingleResult:
		return t.request("InvokeSingle"+form.ending, result, quote(f.Token), args, options+t.packageRef(""))
	case form.wrapper == taskType && t.pkg.Parameterization != nil:
		reply := cmp.Or(result, mapType.With(stringType, objectType))
		return t.utility("InvokeAsync<"+t.spell(reply)+">", "\n    "+quote(f.Token), args, options)
	default:
		return t.request("Invoke"+form.ending, result, quote(f.Token), args, options+t.packageRef(""))
	}
}

// request spells a call of the runtime's deployment. reply is the type that it reads the answer into, or nil.
func (t typer) request(name string, reply *api.Type, arguments ...string) string {
	if reply != nil {
		name += "<" + t.spell(reply) + ">"
	}
	return t.access(deploymentType, "Instance.") + name + "(\n    " + strings.Join(arguments, ", ") + ")"
}

// planMultiArgument declares a form with a parameter for each input. They are sent in a class, since the
// runtime's dictionary of arguments takes no list and no object.
func (t typer) planMultiArgument(f *function, form callForm) {
	params := t.parametersOf(f.of, form)
	f.wire = &wireClass{name: t.wireName(f.entry)}
	private := privateNames{}
	for i := range params {
		params[i].Name = private.take(params[i].Name)
	}
	members := make([]string, len(params))
	for i, rule := range t.rules.Rules(rules.Subject{Place: rules.InFunction, Of: f.of, Properties: f.of.Params()}) {
		env := ""
		if rule.Env != nil {
			env = t.readEnv(rule)
		}
		members[i] = wireProperty(i) + " = " + t.sentValue(rules.InFunction, params[i].Of, rule, params[i].Name, env)
		f.wire.attributes = append(f.wire.attributes, t.attribute(inputType, quote(rule.Name)))
	}
	args := "new " + f.wire.name + " { " + strings.Join(members, ", ") + " }"
	t.addForm(f, form, args, append(params, optional(private.take("invokeOptions"), invokeOptionsType)))
}

// parametersOf lets a caller leave out only those that no required one follows.
func (p *planner) parametersOf(f *model.Function, form callForm) []api.Param {
	inputs := f.Params()
	params := make([]api.Param, len(inputs))
	for i, input := range inputs {
		params[i] = api.Param{
			Of: input, Name: parameterName(lowerFirst(input.Name)), Type: p.parameterType(input, form), Optional: !model.AnyRequired(inputs[i:]),
		}
	}
	return params
}

// parameterType follows Pulumi's SDKs, in which these differ from the types of properties: both forms take plain classes.
func (p *planner) parameterType(input *model.Property, form callForm) *api.Type {
	of := values.TypeOf(input)
	value := p.valueType(of, plainShape)
	if form == plainForm {
		value = p.plainParameter(of, plainShape)
	}
	switch {
	case form == plainForm && input.Required:
		return mutable(value)
	case form == plainForm:
		return nullable(mutable(value))
	case !input.Required:
		return nullable(inputType.With(nullable(mutable(value))))
	}
	accepted := asInput(of, value)
	if isCollection(accepted) {
		return accepted.With(mutable(accepted.Elem()))
	}
	return accepted
}

// plainParameter has the unions of an output, and the classes of an input.
func (p *planner) plainParameter(of *model.Type, s shape) *api.Type {
	return p.compose(asRead(of), s, p.plainParameter)
}
