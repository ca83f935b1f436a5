package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	of               *model.Function
	file             *file
	generic          bool
	call, outputCall *call
	args, outputArgs *record
	result           *object
	// single is the result if that is no object, and reply is the Output of the map in which it comes.
	single *spelling
	reply  string
	// gives is the type of the plain form's result, if it has one.
	gives string
}

type signature struct {
	name    string
	params  []symbol.Param
	returns string
}

// call is one form of a function.
type call struct {
	signature
	// gather makes args of separate parameters. It is "" if there are none.
	gather string
	// sent is the expression for the inputs.
	sent string
}

// String spells the signature.
func (s *signature) String() string {
	params := make([]string, len(s.params))
	for i, param := range s.params {
		params[i] = param.Name + " " + param.Type
	}
	return s.name + "(" + strings.Join(params, ", ") + ") " + s.returns
}

// hasArgs reports whether there is a struct for the inputs. A function has one even if it is empty.
func hasArgs(f *model.Function) bool {
	return f.Inputs != nil && (f.Receiver == nil || len(f.Params()) > 0)
}

func (g *folder) planFunctions(m *plan.Module) []*function {
	var functions []*function
	for _, f := range m.Functions {
		if g.pkg.Emits(&f.Decl) {
			functions = append(functions, typer{g, g.newFile(g.functions[f].file)}.planFunction(f))
		}
	}
	return functions
}

func (t typer) planFunction(of *model.Function) *function {
	own := t.functions[of]
	f := &function{of: of, file: t.file, generic: t.generic}
	t.file.need(importPulumi, t.runtime)
	if hasArgs(of) {
		t.planFunctionArgs(f, own)
	}
	returns, output := "error", ""
	if resultOf(of) != nil {
		f.result = t.planResult(of)
		f.gives, output = "*"+own.result.name, f.result.forms[0].stem+"Output"
	} else if of.Returns != nil {
		reply := t.spell(replyOf(of), false, outputSide, of)
		f.single, f.reply = t.spell(reply.of.Elem, false, outputSide, of), reply.output
		f.gives, output = f.single.plain, f.single.output
	}
	if f.gives != "" {
		returns = "(" + f.gives + ", error)"
	}
	if of.HasPlainForm || !of.HasOutputForm() {
		f.call = t.planCall(own.call, f.args, "*", returns, of.MultiArgument)
		if f.args != nil && f.args.hasDefaults {
			f.call.sent += ".Defaults()"
		}
	}
	if of.HasOutputForm() {
		t.planOutputCall(f, own.outputCall, output)
	}
	return f
}

func (t typer) planFunctionArgs(f *function, own *functionNames) {
	inputs := f.of.Inputs
	var needs sides
	if f.of.HasOutputForm() {
		needs = inputSide
	}
	hasDefaults := t.hasDefaults(inputs.Properties)
	fields := t.planFields(inputs.Properties, t.nameFields(inputs.Properties, holder{hasDefaults: hasDefaults}), needs)
	f.args = &record{
		name: own.args, summary: "holds the inputs of " + own.call + ".", docs: inputs.Docs,
		fields: t.shaped(fields, plainShape), tagged: true, undocumented: f.of.MultiArgument,
	}
	if hasDefaults {
		t.planDefaults(f.args)
	}
	if !f.of.HasOutputForm() {
		return
	}
	f.outputArgs = &record{
		name: own.outputArgs, summary: "holds the inputs of " + own.outputCall + ".", docs: inputs.Docs,
		fields: t.shaped(fields, argumentShape), tagged: true, undocumented: f.of.MultiArgument,
	}
	if !t.generic {
		f.outputArgs.element = own.args
		t.file.need(importReflect)
	}
}

func (t typer) planOutputCall(f *function, name, returns string) {
	f.outputCall = t.planCall(name, f.outputArgs, "", returns, f.of.MultiArgument)
	switch {
	case t.generic:
		t.file.need(importPulumix)
	case f.args != nil && f.args.hasDefaults:
		f.outputCall.sent = "internal.WithDefaults(ctx, args, (*" + f.args.name + ").Defaults)"
	}
}

// planCall plans a form that takes its arguments as a struct, by value or by pointer, or else one by one.
func (t typer) planCall(name string, args *record, passing, returns string, separate bool) *call {
	c := &call{signature: signature{name, []symbol.Param{contextParam}, returns}, sent: "args"}
	switch {
	case args == nil:
		c.sent = "nil"
	case separate:
		t.planSeparateParams(c, args)
	default:
		c.params = append(c.params, symbol.Param{Name: "args", Type: passing + args.name})
	}
	c.params = append(c.params, symbol.Param{Name: "opts", Type: "...pulumi.InvokeOption", Optional: true})
	return c
}

func (t typer) planSeparateParams(c *call, args *record) {
	taken := naming.Set{args.name: true, args.element: true}
	values := make([]string, len(args.fields))
	for i, f := range args.fields {
		name := naming.Free(unexported(f.name), func(name string) bool {
			return taken[name] || t.isTaken(name) && !freeAsParameters[name]
		})
		taken[name] = true
		values[i] = f.name + ": " + name
		c.params = append(c.params, symbol.Param{Of: f.of, Name: name, Type: f.typ, Optional: !f.of.Required})
	}
	c.gather = args.name + "{" + strings.Join(values, ", ") + "}"
}

// freeAsParameters are the fileWords that the body of a function does not use.
var freeAsParameters = naming.Words("config context id name resource state")
