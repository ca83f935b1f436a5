package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *functionFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	tail := packageRef(f.function.Package) + ")"
	if f.result != nil {
		tail = ", typ=" + f.result.Local + tail
		w.section()
		w.class(f.result)
		w.section()
		w.awaitable(f)
	}
	if f.plainForm != nil {
		w.section()
		w.plainForm(f, ", _utilities.invoke_options(opts)"+tail)
	}
	if f.outputForm != nil {
		callee := "return pulumi.runtime.invoke_output"
		if f.function.Shape == model.SingleResult {
			callee += "_single"
		}
		w.section()
		w.call(f.outputForm, callee, ", _utilities.invoke_output_options(opts)"+tail, "")
	}
}

func (w writer) awaitable(f *functionFile) {
	w.Begin(f.awaitable.Key)
	w.openClass(f.awaitable)
	w.openDef(f.awaitable.Members[0], "self", "")
	w.Line("return _utilities.ready(_utilities.recast(", f.result.Local, ", self))")
	w.closeDef()
	w.Dedent()
	w.End()
}

func (w writer) plainForm(f *functionFile, after string) {
	switch f.function.Shape {
	case model.NoResult:
		// The annotation promises a result that is not there, as it does in Pulumi's SDKs.
		w.call(f.plainForm, "pulumi.runtime.invoke", after, "  # type: ignore[return]")
	case model.SingleResult:
		w.call(f.plainForm, "return pulumi.runtime.invoke_single", after+".value", "")
	default:
		callee := "return _utilities.recast(" + f.awaitable.Local + ", pulumi.runtime.invoke"
		w.call(f.plainForm, callee, after+".value)", "")
	}
}

func (w writer) method(m *method) {
	function := m.Of.(*model.Function)
	after := ", res=__self__"
	if m.result != nil {
		after += ", typ=" + spell(localType(m.result.Decl))
		w.Blank()
		w.class(m.result)
	}
	after += packageRef(function.Package) + ")"
	callee := "return pulumi.runtime.call"
	switch {
	case function.Shape == model.NoResult:
		callee = "pulumi.runtime.call"
	case function.Shape == model.SingleResult:
		callee += "_single"
	case function.Shape == model.WrappedResult:
		callee = "return _utilities.call_plain"
		after += "." + m.unwrapped.Name
	case function.ReturnsPlain:
		callee = "return _utilities.call_plain"
	case m.unwrapped != nil:
		after += ".apply(lambda result: result." + m.unwrapped.Name + ")"
	}
	w.Blank()
	w.call(&m.call, callee, after, "")
}

// call prints a function or a method. Its body passes the token and the inputs to callee, and ends with after.
// The comment goes on the first line.
func (w writer) call(c *call, callee, after, comment string) {
	function := c.Of.(*model.Function)
	var receiver string
	if function.Receiver != nil {
		receiver = "__self__"
	}
	w.openDef(c.Decl, receiver, comment)
	w.functionDocstring(function.Docs, c.Decl)
	w.refuseGaps(c.Decl)
	if function.Deprecation != "" {
		w.warnDeprecated(c.InSource(), function.Deprecation)
	}
	w.request(c, callee+"("+printer.Quote(function.Token), after)
	w.closeDef()
}

// request prints the statement that sends the arguments of a call, with the code that goes around them.
func (w writer) request(c *call, before, after string) {
	apply := applyRules(c.rulesKey, "")
	if c.unwrapped == nil {
		w.dict(c.Decl, before+", "+apply.Before, c.arguments, apply.After+after)
		return
	}
	w.Open(before, ", ", apply.Before, "{")
	w.dictEntries(c.Decl, c.arguments)
	w.Mention(c.unwrapped.Member)
	w.Close("}", apply.After, after)
}
