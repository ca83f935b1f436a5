package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) function(f *function) {
	token := printer.Quote(f.of.Token)
	if f.call != nil {
		w.openCall(f.call, f.docs, "calls the function "+f.of.Token+".")
		w.invoke(f, token, f.call.sent)
		w.Close("}")
	}
	w.record(f.args)
	if f.outputCall != nil {
		w.outputCall(f, token)
	}
	w.record(f.outputArgs)
	if f.resolve != nil {
		w.nextMethod("args ", local(f.outputArgs.Decl), f.resolve)
		w.end("return internal.Resolve[*", f.args.Name, "](args)")
	}
	if f.result != nil {
		w.object(f.result)
		w.registrations(f.result.forms)
	}
}

func (w writer) openCall(c *call, docs model.Docs, summary string) {
	w.Blank()
	w.docOr(docs, c.Name, summary)
	w.openFunction(c.Decl)
	if c.gather != "" {
		w.Line("args := ", c.gather)
	}
}

// invoke prints the statements that wait for the provider's answer and return it.
func (w writer) invoke(f *function, token, args string) {
	request := "(ctx, " + token + ", " + args
	switch {
	case f.single != nil:
		w.Line("return internal.InvokeSingle[", w.spell(f.single.plain), "]", request, ", opts)")
	case f.result == nil:
		w.Line("return internal.Invoke", request, ", &struct{}{}, opts)")
	default:
		w.Line("var result ", f.result.plain.Name)
		w.guard("err := internal.Invoke"+request+", &result, opts); err != nil", "return nil, err")
		if f.fillsResult() {
			w.Line("return ", f.filledResult("&result"), ".(*", f.result.plain.Name, "), nil")
		} else {
			w.Line("return &result, nil")
		}
	}
}

func (w writer) outputCall(f *function, token string) {
	c := f.outputCall
	if f.call == nil {
		w.openCall(c, f.docs, "calls the function "+f.of.Token+".")
	} else {
		w.openCall(c, model.Docs{Deprecation: f.of.Deprecation}, "is "+f.call.Name+" for inputs that may not be known yet.")
	}
	request := "internal.InvokeOutput(ctx, " + token + ", " + c.sent + ", "
	switch {
	case f.generic:
		w.genericOutputCall(f, token)
	case f.single != nil:
		w.end("return ", request, w.spell(f.reply), "{}, opts).ApplyT(internal.Only[", w.spell(f.single.plain), "]).(", w.spell(c.Type), ")")
	case f.fillsResult():
		w.Line("out := ", request, w.spell(c.Type), "{}, opts)")
		w.end("return ", f.filledResult("out"), ".(", w.spell(c.Type), ")")
	default:
		w.end("return ", request, w.spell(c.Type), "{}, opts).(", w.spell(c.Type), ")")
	}
}

// genericOutputCall waits for the inputs, and then does what the plain form does.
func (w writer) genericOutputCall(f *function, token string) {
	inputs := "pulumix.Val(true)"
	params := "bool"
	if f.args != nil {
		inputs = f.outputCall.resolved
		params = "args *" + f.args.Name
	}
	w.Open("out := pulumix.ApplyErr(", inputs, ", func(", params, ") (", w.spell(f.gives), ", error) {")
	w.invoke(f, token, f.outputCall.sent)
	w.Close("})")
	if f.single != nil && !api.Same(f.single.element, f.gives) {
		w.end("return ", w.spell(f.outputCall.Type), "{OutputState: internal.Resolve[", w.spell(f.single.element), "](out).OutputState}")
		return
	}
	w.end("return ", w.spell(f.outputCall.Type), "{OutputState: out.OutputState}")
}
