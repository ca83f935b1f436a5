package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// functionFile is the plan of one function's file. A part that the function lacks is nil.
type functionFile struct {
	*file
	function              *model.Function
	plainForm, outputForm *call
	result                *class
	// awaitable is the subclass of the result that the plain form returns. Its only member is __await__.
	awaitable *api.Decl
}

// call is a function or a method. Its body sends one request to the provider.
type call struct {
	*api.Decl
	// arguments have the names that the inputs have on the wire.
	arguments []dictEntry
	// rulesKey is the key of the entry for the inputs in the table of rules, or "".
	rulesKey string
	// unwrapped is the only field of a method's result, if the method returns that field in place of the result.
	unwrapped *api.Decl
}

// addInput adds a parameter that stands for an input, and sends its value.
func (c *call) addInput(param api.Param) {
	c.Params = append(c.Params, param)
	c.arguments = append(c.arguments, dictEntry{property: param.Of, key: param.Of.Name, param: param.Name})
}

func (p *planner) addFunctions(m *plan.Module) {
	for _, function := range plan.Emitted(p.pkg, m.Functions) {
		filePath := p.pathIn(m, p.table.Public(function, roleFile)+".py")
		p.sdk.Add(plan.NewSource(filePath, function, len(function.Params()), func() plan.Source {
			return p.newTyper(m).planFunction(function)
		}))
	}
}

// exportsOfFunction returns the public names in a function's file.
func (p *planner) exportsOfFunction(function *model.Function) []*naming.Name {
	var exports []*naming.Name
	for _, role := range []api.Role{api.Result, roleAwaitableResult, api.Call, api.OutputCall} {
		name := p.table.Get(function, role)
		if name != nil && (role != api.Call || function.HasPlainForm) {
			exports = append(exports, name)
		}
	}
	return exports
}

func (t typer) planFunction(function *model.Function) *functionFile {
	f := &functionFile{file: t.file, function: function}
	f.usesUtilities = true
	f.setExports(t.exportsOfFunction(function))
	declare := func(role api.Role, kind api.Kind) *api.Decl {
		return f.Declare(t.table.Declare(function, role, kind))
	}
	if function.HasPlainForm {
		f.plainForm = &call{Decl: declare(api.Call, api.FunctionDecl)}
	}
	if function.HasOutputForm() {
		f.outputForm = &call{Decl: declare(api.OutputCall, api.FunctionDecl)}
	}
	if function.Reply != nil {
		f.result = t.planResult(declare(api.Result, api.TypeDecl), function.Reply)
		f.awaitable = declare(roleAwaitableResult, api.TypeDecl)
		f.awaitable.Type = bases(f.result.Ref().Type())
		generator := t.word("Generator").With(none, none, localType(f.result.Decl))
		await := f.awaitable.AddMethod(roleAwait, "__await__", generator)
		await.Implied = true
	}
	if f.plainForm != nil {
		t.planPlainForm(f)
	}
	if f.outputForm != nil {
		t.planOutputForm(f)
	}
	return f
}

// planParams plans what both forms share. Every parameter is optional, whatever the schema says.
func (t typer) planParams(c *call, function *model.Function, options *api.Type) {
	paramNames := t.table.Get(function, api.Call).Members
	for i, input := range function.Params() {
		paramType := t.typeOf(input.Type, form{shape: plainShape, objects: asEither}, true)
		if c.Role == api.OutputCall && (!isAny(input.Type) || !input.Required) {
			paramType = inputType.With(paramType)
		}
		c.addInput(api.Param{Of: input, Name: paramNames[i], Type: paramType, Optional: true})
	}
	// The options keep their position too, so an input that came later follows them.
	early, late := inPositions(function.InputPositions(function.Params()), c.Params)
	c.Params = slices.Concat(early, []api.Param{{Name: "opts", Type: orNone(options), Optional: true}}, late)
	t.needForGaps(c.Decl)
	c.rulesKey = t.rules.Call(function)
}

func (t typer) planPlainForm(f *functionFile) {
	c := f.plainForm
	t.planParams(c, f.function, pulumiType("InvokeOptions"))
	switch f.function.Shape {
	case model.NoResult:
		c.Type = t.word("Awaitable").With(none)
	case model.SingleResult:
		c.Type = t.unconverted(f.function.Returns)
	default:
		c.Type = localType(f.awaitable)
	}
}

func (t typer) planOutputForm(f *functionFile) {
	c := f.outputForm
	options := api.UnionOf(pulumiType("InvokeOptions"), pulumiType("InvokeOutputOptions"))
	t.planParams(c, f.function, options)
	if f.function.Shape == model.SingleResult {
		c.Type = outputType.With(t.unconverted(f.function.Returns))
	} else {
		c.Type = outputType.With(localType(f.result.Decl))
	}
}
