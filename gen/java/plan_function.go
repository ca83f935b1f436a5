package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// functions is the file of the class that holds a module's functions.
type functions struct {
	*file
	constructor *api.Decl
	// parts are groups that each fit into a class. The public class holds the last group, and inherits any others.
	parts [][]function
}

// function is the overloads of both forms of a function.
type function struct {
	call
	overloads []overload
}

// overload takes nothing, the arguments, or the arguments and the options. Only the last kind calls the runtime.
type overload struct {
	*api.Decl
	form *callForm
	args api.Param
}

// call is what a function or a method sends, and how its result is read from the provider's reply.
type call struct {
	of *model.Function
	// rulesKey is "" if no rule applies to the arguments.
	rulesKey string
	// result is the type that a program gets, without any Output or future around it.
	result *api.Type
	// reply is the type that the reply is read as, or nil if the reply is ignored.
	reply *api.Type
	// isSingle is set if the reply is a map whose only value is the result.
	isSingle bool
}

// callForm is what differs between the Output form and the plain form of a function.
type callForm struct {
	role, argsRole api.Role
	// wrapper is the class around the result, and mapMethod is its method that converts the result.
	wrapper   *api.Type
	mapMethod string
	// invokeMethod is the runtime's method, and options are the types of options that it takes.
	invokeMethod string
	options      []*api.Type
}

var (
	outputForm = &callForm{
		role:         api.OutputCall,
		argsRole:     api.OutputArgs,
		wrapper:      outputType,
		mapMethod:    "applyValue",
		invokeMethod: "invoke",
		options:      []*api.Type{invokeOptionsType, invokeOutputOptionsType},
	}
	plainForm = &callForm{
		role:         api.Call,
		argsRole:     api.Args,
		wrapper:      futureType,
		mapMethod:    "thenApply",
		invokeMethod: "invokeAsync",
		options:      []*api.Type{invokeOptionsType},
	}
)

func (p *planner) addFunctions() {
	isMethod := func(f *model.Function) bool { return f.Receiver != nil }
	for _, class := range p.functionClasses {
		if !plan.SelectsAny(p.pkg, class.functions) {
			continue
		}
		own := slices.DeleteFunc(plan.Emitted(p.pkg, class.functions), isMethod)
		p.sdk.Add(plan.NewSource(p.pathOf(class.Name), class.Of, 10*len(own), func() plan.Source {
			return p.planFunctions(class.Name, own)
		}))
		for _, f := range own {
			p.checkValues(f.Params())
			p.addArgs(f, api.OutputArgs, inputShape, invokeArgsType)
			p.addArgs(f, api.Args, plainShape, invokeArgsType)
			p.addResult(f)
		}
	}
}

// addArgs adds one of the argument classes of a function or a method, if it has a class in that role.
func (p *planner) addArgs(f *model.Function, role api.Role, s shape, base *api.Type) {
	if name := p.table.Get(f, role); name != nil {
		p.addRecord(recordSpec{
			Subject: rules.ParamsOf(f),
			name:    name,
			docs:    f.Inputs.Docs,
			shape:   s,
			base:    base,
		})
	}
}

func (p *planner) addResult(f *model.Function) {
	if name := p.table.Get(f, api.Result); name != nil {
		outputs := rules.Subject{Of: f, Properties: f.Reply.Properties}
		p.addRecord(recordSpec{Subject: outputs, name: name, docs: f.Reply.Docs, shape: outputShape})
	}
}

func (p *planner) planFunctions(name *naming.Name, all []*model.Function) *functions {
	f := &functions{file: p.declareClass(name, "final class")}
	f.class.Implied = true
	f.constructor = classes.AddConstructor(f.class)
	planned := make([]function, len(all))
	for i, of := range all {
		planned[i].call = f.planCall(of)
		// As in Pulumi's SDKs, every function has both forms, whatever the schema asks for.
		f.planOverloads(&planned[i], outputForm)
		f.planOverloads(&planned[i], plainForm)
	}
	f.parts = slices.Collect(slices.Chunk(planned, maxFunctions))
	return f
}

func (f *file) planOverloads(fn *function, form *callForm) {
	name := f.table.Get(fn.of, form.role)
	result := form.wrapper.With(fn.result)
	args := api.Param{Name: "noArgs", Type: invokeArgsType}
	if class := f.table.Get(fn.of, form.argsRole); class != nil {
		args = api.Param{Name: "args", Type: f.refer(class)}
	}
	add := func(role api.Role, params ...api.Param) {
		d := f.Declare(name.Declare(api.FunctionDecl))
		d.Role = role
		d.Keyword = "static"
		d.Type = result
		d.Params = params
		fn.overloads = append(fn.overloads, overload{Decl: d, form: form, args: args})
	}
	if !model.AnyRequired(fn.of.Params()) {
		add(form.role.Sub("bare"))
		f.need(args.Type)
	}
	add(form.role, args)
	for _, options := range form.options {
		add(form.role.Sub(api.Role(options.Name)), args, api.Param{Name: "options", Type: options})
	}
	f.need(invokeOptionsType)
	f.needForCall(fn.call)
}

func (f *file) planCall(of *model.Function) call {
	c := call{of: of, rulesKey: f.rules.Call(of)}
	class := f.table.Get(of, api.Result)
	switch {
	case class != nil:
		c.result = f.refer(class)
		c.reply = c.result
	case f.returnsNothing(of):
		c.result = voidType
	case of.Shape == model.ObjectResult:
		c.result = f.typeOf(of.Returns, outputShape)
		c.reply = c.result
	default:
		c.result = f.typeOf(of.Returns, outputShape)
		c.reply = mapType.With(stringType, c.result)
		c.isSingle = true
		f.need(f.utilities)
	}
	return c
}

// returnsNothing is also true of a result that is written in place and has no properties, which gets no class.
func (p *planner) returnsNothing(f *model.Function) bool {
	return f.Shape == model.NoResult || f.InlineResult() != nil && p.table.Get(f, api.Result) == nil
}

// needForCall imports the classes that send a request and read its reply.
func (f *file) needForCall(c call) {
	f.need(deploymentType, typeShapeType, anyType, f.utilities)
	if c.reply != nil {
		f.needTypeShape(c.reply)
	}
}
