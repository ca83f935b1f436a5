package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. Its interfaces are in a namespace named after the class.
type method struct {
	call
	of           *model.Function
	args, result *iface
}

func (t typer) planMethod(of *model.Function, class *api.Decl) *method {
	m := &method{of: of}
	m.Decl = class.Add(t.table.Get(of, api.Call).Declare(api.FunctionDecl))
	m.arguments = []assignment{{model.ReceiverKey, "this"}}
	if len(of.Params()) > 0 {
		m.args = t.planInterface(class.Add(t.table.Get(of, api.Args).Declare(api.TypeDecl)), of.Inputs.Docs, of.Params(), inputShape, nil)
		object := m.takeArgs(m.args, of)
		for _, input := range of.Params() {
			m.arguments = append(m.arguments, assignment{input.Name, propertyOf(object, input.Name)})
		}
	}
	m.rules = applyRules(t.rules.Call(of))
	value := voidType
	if of.Shape == model.ObjectResult {
		result := class.Add(t.table.Get(of, api.Result).Declare(api.TypeDecl))
		result.Implied = !of.Reply.Inline
		m.result = t.planInterface(result, of.Reply.Docs, of.Reply.Properties, outputShape, nil).readonly()
		value = local(result)
	} else if of.Returns != nil {
		value = t.typeOf(of.Returns, outputShape)
	}
	t.planMethodCall(m, value)
	return m
}

func (t typer) planMethodCall(m *method, value *api.Type) {
	token := "(" + printer.Quote(m.of.Token)
	m.Type = outputType.With(value)
	m.before = "return pulumi.runtime.call" + token
	m.after = ", this" + t.packageRef() + ")"
	switch shape := m.of.Shape; {
	case shape == model.NoResult:
		m.Type = value
		m.before = "pulumi.runtime.call" + token
	case m.of.ReturnsPlain:
		selector := "{}"
		if shape == model.WrappedResult {
			selector = "{ property: " + printer.Quote(model.WrappedResultKey) + " }"
		}
		m.Type = t.promise(value)
		m.before = "return utilities.callAsync" + token
		m.after = ", this, " + selector + t.packageRef() + ")"
	case shape == model.SingleResult:
		m.before = "return pulumi.runtime.callSingle" + token
	case t.lifts(m.of):
		only := m.result.Members[0]
		m.Type = outputType.With(orUndefined(only.Type, only.Optional))
		m.before = "return pulumi.runtime.call<" + spell(value) + ">" + token
		m.after += ".apply((result) => " + propertyOf("result", only.Name) + ")"
	}
}

func (n *names) lifts(f *model.Function) bool {
	return n.options.LiftSingleValueMethodReturns && f.CanLift()
}
