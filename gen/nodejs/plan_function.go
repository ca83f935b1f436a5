package nodejs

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
	plainForm, outputForm    *call
	args, outputArgs, result *interfaceDecl
}

// call is a function or a method. Its body sends one request to the provider.
type call struct {
	*api.Decl
	function *model.Function
	// args is the type of the parameter that holds all inputs. It is nil if each input is a parameter of its own.
	args *interfaceDecl
	// rulesKey is the key of the entry for the inputs in the table of rules, or "".
	rulesKey string
	// lifted is the only field of a method's result, if the method returns that field in place of the whole result.
	lifted *api.Decl
}

func hasArgs(f *model.Function) bool { return f.Inputs != nil && !f.MultiArgument }

func hasOutputArgs(f *model.Function) bool {
	return hasArgs(f) && f.HasOutputForm() && len(f.Params()) > 0
}

func (p *planner) addFunctions(m *plan.Module) {
	for _, function := range plan.Emitted(p.pkg, m.Functions) {
		filePath := p.pathOf(function) + ".ts"
		p.addSource(filePath, function, len(function.Params()), func() source {
			return p.newTyper(filePath, &function.Decl).planFunction(function)
		})
	}
}

func (t typer) planFunction(function *model.Function) *functionFile {
	f := &functionFile{file: t.file}
	f.start(t.publicNames(function, api.Call, api.OutputCall, api.Args, api.OutputArgs, api.Result)...)
	declare := func(role api.Role, kind api.Kind) *api.Decl {
		return f.Declare(t.table.Declare(function, role, kind))
	}
	if function.HasPlainForm {
		f.plainForm = t.newCall(declare(api.Call, api.FunctionDecl), function)
	}
	if function.HasOutputForm() {
		f.outputForm = t.newCall(declare(api.OutputCall, api.FunctionDecl), function)
	}
	if hasArgs(function) {
		f.args = t.planInterface(declare(api.Args, api.TypeDecl), function.Inputs, plainShape)
	}
	if hasOutputArgs(function) {
		f.outputArgs = t.planInterface(declare(api.OutputArgs, api.TypeDecl), function.Inputs, inputShape)
	}
	returned := voidType
	if inline := function.InlineResult(); inline != nil {
		f.result = t.planResult(declare(api.Result, api.TypeDecl), inline)
		returned = localType(f.result.Decl)
	} else if function.Returns != nil {
		returned = t.typeOf(function.Returns, outputShape)
	}
	if f.plainForm != nil {
		t.planParams(f.plainForm, f.args, plainShape, "InvokeOptions")
		f.plainForm.Type = t.promise(returned)
	}
	if f.outputForm != nil {
		t.planParams(f.outputForm, f.outputArgs, inputShape, "InvokeOutputOptions")
		f.outputForm.Type = outputType.With(returned)
	}
	return f
}

func (t typer) newCall(decl *api.Decl, function *model.Function) *call {
	return &call{Decl: decl, function: function, rulesKey: t.rules.Call(function)}
}

func (t typer) planParams(c *call, args *interfaceDecl, s shape, optionsType string) {
	c.Keyword = "function"
	if c.function.MultiArgument {
		t.addSeparateParams(c, s)
	} else if args != nil {
		c.addArgsParam(args)
	}
	c.Params = append(c.Params, api.Param{Name: "opts", Type: pulumiType(optionsType), Optional: true})
}

// addArgsParam adds the parameter that holds all inputs. It is always the first.
func (c *call) addArgsParam(args *interfaceDecl) {
	c.args = args
	isOptional := !model.AnyRequired(c.function.Params())
	c.Params = []api.Param{{Name: "args", Type: localType(args.Decl), Optional: isOptional}}
}

func (t typer) addSeparateParams(c *call, s shape) {
	// No caller spells the name of a parameter, so the name can give way to the file's imports.
	isTaken := func(name string) bool {
		_, isImport := t.file.imports[name]
		return isImport || keywords[name] || fileWords[name] || name == "opts" || name == "inputs" ||
			slices.ContainsFunc(c.Params, func(earlier api.Param) bool { return earlier.Name == name })
	}
	inputs := c.function.Params()
	for i, input := range inputs {
		// TypeScript allows no optional parameter before a required one. Such a parameter accepts undefined instead.
		isOptional := !model.AnyRequired(inputs[i:])
		acceptsUndefined := !input.Required && !isOptional && s == plainShape
		paramType := orUndefined(t.separateParamType(input, s), acceptsUndefined)
		name := naming.Free(variableName(input.Name), isTaken)
		c.Params = append(c.Params, api.Param{Of: input, Name: name, Type: paramType, Optional: isOptional})
	}
}

// separateParamType follows Pulumi's SDKs. A parameter of the Output form takes an Output only as a whole.
// A parameter of the plain form takes the output shape of its type, if the SDK declares that shape.
func (t typer) separateParamType(input *model.Property, s shape) *api.Type {
	switch {
	case s != plainShape:
		plain := orUndefined(t.bare(input.Type, plainShape), !input.Required)
		return t.input(input.Type, plain)
	case !input.Type.HasLeaf(lacksOutputShape):
		return t.bare(input.Type, outputShape)
	default:
		return t.bare(input.Type, plainShape)
	}
}

func lacksOutputShape(leaf *model.Type) bool {
	return leaf.Object != nil && leaf.Object.Use != 0 && !leaf.Object.Use.Has(model.InOutputs)
}
