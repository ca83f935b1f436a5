package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planMethod declares a method. It gives an Output even if the schema calls it plain, as in Pulumi's SDKs.
func (t typer) planMethod(r *resource, of *model.Function) {
	d := r.decl.Add(t.table.Get(of, api.Call).Declare(api.FunctionDecl))
	args := t.access(callArgsType, "Empty")
	if len(of.Params()) > 0 {
		class := t.table.Get(of, api.Args)
		d.Params = []api.Param{argsParam(t.refer(class), !model.AnyRequired(of.Params()))}
		args = t.orEmpty(class)
	}
	call := func(reply *api.Type) string {
		return t.request("Call", reply, quote(of.Token), args, "this"+t.packageRef("null, "))
	}
	var body string
	switch class := t.table.Get(of, api.Result); {
	case of.Shape == model.NoResult:
		d.Type = voidType
		body = call(nil)
	case of.Shape == model.SingleResult:
		value := t.valueType(of.Returns, outputShape)
		d.Type = outputType.With(value)
		body = t.utility("Single", call(mapType.With(stringType, value)))
	case t.isLifted(of):
		d.Type = outputType.With(t.outputOf(of.Reply.Properties[0]))
		body = call(t.refer(class)) + ".Apply(result => result." + class.Members[0] + ")"
	default:
		d.Type = outputType.With(t.refer(class))
		body = call(t.refer(class))
	}
	r.methods = append(r.methods, method{d, of.Docs, body})
}

// isLifted reports whether a method gives the only property of its reply. It departs from [model.Function.CanLift]
// as Pulumi's SDKs do, which lift that of a plain method too.
func (p *planner) isLifted(f *model.Function) bool {
	return f.Shape == model.WrappedResult || p.options.LiftSingleValueMethodReturns && f.Reply != nil && len(f.Reply.Properties) == 1
}
