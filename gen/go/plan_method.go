package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is the plan of a method of a resource. Any part that the method lacks is nil.
type method struct {
	*api.Decl
	of             *model.Function
	args, argsWire *structDecl
	result         *object
	// resultField is set if the method returns the only field of its result, and not the whole struct.
	resultField *field
	// valueType is the type that the method returns along with an error.
	valueType *api.Type
}

// liftsResult reports whether a method returns the Output of its only result property.
func (n *names) liftsResult(f *model.Function) bool {
	return n.options.LiftSingleValueMethodReturns && f.CanLift()
}

func (fp filePlanner) planMethod(of *model.Function, owner *api.Decl) *method {
	decl := fp.newDecl(fp.table.Get(of, api.Call), api.FunctionDecl)
	m := &method{Decl: owner.Add(decl), of: of}
	m.Params = []api.Param{contextParam}
	if hasArgs(of) {
		m.args, m.argsWire = fp.planArgs(of, api.Args, of.Params())
		m.args.summary = "holds the inputs of " + m.Name + "."
		fp.planCallRules(m.args, of)
		m.Params = append(m.Params, m.args.asParam("args"))
	}
	if of.Reply != nil {
		m.result = fp.planResult(of)
		switch {
		case of.Shape == model.WrappedResult:
			m.resultField = &m.result.plain.fields[0]
			m.valueType = m.resultField.Type
		case of.ReturnsPlain:
			m.valueType = typeOf(m.result.plain.Decl)
		case fp.liftsResult(of):
			m.resultField = &m.result.plain.fields[0]
			m.valueType = m.result.forms[0].getters[0].Type
		default:
			m.valueType = m.result.forms[0].output.receiver
		}
	}
	m.Type = withError(m.valueType)
	return m
}
