package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	*file
	of                       *model.Function
	call, outputCall         *call
	args, outputArgs, result *iface
}

// call is a function or method whose body is one request: before, the arguments as an object, after.
type call struct {
	*api.Decl
	before, after string
	arguments     []assignment
	rules         printer.Around
	hasEmptyArgs  bool
}

func hasArgs(f *model.Function) bool { return f.Inputs != nil && !f.MultiArgument }

func hasOutputArgs(f *model.Function) bool {
	return hasArgs(f) && f.HasOutputForm() && len(f.Params()) > 0
}

func (p *planner) addFunctions(m *plan.Module) {
	for _, of := range plan.Emitted(p.pkg, m.Functions) {
		build := func(f *file) *function { return typer{p, f, &of.Decl}.planFunction(of) }
		addSource(p, p.pathOf(of)+".ts", len(of.Params()), build, writer.function)
	}
}

func (t typer) planFunction(of *model.Function) *function {
	f := &function{file: t.file, of: of}
	f.start(t.publicNames(of, api.Call, api.OutputCall, api.Args, api.OutputArgs, api.Result)...)
	if of.HasPlainForm {
		f.call = &call{Decl: f.Declare(t.table.Get(of, api.Call).Declare(api.FunctionDecl))}
	}
	if of.HasOutputForm() {
		f.outputCall = &call{Decl: f.Declare(t.table.Get(of, api.OutputCall).Declare(api.FunctionDecl))}
	}
	if hasArgs(of) {
		f.args = t.declareInterface(t.table.Get(of, api.Args), of.Inputs.Docs, of.Params(), plainShape)
	}
	if hasOutputArgs(of) {
		f.outputArgs = t.declareInterface(t.table.Get(of, api.OutputArgs), of.Inputs.Docs, of.Params(), inputShape)
	}
	value := voidType
	if inline := of.InlineResult(); inline != nil {
		f.result = t.declareInterface(t.table.Get(of, api.Result), inline.Docs, inline.Properties, outputShape).readonly()
		value = local(f.result.Decl)
	} else if of.Returns != nil {
		value = t.typeOf(of.Returns, outputShape)
	}
	if f.call != nil {
		t.planInvoke(f.call, of, f.args, plainShape)
		f.call.Type = t.promise(value)
	}
	if f.outputCall != nil {
		t.planInvoke(f.outputCall, of, f.outputArgs, inputShape)
		f.outputCall.Type = outputType.With(value)
	}
	return f
}

func (t typer) planInvoke(c *call, f *model.Function, args *iface, s shape) {
	invoke := "invoke"
	options := "InvokeOptions"
	if f.Shape == model.SingleResult {
		invoke = "invokeSingle"
	}
	if s == inputShape {
		invoke = invoke + "Output"
		options = "InvokeOutputOptions"
	}
	c.Keyword = "function"
	c.before = "return pulumi.runtime." + invoke + "(" + printer.Quote(f.Token)
	c.after = ", utilities.options(opts)" + t.packageRef() + ")"
	c.rules = applyRules(t.rules.Call(f))
	if f.MultiArgument {
		t.planSeparateParams(c, f.Params(), s)
	} else if args != nil {
		object := c.takeArgs(args, f)
		for _, input := range f.Params() {
			c.arguments = append(c.arguments, assignment{input.Name, propertyOf(object, input.Name)})
		}
	}
	c.Params = append(c.Params, api.Param{Name: "opts", Type: pulumiType(options), Optional: true})
}

// takeArgs adds the parameter that holds all inputs, and returns it as [propertyOf] takes it.
func (c *call) takeArgs(args *iface, f *model.Function) string {
	c.hasEmptyArgs = len(f.Params()) == 0
	optional := !model.AnyRequired(f.Params())
	c.Params = append(c.Params, api.Param{Name: "args", Type: local(args.Decl), Optional: optional})
	if optional {
		return "args?"
	}
	return "args"
}

func (t typer) planSeparateParams(c *call, inputs []*model.Property, s shape) {
	for i, input := range inputs {
		param := api.Param{Of: input, Type: t.separateParamType(input, s), Optional: !model.AnyRequired(inputs[i:])}
		// TypeScript has no optional parameter before a required one.
		param.Type = orUndefined(param.Type, !input.Required && !param.Optional && s == plainShape)
		// No program names a parameter, so it gives way to the file's imports.
		param.Name = naming.Free(identifier(naming.Unhyphenate(input.Name)), func(name string) bool {
			_, isImport := t.file.imports[name]
			return isImport || keywords[name] || fileWords[name] || name == "opts" || name == "inputs" ||
				slices.ContainsFunc(c.Params, func(earlier api.Param) bool { return earlier.Name == name })
		})
		c.Params = append(c.Params, param)
		c.arguments = append(c.arguments, assignment{input.Name, param.Name})
	}
}

// separateParamType follows Pulumi's SDKs: a parameter of the Output form takes an Output as a
// whole, and one of the plain form takes the output shape of a type if there is one.
func (t typer) separateParamType(input *model.Property, s shape) *api.Type {
	switch {
	case s != plainShape:
		return t.input(input.Type, orUndefined(t.bare(input.Type, plainShape), !input.Required))
	case hasOutputShape(input.Type):
		return t.bare(input.Type, outputShape)
	default:
		return t.bare(input.Type, plainShape)
	}
}

func hasOutputShape(of *model.Type) bool {
	has := true
	of.Leaves(func(leaf *model.Type) {
		has = has && (leaf.Kind != model.KindObject || leaf.Object.Use == 0 || leaf.Object.Use.Has(model.InOutputs))
	})
	return has
}
