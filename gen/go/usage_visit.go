package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// useVisitor is called with a type that a declaration spells, the sides that the declaration needs of it,
// and the property or function that has the type.
type useVisitor func(of *model.Type, needs sides, user model.Element)

// visitUses visits the types that a resource with its methods, a function or an object type spells.
func (p *planner) visitUses(of model.Element, visit useVisitor) {
	switch of := of.(type) {
	case *model.Resource:
		visit.properties(of.Outputs, outputSide)
		visit.properties(of.Inputs, inputSide)
		if of.CanLookUp() {
			for _, input := range of.StateInputs() {
				visit(stateType(input), inputSide, input)
			}
		}
		for _, f := range plan.Emitted(p.pkg, of.Methods) {
			p.visitUses(f, visit)
		}
	case *model.Function:
		visit.properties(of.Params(), paramSides(of))
		if of.Reply != nil {
			visit.properties(of.Reply.Properties, outputSide)
		} else if of.Shape == model.SingleResult && of.Receiver == nil {
			visit(singleReply(of), outputSide, of)
		}
	case *model.Object:
		visit.properties(of.Properties, p.formsOf(of).valueSides())
	}
}

func (visit useVisitor) properties(properties []*model.Property, needs sides) {
	for _, p := range properties {
		visit(p.Type, needs, p)
	}
}
