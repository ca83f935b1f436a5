package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// function is the file of one function. A part that the function lacks is nil.
type function struct {
	*file
	of               *model.Function
	docs             model.Docs
	generic          bool
	call, outputCall *call
	args, outputArgs *record
	// resolve is the method that waits for the Output form's arguments, in the generic variant.
	resolve *api.Decl
	result  *object
	// single is the result if that is no object, and reply is the Output of the map in which it comes.
	single *spelling
	reply  *api.Type
	// gives is the type of the plain form's result.
	gives *api.Type
}

// fillsResult reports whether the result gets defaults.
func (f *function) fillsResult() bool { return f.result != nil && f.result.plain.defaultsMethod != nil }

// filledResult returns the expression for a result, or an Output of it, with its defaults.
func (f *function) filledResult(result string) string {
	return withRules("ResultDefaults", f.result.plain.rulesKey, result)
}

// call is one form of a function.
type call struct {
	*api.Decl
	// gather makes args of separate parameters. It is "" if there are none.
	gather string
	// sent is the expression for the inputs.
	sent string
	// resolved is the expression for an Output of the plain inputs, in the Output form of the generic variant.
	resolved string
}

// hasArgs reports whether there is a struct for the inputs. A function has one even if it is empty.
func hasArgs(f *model.Function) bool {
	return f.Inputs != nil && (f.Receiver == nil || len(f.Params()) > 0)
}

// paramSides returns what a function needs of the types of its inputs.
func paramSides(f *model.Function) sides {
	if f.HasOutputForm() || f.Receiver != nil {
		return inputSide
	}
	return 0
}

func (g *folder) addFunctions(m *plan.Module) {
	for _, of := range plan.Emitted(g.pkg, m.Functions) {
		addSplittable(g, g.table.Public(of, roleFile), len(of.Params()), func(t typer) *function { return t.planFunction(of) }, writer.function)
	}
}

func (t typer) planFunction(of *model.Function) *function {
	f := &function{file: t.file, of: of, docs: t.docsHere(of.Docs), generic: t.generic}
	f.need(importPulumi, t.runtime)
	if of.HasPlainForm || !of.HasOutputForm() {
		f.call = &call{Decl: t.declareFunction(of, api.Call, errorType)}
	}
	if of.HasOutputForm() {
		f.outputCall = &call{Decl: t.declareFunction(of, api.OutputCall, nil)}
	}
	if hasArgs(of) {
		t.planFunctionArgs(f)
	}
	if of.Reply != nil {
		f.result = t.planResult(of)
		f.gives, f.outputCall.Type = pointerTo(local(f.result.plain.Decl)), f.result.forms[0].outputType
	} else if of.Shape == model.SingleResult {
		reply := t.spell(singleReply(of), false, outputSide)
		f.single = t.spell(reply.of.Elem, false, outputSide)
		f.reply = reply.output
		f.gives, f.outputCall.Type = f.single.plain, f.single.output
	}
	if f.call != nil {
		t.planPlainCall(f)
	}
	if f.outputCall != nil {
		t.planOutputCall(f)
	}
	return f
}

func (t typer) planFunctionArgs(f *function) {
	names := t.table.Get(f.of, api.Args).Members
	plan := func(args, call api.Role, s shape) *record {
		r := t.planRecord(t.declare(t.table.Get(f.of, args), api.TypeDecl), f.of.Params(), names, paramSides(f.of), s)
		r.summary = "holds the inputs of " + t.table.Public(f.of, call) + "."
		r.docs = f.of.Inputs.Docs
		r.undocumented = f.of.MultiArgument
		return r
	}
	f.args = plan(api.Args, api.Call, plainShape)
	if t.hasDefaults(f.of.Params()) {
		t.planDefaults(f.args, t.rules.Call(f.of))
	}
	if !f.of.HasOutputForm() {
		return
	}
	f.outputArgs = plan(api.OutputArgs, api.OutputCall, argumentShape)
	if t.generic {
		f.resolve = addImplied(f.outputArgs.Decl, "toGeneric", "ToOutput", pulumix("Output", pointerTo(local(f.args.Decl))))
	} else {
		t.resolvesTo(f.outputArgs, f.args)
	}
}

func (t typer) planPlainCall(f *function) {
	if f.gives != nil {
		f.call.Type = orError(f.gives)
	}
	t.planParams(f.call, f, f.args)
}

func (t typer) planOutputCall(f *function) {
	c := f.outputCall
	t.planParams(c, f, f.outputArgs)
	if !t.generic {
		return
	}
	t.file.need(importPulumix)
	if f.args != nil {
		// The rules come first, since a required input that was left out resolves to zero.
		c.resolved = "internal.Resolve[*" + f.args.Name + "](" + c.sent + ")"
	}
}

// planParams plans a form that takes its arguments one by one, or else as a struct: the plain form by pointer.
func (t typer) planParams(c *call, f *function, args *record) {
	c.Params = []api.Param{contextParam}
	c.sent = t.sentArguments(f.of, "args")
	switch {
	case args == nil:
		c.sent = "nil"
	case f.of.MultiArgument:
		t.planSeparateParams(c, args)
	default:
		c.Params = append(c.Params, api.Param{Name: "args", Type: pointerIf(c == f.call, local(args.Decl))})
	}
	c.Params = append(c.Params, api.Param{Name: "opts", Type: api.Wrap(api.Variadic, pulumiType("InvokeOption")), Optional: true})
}

// planSeparateParams has each give way to the file's own names, as no program names a parameter.
func (t typer) planSeparateParams(c *call, args *record) {
	taken := naming.Set{args.Name: true}
	if args.element != nil {
		taken[args.element.Name] = true
	}
	values := make([]string, len(args.fields))
	for i, f := range args.fields {
		name := naming.Free(unexported(f.Name), func(name string) bool {
			return taken[name] || t.isTaken(name) && !freeAsParameters[name] || t.isPieceName(name)
		})
		taken[name] = true
		values[i] = f.Name + ": " + name
		c.Params = append(c.Params, api.Param{Of: f.of, Name: name, Type: f.Type, Optional: f.Optional})
	}
	c.gather = args.Name + "{" + strings.Join(values, ", ") + "}"
}

// freeAsParameters are the fileWords that the body of a function does not use.
var freeAsParameters = naming.Words("config context id name resource state")
