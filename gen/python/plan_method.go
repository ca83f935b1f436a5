package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. The class of its result is inside that of the resource.
type method struct {
	call
	of     *model.Function
	result *class
}

func (t typer) planMethod(of *model.Function, owner *api.Decl) *method {
	m := &method{of: of}
	name := t.table.Get(of, api.Call)
	m.Decl = owner.Add(name.Declare(api.FunctionDecl))
	m.arguments = []assignment{{model.ReceiverKey, "__self__"}}
	for _, input := range requiredFirst(of.Params()) {
		param := api.Param{Of: input, Name: name.Members[input.Index], Optional: !input.Required, KeywordOnly: true}
		param.Type = t.typeOf(input.Type, form{shape: inputShape}, param.Optional)
		m.Params, m.arguments = append(m.Params, param), append(m.arguments, assignment{input.Name, param.Name})
	}
	m.rules = applyRules(t.rules.Call(of))
	m.after = ", res=__self__"
	if of.Reply != nil {
		m.result = t.planResult(owner.Add(t.table.Get(of, api.Result).Declare(api.TypeDecl)), of.Reply)
		m.result.Implied = of.Shape == model.WrappedResult
		m.after += ", typ=" + spell(local(m.result.Decl))
	}
	m.after += t.packageRef() + ")"
	t.planMethodCall(m)
	return m
}

func (t typer) planMethodCall(m *method) {
	token := "(" + printer.Quote(m.of.Token)
	switch shape := m.of.Shape; {
	case shape == model.NoResult:
		m.Type = none
		m.before = "pulumi.runtime.call" + token
	case shape == model.SingleResult:
		m.Type = outputType.With(t.unconverted(m.of.Returns))
		m.before = "return pulumi.runtime.call_single" + token
	case shape == model.WrappedResult:
		m.Type = t.unconverted(m.of.Returns)
		m.before = "return _utilities.call_plain" + token
		m.after += "." + m.result.fields[0].Name
	case m.of.ReturnsPlain:
		m.Type = local(m.result.Decl)
		m.before = "return _utilities.call_plain" + token
	case t.lifts(m.of):
		only := m.result.fields[0]
		m.Type = outputType.With(t.unconverted(only.Property().Type))
		m.before = "return pulumi.runtime.call" + token
		m.after += ".apply(lambda result: result." + only.Name + ")"
	default:
		m.Type = outputType.With(local(m.result.Decl))
		m.before = "return pulumi.runtime.call" + token
	}
}

func (n *names) lifts(f *model.Function) bool {
	return n.options.LiftSingleValueMethodReturns && f.CanLift()
}
