package nodejs

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	of                       *model.Function
	file                     *file
	access                   string
	call, outputCall         *call
	args, outputArgs, result *iface
}

type signature struct {
	name    string
	params  []symbol.Param
	returns string
}

// call is a function or method whose body is one request: before, the arguments as an object, after.
type call struct {
	signature
	before, after string
	arguments     []assignment
}

// String spells the signature.
func (s signature) String() string {
	params := make([]string, len(s.params))
	for i, param := range s.params {
		params[i] = declaration(param.Name, param.Optional, param.Type)
	}
	if s.returns == "" {
		return s.name + "(" + strings.Join(params, ", ") + ")"
	}
	return s.name + "(" + strings.Join(params, ", ") + "): " + s.returns
}

func declaration(name string, optional bool, typ string) string {
	if optional {
		return name + "?: " + typ
	}
	return name + ": " + typ
}

func hasArgs(f *model.Function) bool { return f.Inputs != nil && !f.MultiArgument }

func hasOutputArgs(f *model.Function) bool {
	return hasArgs(f) && f.HasOutputForm() && len(f.Params()) > 0
}

func (p *planner) planFunctions(m *plan.Module) []*function {
	var functions []*function
	for _, f := range m.Functions {
		if p.pkg.Emits(&f.Decl) {
			functions = append(functions, p.planFunction(f, p.modules[m]))
		}
	}
	return functions
}

func (p *planner) planFunction(of *model.Function, module *moduleNames) *function {
	names := p.functions[of]
	declared := []string{names.call, names.outputCall, names.args, names.outputArgs, names.result}
	f := &function{of: of, access: module.access, file: newFile(path.Join(module.folder, names.file+".ts"), declared...).withRuntime()}
	t := typer{p, f.file, &of.Decl}
	if hasArgs(of) {
		f.args = t.planInterface(names.args, of.Inputs.Docs, of.Params(), plainShape)
	}
	if hasOutputArgs(of) {
		f.outputArgs = t.planInterface(names.outputArgs, of.Inputs.Docs, of.Params(), inputShape)
	}
	value, invoke := "void", "invoke"
	if inline := of.InlineResult(); inline != nil {
		f.result, value = t.planResult(names.result, inline), names.result
	} else if of.Returns != nil {
		value = t.spell(of.Returns, outputShape)
		if of.Returns.Kind != model.KindObject {
			invoke = "invokeSingle"
		}
	}
	if of.HasPlainForm {
		f.call = t.planInvoke(of, f.args, plainShape, invoke, "pulumi.InvokeOptions")
		f.call.name, f.call.returns = names.call, t.promise(value)
	}
	if of.HasOutputForm() {
		f.outputCall = t.planInvoke(of, f.outputArgs, inputShape, invoke+"Output", "pulumi.InvokeOutputOptions")
		f.outputCall.name, f.outputCall.returns = names.outputCall, "pulumi.Output<"+value+">"
	}
	return f
}

func (t typer) planResult(name string, o *model.Object) *iface {
	result := t.planInterface(name, o.Docs, o.Properties, outputShape)
	result.readonly = true
	return result
}

func (t typer) planInvoke(f *model.Function, args *iface, s shape, invoke, optionsType string) *call {
	c := &call{
		before: "return pulumi.runtime." + invoke + "(" + printer.Quote(f.Token),
		after:  ", utilities.options(opts)" + t.packageRef() + ")",
	}
	if f.MultiArgument {
		t.planSeparateParams(c, f.Params(), s)
	} else if args != nil {
		param := symbol.Param{Name: "args", Type: args.name, Optional: !model.AnyRequired(f.Params())}
		c.params = []symbol.Param{param}
		for _, input := range f.Params() {
			c.arguments = append(c.arguments, assignment{input.Name, t.withDefaults(input, s, propertyOf(argsObject(param), input.Name))})
		}
	}
	c.params = append(c.params, symbol.Param{Name: "opts", Type: optionsType, Optional: true})
	return c
}

func argsObject(args symbol.Param) string {
	if args.Optional {
		return "args?"
	}
	return "args"
}

func (t typer) planSeparateParams(c *call, inputs []*model.Property, s shape) {
	for i, input := range inputs {
		param := symbol.Param{Of: input, Type: t.separateParamType(input, s), Optional: !model.AnyRequired(inputs[i:])}
		if !input.Required && !param.Optional && s == plainShape {
			param.Type += " | undefined" // TypeScript has no optional parameter before a required one
		}
		param.Name = naming.Free(identifier(naming.Unhyphenate(input.Name)), func(name string) bool {
			_, isImport := t.file.imports[name]
			return isImport || keywords[name] || fileWords[name] || name == "opts" || name == "inputs" ||
				slices.ContainsFunc(c.params, func(earlier symbol.Param) bool { return earlier.Name == name })
		})
		c.params = append(c.params, param)
		c.arguments = append(c.arguments, assignment{input.Name, t.withDefaults(input, s, param.Name)})
	}
}

// separateParamType follows Pulumi's SDKs: a parameter of the Output form takes an Output as a
// whole, and one of the plain form takes the output shape of a type if there is one.
func (t typer) separateParamType(input *model.Property, s shape) string {
	if s == plainShape && hasOutputShape(input.Type) {
		return t.bare(input.Type, outputShape)
	}
	spelled := t.bare(input.Type, plainShape)
	if s == plainShape {
		return spelled
	}
	if !input.Required {
		spelled += " | undefined"
	}
	return t.input(input.Type, spelled)
}

func hasOutputShape(of *model.Type) bool {
	has := true
	of.Leaves(func(leaf *model.Type) {
		has = has && (leaf.Kind != model.KindObject || leaf.Object.Use == 0 || leaf.Object.Use.Has(model.InOutputs))
	})
	return has
}
