package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// functionFile is the plan of the file of one function. Any part that the function lacks is nil.
type functionFile struct {
	*sourceFile
	of        *model.Function
	docs      model.Docs
	isGeneric bool

	plainCall, outputCall *api.Decl
	args, outputArgs      *structDecl
	// resolveArgs is the method of outputArgs that waits for the arguments. Only the generic variant has it.
	resolveArgs *api.Decl

	// result is set if the function returns an object, and single if it returns any other value.
	result *object
	single *goTypes
	// singleReply is the Output type of the map in which the provider returns a single value.
	singleReply *api.Type
	// plainResult is the type that the plain form returns along with an error.
	plainResult *api.Type
}

// hasArgs reports whether there is a struct for the inputs. A method has no such struct if it would be empty.
func hasArgs(f *model.Function) bool {
	return f.Inputs != nil && (f.Receiver == nil || len(f.Params()) > 0)
}

// paramSides returns the sides that a function needs of the types of its inputs.
func paramSides(f *model.Function) sides {
	if f.HasOutputForm() || f.Receiver != nil {
		return inputSide
	}
	return 0
}

func (fp filePlanner) planFunction(of *model.Function) *functionFile {
	f := &functionFile{sourceFile: fp.file, of: of, docs: fp.docsOutsideFacade(of.Docs), isGeneric: fp.isGeneric}
	f.owner = of
	f.need(importPulumi, fp.runtimeImport)
	if of.HasPlainForm || !of.HasOutputForm() {
		f.plainCall = fp.declare(of, api.Call, api.FunctionDecl)
	}
	if of.HasOutputForm() {
		f.outputCall = fp.declare(of, api.OutputCall, api.FunctionDecl)
	}
	if hasArgs(of) {
		fp.planFunctionArgs(f)
	}
	fp.planFunctionResult(f)
	if f.plainCall != nil {
		f.plainCall.Params = fp.planParams(f, f.args)
		f.plainCall.Type = withError(f.plainResult)
	}
	if f.outputCall != nil {
		f.outputCall.Params = fp.planParams(f, f.outputArgs)
		if fp.isGeneric {
			f.need(importPulumix)
		}
	}
	return f
}

func (fp filePlanner) planFunctionArgs(f *functionFile) {
	fieldNames := fp.table.Get(f.of, api.Args).Members
	planArgs := func(role, callRole api.Role, kind structKind) *structDecl {
		s := fp.planStruct(fp.declare(f.of, role, api.TypeDecl), f.of.Params(), fieldNames, paramSides(f.of), kind)
		s.summary = "holds the inputs of " + fp.table.Public(f.of, callRole) + "."
		s.docs = f.of.Inputs.Docs
		s.omitsComments = f.of.MultiArgument
		return s
	}
	f.args = planArgs(api.Args, api.Call, plainStruct)
	fp.planCallRules(f.args, f.of)
	if fp.hasDefaults(f.of.Params()) {
		fp.planDefaults(f.args, f.args.rulesKey)
	}
	if !f.of.HasOutputForm() {
		return
	}
	f.outputArgs = planArgs(api.OutputArgs, api.OutputCall, argsStruct)
	if fp.isGeneric {
		plainArgs := pointerTo(typeOf(f.args.Decl))
		f.resolveArgs = f.outputArgs.AddImplied("toGeneric", "ToOutput", pulumixType("Output", plainArgs))
	} else {
		fp.makeInputOf(f.outputArgs, f.args)
	}
}

func (fp filePlanner) planFunctionResult(f *functionFile) {
	if f.of.Reply != nil {
		f.result = fp.planResult(f.of)
		f.plainResult = pointerTo(typeOf(f.result.plain.Decl))
		f.outputCall.Type = f.result.forms[0].output.receiver
	} else if f.of.Shape == model.SingleResult {
		reply := fp.typesOf(singleReply(f.of), false, outputSide)
		f.singleReply = reply.output
		f.single = fp.typesOf(reply.of.Elem, false, outputSide)
		f.plainResult = f.single.plain
		f.outputCall.Type = f.single.output
	}
}

// planParams returns the parameters of the plain form or of the Output form, given that form's struct of inputs.
func (fp filePlanner) planParams(f *functionFile, args *structDecl) []api.Param {
	params := []api.Param{contextParam}
	if args != nil && f.of.MultiArgument {
		params = append(params, fp.planSeparateParams(args)...)
	} else if args != nil {
		isPlainForm := args == f.args
		params = append(params, api.Param{Name: "args", Type: pointerIf(isPlainForm, typeOf(args.Decl))})
	}
	return append(params, optionsParam("InvokeOption"))
}

// planSeparateParams returns a parameter for each input. A parameter that would hide one of the file's own names
// is renamed without a warning, because a Go program never spells the name of a parameter.
func (fp filePlanner) planSeparateParams(args *structDecl) []api.Param {
	taken := naming.Set{args.Name: true}
	if args.element != nil {
		taken[args.element.Name] = true
	}
	isTaken := func(name string) bool {
		return taken[name] || fp.isReserved(name) && !unusedInFunctions[name] || fp.isPieceName(name)
	}
	params := make([]api.Param, len(args.fields))
	for i, f := range args.fields {
		name := naming.Free(unexported(f.Name), isTaken)
		taken[name] = true
		params[i] = api.Param{Of: f.of, Name: name, Type: f.Type, Optional: f.Optional}
	}
	return params
}
