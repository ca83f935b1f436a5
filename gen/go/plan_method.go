package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. A part that it lacks is nil.
type method struct {
	*api.Decl
	of             *model.Function
	args, argsWire *record
	result         *object
	// sent is the expression for the inputs.
	sent string
	// gives is the type of the first result, if there are two.
	gives *api.Type
	// lifted is the getter that takes the only property out of the result.
	lifted string
	// plainField is where a plain result is in the reply: "" for all of it.
	plainField string
}

func (n *names) lifts(f *model.Function) bool {
	return n.options.LiftSingleValueMethodReturns && f.CanLift()
}

func (t typer) planMethod(of *model.Function, owner *api.Decl) *method {
	m := &method{Decl: owner.Add(t.newDecl(t.table.Get(of, api.Call), api.FunctionDecl)), of: of, sent: "nil"}
	m.Params = []api.Param{contextParam}
	m.Type = errorType
	if hasArgs(of) {
		m.args, m.argsWire = t.planArguments(t.table.Get(of, api.Args), "holds the inputs of "+m.Name+".", of.Params())
		m.Params = append(m.Params, api.Param{Name: "args", Type: pointerTo(local(m.args.Decl))})
		m.sent = t.sentArguments(of, "args")
	}
	if of.Reply == nil {
		return m
	}
	m.result = t.planResult(of)
	switch output := m.result.forms[0]; {
	case of.Shape == model.WrappedResult:
		m.gives, m.plainField = m.result.plain.fields[0].Type, m.result.plain.fields[0].Name
	case of.ReturnsPlain:
		m.gives = local(m.result.plain.Decl)
	case t.lifts(of):
		m.gives = output.getters[0].Type
		m.lifted = output.getters[0].Name
	default:
		m.gives = output.outputType
	}
	m.Type = orError(m.gives)
	return m
}
