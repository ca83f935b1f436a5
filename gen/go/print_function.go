package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *functionFile) Print(p *printer.Printer) {
	w := f.beginFile(p)
	if f.plainCall != nil {
		w.beginCall(f, f.plainCall, f.args)
		w.printInvoke(f)
		w.Close("}")
		w.End()
	}
	w.printStruct(f.args)
	if f.outputCall != nil {
		w.printOutputCall(f)
	}
	w.printStruct(f.outputArgs)
	if f.resolveArgs != nil {
		w.beginMethod("args ", typeOf(f.outputArgs.Decl), f.resolveArgs)
		w.endFunc("return internal.Resolve[*", f.args.Name, "](args)")
	}
	if f.result != nil {
		w.printObject(f.result)
		w.printTypeRegistrations(f.result.forms)
	}
	w.End()
}

// beginCall starts the plain form or the Output form of a function. Afterwards the inputs are in the variable args.
func (w writer) beginCall(f *functionFile, call *api.Decl, args *structDecl) {
	w.beginDecl(call)
	if call == f.outputCall && f.plainCall != nil {
		summary := "is " + f.plainCall.Name + " for inputs that may not be known yet."
		w.printDocOr(model.Docs{Deprecation: f.of.Deprecation}, call.Name, summary)
	} else {
		w.printDocOr(f.docs, call.Name, "calls the function "+f.of.Token+".")
	}
	w.openFunc(call)
	if args == nil || !f.of.MultiArgument {
		return
	}
	values := make([]string, len(args.fields))
	for i, field := range args.fields {
		values[i] = field.Name + ": " + call.Params[1+i].Name // The first parameter is the context.
	}
	w.MentionParams(call.Params)
	w.Line("args := ", args.Name, "{", strings.Join(values, ", "), "}")
}

// printInvoke prints the statements that wait for the provider's answer and return it.
func (w writer) printInvoke(f *functionFile) {
	request := "(ctx, " + printer.Quote(f.of.Token) + ", " + sentArguments(f.args)
	switch {
	case f.single != nil:
		w.Line("return internal.InvokeSingle[", w.spell(f.single.plain), "]", request, ", opts)")
	case f.result == nil:
		w.Line("return internal.Invoke", request, ", &struct{}{}, opts)")
	default:
		result := f.result.plain
		w.Line("var result ", result.Name)
		w.printIf("err := internal.Invoke"+request+", &result, opts); err != nil", "return nil, err")
		if result.defaultsMethod != nil {
			w.Line("return ", applyRules("ResultDefaults", result, "&result"), ".(*", result.Name, "), nil")
		} else {
			w.Line("return &result, nil")
		}
	}
}

func (w writer) printOutputCall(f *functionFile) {
	w.beginCall(f, f.outputCall, f.outputArgs)
	output := w.spell(f.outputCall.Type)
	request := "internal.InvokeOutput(ctx, " + printer.Quote(f.of.Token) + ", " + sentArguments(f.args) + ", "
	switch {
	case f.isGeneric:
		w.endGenericOutputCall(f)
	case f.single != nil:
		takeValue := ".ApplyT(internal.Only[" + w.spell(f.single.plain) + "])"
		w.endFunc("return ", request, w.spell(f.singleReply), "{}, opts)", takeValue, ".(", output, ")")
	case f.result != nil && f.result.plain.defaultsMethod != nil:
		w.Line("out := ", request, output, "{}, opts)")
		w.endFunc("return ", applyRules("ResultDefaults", f.result.plain, "out"), ".(", output, ")")
	default:
		w.endFunc("return ", request, output, "{}, opts).(", output, ")")
	}
}

// endGenericOutputCall prints a body that waits for the inputs, and then does what the plain form does.
func (w writer) endGenericOutputCall(f *functionFile) {
	inputs := "pulumix.Val(true)"
	params := "bool"
	if f.args != nil {
		// The rules apply before the wait, because a required input that was left out resolves to its zero value.
		inputs = "internal.Resolve[*" + f.args.Name + "](" + sentArguments(f.args) + ")"
		params = "args *" + f.args.Name
	}
	w.Open("out := pulumix.ApplyErr(", inputs, ", func(", params, ") (", w.spell(f.plainResult), ", error) {")
	w.printInvoke(f)
	w.Close("})")
	out := "out"
	if f.single != nil && !api.Same(f.single.element, f.plainResult) {
		out = "internal.Resolve[" + w.spell(f.single.element) + "](out)"
	}
	w.endWithOutput(w.spell(f.outputCall.Type), out, ".OutputState")
}

// sentArguments returns the expression for what a function or a method sends. The struct args may be nil.
func sentArguments(args *structDecl) string {
	switch {
	case args == nil:
		return "nil"
	case args.needsRules:
		return applyRules("Arguments", args, "args")
	default:
		return "args"
	}
}
