package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource.
type method struct {
	*api.Decl
	of *model.Function
	// args is the class of its arguments, or nil if it takes none.
	args *api.Type
	// reply is the type that the provider's answer is read as, or nil if the answer is ignored.
	reply *api.Type
	// lifted names the field of the reply that the method gives in place of the reply, or is "".
	lifted string
}

// planMethod declares a method. As in Pulumi's SDKs, it gives an Output even if the schema calls it plain.
func (p *planner) planMethod(r *resource, of *model.Function) method {
	name := p.table.Get(of, api.Call)
	m := method{Decl: r.class.Add(name.Declare(api.FunctionDecl)), of: of, args: p.classOf(of, api.Args)}
	m.Params = argsParam(m.args, !model.AnyRequired(of.Params()))
	m.reply = p.classOf(of, api.Result)
	switch {
	case of.Shape == model.NoResult:
		m.Type = voidType
	case of.Shape == model.SingleResult:
		value := p.valueType(of.Returns, outputShape)
		m.Type = outputType.With(value)
		m.reply = mapType.With(stringType, value)
	case p.isLifted(of):
		m.Type = outputType.With(p.outputOf(of.Reply.Properties[0]))
		m.lifted = p.table.Get(of, api.Result).Members[0]
	default:
		m.Type = outputType.With(m.reply)
	}
	return m
}

// isLifted reports whether a method gives the only property of its reply. Unlike [model.Function.CanLift] it is true
// of a plain method too, as in Pulumi's SDKs for C#.
func (p *planner) isLifted(f *model.Function) bool {
	return f.Shape == model.WrappedResult || p.options.LiftSingleValueMethodReturns && f.HasSingleProperty()
}
