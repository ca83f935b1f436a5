package python

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. The class of its result is nested in the class of the resource.
type method struct {
	call
	result *class
}

func (t typer) planMethod(function *model.Function, owner *api.Decl) *method {
	name := t.table.Get(function, api.Call)
	m := &method{}
	m.Decl = owner.Add(name.Declare(api.FunctionDecl))
	m.rulesKey = t.rules.Call(function)
	m.arguments = []dictEntry{{key: model.ReceiverKey, param: "__self__"}}
	for _, input := range requiredFirst(function.Params()) {
		m.addInput(api.Param{
			Of:          input,
			Name:        name.Members[input.Index],
			Type:        t.typeOf(input.Type, form{shape: inputShape}, !input.Required),
			Optional:    !input.Required,
			KeywordOnly: true,
		})
	}
	if function.Reply != nil {
		result := t.table.Declare(function, api.Result, api.TypeDecl)
		result.Implied = function.Shape == model.WrappedResult
		m.result = t.planResult(owner.Add(result), function.Reply)
	}
	switch {
	case function.Shape == model.NoResult:
		m.Type = none
	case function.Shape == model.SingleResult:
		m.Type = outputType.With(t.unconverted(function.Returns))
	case function.Shape == model.WrappedResult:
		m.unwrapped = m.result.fields[0]
		m.Type = t.unconverted(function.Returns)
	case function.ReturnsPlain:
		m.Type = localType(m.result.Decl)
	case t.options.lifts(function):
		m.unwrapped = m.result.fields[0]
		m.Type = outputType.With(t.unconverted(m.unwrapped.Property().Type))
	default:
		m.Type = outputType.With(localType(m.result.Decl))
	}
	return m
}
