package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is one overload of a resource's method.
type method struct {
	*api.Decl
	call
	// emptyArgs is set for the overload that builds empty arguments of this class, and passes them to the other.
	emptyArgs *api.Type
}

// planMethod declares a method, and an overload without arguments if a program need give none.
func (r *resource) planMethod(of *model.Function) {
	call := r.planCall(of)
	r.need(callArgsType)
	r.needForCall(call)
	result := outputType.With(call.result)
	if call.reply == nil {
		result = voidKeyword
	} else if of.ReturnsPlain {
		result = futureType.With(call.result)
	}
	add := func(role api.Role, emptyArgs *api.Type, params ...api.Param) {
		d := r.table.Declare(of, api.Call, api.FunctionDecl)
		d.Role = role
		d.Type = result
		d.Params = params
		r.methods = append(r.methods, method{Decl: r.class.Add(d), call: call, emptyArgs: emptyArgs})
	}
	// The call without arguments keeps its role when the method gains an optional input, as programs keep working.
	class := r.table.Get(of, api.Args)
	if class == nil {
		add(api.OutputCall, nil)
		return
	}
	args := r.refer(class)
	if !slices.ContainsFunc(of.Params(), (*model.Property).MustBeGiven) {
		add(api.OutputCall, args)
		r.need(args)
	}
	add(api.Call, nil, api.Param{Name: "args", Type: args})
}
