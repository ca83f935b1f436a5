package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *functionFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.function(f.plainForm, "")
	w.function(f.outputForm, "Output")
	w.interfaces(f.args, f.outputArgs, f.result)
}

// function prints one form of a function, unless it is nil. The suffix selects the runtime's invoke for that form.
func (w writer) function(c *call, suffix string) {
	if c == nil {
		return
	}
	invoke := "return pulumi.runtime.invoke"
	if c.function.Shape == model.SingleResult {
		invoke += "Single"
	}
	w.call(w.exportAs(c.Name), c, invoke+suffix, ", utilities.options(opts)"+packageRef(c.function.Package)+");")
}

func (w writer) method(m *method) {
	callee := "return pulumi.runtime.call"
	after := ", this" + packageRef(m.function.Package) + ")"
	switch resultShape := m.function.Shape; {
	case resultShape == model.NoResult:
		callee = "pulumi.runtime.call"
	case m.function.ReturnsPlain:
		selector := "{}"
		if resultShape == model.WrappedResult {
			selector = "{ property: " + printer.Quote(model.WrappedResultKey) + " }"
		}
		callee = "return utilities.callAsync"
		after = ", this, " + selector + packageRef(m.function.Package) + ")"
	case resultShape == model.SingleResult:
		callee += "Single"
	case m.lifted != nil:
		callee += w.typeOnly("<" + spell(localType(m.result.Decl)) + ">")
		after += ".apply((result) => " + propertyOf("result", false, m.lifted.Name) + ")"
	}
	w.call(printer.Around{}, m.call, callee, after+";")
}

// call prints a function or a method. Its body passes the token and the inputs to callee, and ends with after.
func (w writer) call(around printer.Around, c *call, callee, after string) {
	w.Begin(c.Key)
	w.Blank()
	w.comment(c.function.Docs)
	w.MentionParams(c.Params)
	if c.args != nil {
		w.MentionRequired(c.function.Params())
	}
	w.mentionLifted(c)
	w.callable(around, c.Decl, func() { w.callBody(c, callee, after) })
	w.End()
}

func (w writer) callBody(c *call, callee, after string) {
	inputs := c.function.Params()
	if c.function.Deprecation != "" {
		w.warnDeprecated(c.Name, c.function.Deprecation)
	}
	if c.args != nil && len(inputs) == 0 {
		w.ignoreArgs()
	}
	apply := applyRules(c.rulesKey)
	before := callee + "(" + printer.Quote(c.function.Token) + ", " + apply.Before
	if len(inputs) == 0 && c.function.Receiver == nil {
		w.Line(before, "{}", apply.After, after)
	} else {
		w.Open(before, "{")
		w.arguments(c)
		w.mentionLifted(c)
		w.Close("}", apply.After, after)
	}
}

func (w writer) mentionLifted(c *call) {
	if c.lifted != nil {
		w.Mention(c.lifted.Member)
	}
}

func (w writer) arguments(c *call) {
	if c.function.Receiver != nil {
		w.Line(model.ReceiverKey, ": this,")
	}
	for i, input := range c.function.Params() {
		var value string
		if c.args != nil {
			value = propertyOf("args", c.Params[0].Optional, input.Name)
		} else {
			value = c.Params[i].Name
		}
		w.LineOf(c.KeyFor(input), propertyKey(input.Name), ": ", value, ",")
	}
}
