package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// method is a method of a resource. A part that it lacks is nil.
type method struct {
	signature
	of             *model.Function
	args, argsWire *record
	result         *object
	// gives is the type of the first result, if there are two.
	gives string
	// lifted is the getter that takes the only property out of the result.
	lifted string
	// zero is what a lifted method gives with an error.
	zero string
	// plainField is where a plain result is in the reply: "" for all of it.
	plainField string
}

// plainReply is the property in which providers send a plain result that is no object.
const plainReply = "res"

// resultOf returns the object that a function answers with, or nil if it has no result type of its own.
func resultOf(f *model.Function) *model.Object {
	switch {
	case f.Returns == nil:
		return nil
	case f.Returns.Kind == model.KindObject:
		return f.Returns.Object
	case f.Receiver != nil && f.ReturnsPlain:
		reply := &model.Property{Name: plainReply, Type: f.Returns, Required: true, Parent: f.Path + "/outputs"}
		return &model.Object{Properties: []*model.Property{reply}}
	default:
		return nil
	}
}

// lifts reports whether a method gives the only property of its result instead of the result.
func (n *names) lifts(f *model.Function) bool {
	return n.options.LiftSingleValueMethodReturns && f.Receiver != nil && !f.ReturnsPlain && len(resultOf(f).Properties) == 1
}

func (t typer) planMethod(of *model.Function, name string) *method {
	own := t.functions[of]
	own.call = name
	m := &method{of: of, signature: signature{name, []symbol.Param{contextParam}, "error"}}
	if hasArgs(of) {
		m.args, m.argsWire = t.planArguments(own.args, "holds the inputs of "+name+".", t.planInputs(of.Params()))
		m.params = append(m.params, symbol.Param{Name: "args", Type: "*" + own.args, Optional: !model.AnyRequired(of.Params())})
	}
	if resultOf(of) == nil {
		return m
	}
	m.result = t.planResult(of)
	output := m.result.forms[0]
	switch {
	case of.ReturnsPlain && of.Returns.Kind == model.KindObject:
		m.gives = m.result.plain.name
	case of.ReturnsPlain:
		m.gives, m.plainField = m.result.plain.fields[0].typ, m.result.plain.fields[0].name
	case t.lifts(of):
		m.gives, m.lifted = output.getters[0].returns(), output.getters[0].name
		if m.zero = m.gives + "{}"; output.getters[0].boxed {
			m.zero = "nil"
		}
	default:
		m.gives = output.stem + "Output"
	}
	m.returns = "(" + m.gives + ", error)"
	return m
}
