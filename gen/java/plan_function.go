package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// functions is the file of the class that holds a module's functions.
type functions struct {
	*file
	class, constructor *api.Decl
	// parts has the methods of each function. The class holds the last part, and inherits any others.
	parts [][]function
}

// function is the overloads of both forms. The first has the whole description, and the others its summary.
type function []method

func (p *planner) addFunctions() {
	for _, class := range p.functions {
		if !slices.ContainsFunc(class.causes, func(f *model.Function) bool { return p.pkg.Selects(&f.Decl) }) {
			continue
		}
		own := slices.DeleteFunc(plan.Emitted(p.pkg, class.causes), func(f *model.Function) bool { return f.Receiver != nil })
		addSource(p, class.Name, 10*len(own), func(t typer) *functions { return t.planFunctions(class.Name, own) }, writer.functions)
		for _, f := range own {
			p.addSignature(f, api.OutputArgs, inputShape, invokeArgsType)
			p.addSignature(f, api.Args, plainShape, invokeArgsType)
			p.addResult(f)
		}
	}
}

// addSignature adds one of the argument classes of a function or a method, if it has that.
func (p *planner) addSignature(f *model.Function, role api.Role, s shape, base *api.Type) {
	name := p.table.Get(f, role)
	if name == nil {
		return
	}
	spec := recordSpec{
		name: name, docs: f.Inputs.Docs, properties: f.Params(), shape: s, base: base,
		place: rules.InFunction, rulesKey: p.rules.Call(f),
	}
	if f.Receiver != nil {
		spec.place = rules.InMethod
	}
	if s == plainShape {
		p.addRecord(spec) // its values are checked with those of the other form
	} else {
		p.addArgs(spec)
	}
}

func (p *planner) addResult(f *model.Function) {
	if name := p.table.Get(f, api.Result); name != nil {
		p.addRecord(recordSpec{name: name, docs: f.Reply.Docs, properties: f.Reply.Properties, shape: outputShape})
	}
}

func (t typer) planFunctions(name *naming.Name, all []*model.Function) *functions {
	f := &functions{file: t.file, class: t.Declare(name.Declare(api.TypeDecl))}
	f.class.Keyword = "final class"
	f.class.Implied = true
	f.constructor = addImplied(f.class, api.FunctionDecl, "constructor", "", f.class.Name, nil)
	planned := make([]function, len(all))
	for i, of := range all {
		reply := t.planReply(of)
		planned[i] = slices.Concat(t.planForm(of, outputForm, reply), t.planForm(of, plainForm, reply))
	}
	f.parts = slices.Collect(slices.Chunk(planned, maxFunctions))
	return f
}

// callForm is what differs between the forms of a function.
type callForm struct {
	role, args api.Role
	// invoke is the runtime's method, which gives a wrapper. then is the wrapper's method that maps a value.
	invoke, then string
	wrapper      *api.Type
	options      []*api.Type
}

var (
	outputForm = callForm{api.OutputCall, api.OutputArgs, "invoke", "applyValue", outputType, []*api.Type{invokeOptionsType, invokeOutputOptionsType}}
	plainForm  = callForm{api.Call, api.Args, "invokeAsync", "thenApply", futureType, []*api.Type{invokeOptionsType}}
)

// planForm declares the overloads of one form. As in Pulumi's SDKs every function has both, whatever the schema asks for.
func (t typer) planForm(of *model.Function, form callForm, reply reply) (overloads function) {
	name := t.table.Get(of, form.role)
	result := form.wrapper.With(reply.value)
	args := api.Param{Name: "noArgs", Type: invokeArgsType}
	if class := t.table.Get(of, form.args); class != nil {
		args = api.Param{Name: "args", Type: t.refer(class)}
	}
	add := func(role api.Role, value string, params ...api.Param) {
		d := t.Declare(name.Declare(api.FunctionDecl))
		d.Role = role
		d.Keyword = "static"
		d.Type = result
		d.Params = params
		overloads = append(overloads, method{d, of.Docs, "return " + value})
	}
	// The name is qualified, since "yield" alone would start a statement.
	delegate := func(given string) string {
		return t.class + "." + name.Public + "(" + given + ", " + t.spell(invokeOptionsType) + ".Empty)"
	}
	if !model.AnyRequired(of.Params()) {
		add(roleOf(form.role, "bare"), delegate(t.spell(args.Type)+".Empty"))
	}
	add(form.role, delegate(args.Name), args)
	call := t.spell(deploymentType) + ".getInstance()." + form.invoke + "(" + quote(of.Token) + ",\n" + continued +
		t.shapeOf(objectType) + ", " + t.withRules(t.rules.Call(of), args.Name) + ", " +
		t.utility("withVersion", "options") + t.packageRef() + ")"
	value := t.readReply(reply, call, form.then)
	for _, options := range form.options {
		add(roleOf(form.role, options.Name), value, args, api.Param{Name: "options", Type: options})
	}
	return overloads
}

// reply is the way from what a provider answers to what a program gets.
type reply struct {
	token string
	value *api.Type
	// answer is the type to read the answer as, or nil if it is ignored.
	answer *api.Type
	// convert, if set, makes the value of the answer.
	convert string
}

func (t typer) planReply(of *model.Function) reply {
	r := reply{token: of.Token}
	switch class := t.table.Get(of, api.Result); {
	case class != nil:
		r.value = t.refer(class)
		r.answer = r.value
	case of.Shape == model.NoResult, of.InlineResult() != nil:
		r.value = voidType
		r.convert = "ignored -> null"
	case of.Shape == model.ObjectResult:
		r.value = t.typeOf(of.Returns, outputShape)
		r.answer = r.value
	default:
		r.value = t.typeOf(of.Returns, outputShape)
		r.answer = mapType.With(stringType, r.value)
		r.convert = t.spell(t.utilities) + "::single"
	}
	return r
}

// readReply spells the value, given a call that gives an Object and the method by which its result is mapped.
func (t typer) readReply(r reply, call, then string) string {
	if r.answer != nil {
		call = t.read(call, r.token, r.answer)
	}
	if r.convert == "" {
		return call
	}
	return call + "\n" + continued + "." + then + "(" + r.convert + ")"
}
