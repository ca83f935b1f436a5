package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planMethod declares a method, and an overload without arguments if none is required.
func (t typer) planMethod(r *resource, of *model.Function) {
	name := t.table.Get(of, api.Call)
	reply := t.planReply(of)
	args := t.spell(callArgsType) + ".Empty"
	params := []api.Param(nil)
	if class := t.table.Get(of, api.Args); class != nil {
		args = "args"
		params = []api.Param{{Name: "args", Type: t.refer(class)}}
	}
	call := t.spell(deploymentType) + ".getInstance().call(" + quote(of.Token) + ",\n" + continued +
		t.shapeOf(objectType) + ", " + t.withRules(t.rules.Call(of), args) + ", this)"
	result := outputType.With(reply.value)
	give := "return "
	switch {
	case reply.value == voidType:
		result = voidKeyword
		give = ""
	case of.ReturnsPlain:
		result = futureType.With(reply.value)
		call = t.utility("plain", t.readReply(reply, call, "applyValue"))
	default:
		call = t.readReply(reply, call, "applyValue")
	}
	add := func(role api.Role, body string, params []api.Param) {
		d := r.class.Add(name.Declare(api.FunctionDecl))
		d.Role = role
		d.Type = result
		d.Params = params
		r.methods = append(r.methods, method{d, of.Docs, give + body})
	}
	// The call without arguments keeps its role when the method gains an input, as programs keep working.
	if params == nil {
		add(api.OutputCall, call, nil)
		return
	}
	if !slices.ContainsFunc(of.Params(), func(p *model.Property) bool { return !isOmissible(p) }) {
		add(api.OutputCall, "this."+name.Public+"("+t.spell(params[0].Type)+".builder().build())", nil)
	}
	add(api.Call, call, params)
}
