package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. Its interfaces are in a namespace named after the class.
type method struct {
	*call
	result *interfaceDecl
}

func (t typer) planMethod(function *model.Function, class *api.Decl) *method {
	declare := func(role api.Role, kind api.Kind) *api.Decl {
		return class.Add(t.table.Declare(function, role, kind))
	}
	m := &method{call: t.newCall(declare(api.Call, api.FunctionDecl), function)}
	if len(function.Params()) > 0 {
		args := t.planInterface(declare(api.Args, api.TypeDecl), function.Inputs, inputShape)
		m.addArgsParam(args)
	}
	returned := voidType
	if function.Shape == model.ObjectResult {
		m.result = t.planResult(declare(api.Result, api.TypeDecl), function.Reply)
		m.result.Implied = !function.Reply.Inline
		returned = localType(m.result.Decl)
	} else if function.Returns != nil {
		returned = t.typeOf(function.Returns, outputShape)
	}
	switch {
	case function.Shape == model.NoResult:
		m.Type = returned
	case function.ReturnsPlain:
		m.Type = t.promise(returned)
	case t.options.lifts(function):
		m.lifted = m.result.Members[0]
		m.Type = outputType.With(orUndefined(m.lifted.Type, m.lifted.Optional))
	default:
		m.Type = outputType.With(returned)
	}
	return m
}
