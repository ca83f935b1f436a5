package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	*file
	of               *model.Function
	call, outputCall *call
	result           *class
	// awaitable is the result's subclass that the plain form returns. Its one member is __await__.
	awaitable *api.Decl
}

// call is a function or method whose body is one request: before, the arguments as a dict, after.
type call struct {
	*api.Decl
	before, after string
	arguments     []assignment
	rules         printer.Around
	// discards is set if the annotation promises a result, as Pulumi's does, that is not there.
	discards bool
}

func (p *planner) addFunctions(m *plan.Module) {
	for _, of := range plan.Emitted(p.pkg, m.Functions) {
		build := func(t typer) *function { return t.planFunction(of) }
		addSource(p, m, p.table.Public(of, roleFile)+".py", len(of.Params()), build, writer.function)
	}
}

func (p *planner) offeredByFunction(f *model.Function) []*naming.Name {
	var offered []*naming.Name
	for _, role := range []api.Role{api.Result, roleAwaitableResult, api.Call, api.OutputCall} {
		if name := p.table.Get(f, role); name != nil && (role != api.Call || f.HasPlainForm) {
			offered = append(offered, name)
		}
	}
	return offered
}

func (t typer) planFunction(of *model.Function) *function {
	f := &function{file: t.file, of: of}
	f.usesUtilities = true
	f.offer(t.offeredByFunction(of))
	if of.HasPlainForm {
		f.call = &call{Decl: f.Declare(t.table.Get(of, api.Call).Declare(api.FunctionDecl))}
	}
	if of.HasOutputForm() {
		f.outputCall = &call{Decl: f.Declare(t.table.Get(of, api.OutputCall).Declare(api.FunctionDecl))}
	}
	if of.Reply != nil {
		f.result = t.planResult(f.Declare(t.table.Get(of, api.Result).Declare(api.TypeDecl)), of.Reply)
		f.awaitable = f.Declare(t.table.Get(of, roleAwaitableResult).Declare(api.TypeDecl))
		f.awaitable.Type = bases(f.result.Ref().Type())
		addMethod(f.awaitable, roleAwait, "__await__", t.word("Generator").With(none, none, local(f.result.Decl))).Implied = true
	}
	if f.call != nil {
		t.planPlainForm(f, f.call)
	}
	if f.outputCall != nil {
		t.planOutputForm(f, f.outputCall)
	}
	return f
}

// planInvoke plans what both forms share. Every parameter is optional, whatever the schema says.
func (t typer) planInvoke(f *function, c *call, options *api.Type) {
	names := t.table.Get(f.of, api.Call).Members
	for i, input := range f.of.Params() {
		c.Params = append(c.Params, api.Param{Of: input, Name: names[i], Type: t.typeOf(input.Type, form{plainShape, asEither}, true), Optional: true})
		c.arguments = append(c.arguments, assignment{input.Name, names[i]})
	}
	c.rules = applyRules(t.rules.Call(f.of))
	c.Params = append(c.Params, api.Param{Name: "opts", Type: orNone(options), Optional: true})
	if f.result != nil {
		c.after = ", typ=" + f.result.Local
	}
	c.after += t.packageRef() + ")"
}

func (t typer) planPlainForm(f *function, c *call) {
	t.planInvoke(f, c, pulumiType("InvokeOptions"))
	c.after = ", _utilities.invoke_options(opts)" + c.after
	switch token := "(" + printer.Quote(f.of.Token); f.of.Shape {
	case model.NoResult:
		c.Type = t.word("Awaitable").With(none)
		c.before = "pulumi.runtime.invoke" + token
		c.discards = true
	case model.SingleResult:
		c.Type = t.unconverted(f.of.Returns)
		c.before = "return pulumi.runtime.invoke_single" + token
		c.after += ".value"
	default:
		c.Type = local(f.awaitable)
		c.before = "return _utilities.recast(" + f.awaitable.Local + ", pulumi.runtime.invoke" + token
		c.after += ".value)"
	}
}

func (t typer) planOutputForm(f *function, c *call) {
	t.planInvoke(f, c, api.UnionOf(pulumiType("InvokeOptions"), pulumiType("InvokeOutputOptions")))
	c.after = ", _utilities.invoke_output_options(opts)" + c.after
	for i, input := range f.of.Params() {
		if !isAny(input.Type) || !input.Required {
			c.Params[i].Type = inputType.With(c.Params[i].Type)
		}
	}
	token := "(" + printer.Quote(f.of.Token)
	if f.of.Shape == model.SingleResult {
		c.Type = outputType.With(t.unconverted(f.of.Returns))
		c.before = "return pulumi.runtime.invoke_output_single" + token
	} else {
		c.Type = outputType.With(local(f.result.Decl))
		c.before = "return pulumi.runtime.invoke_output" + token
	}
}
