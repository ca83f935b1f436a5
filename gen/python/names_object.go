package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes, and the role of its class.
type shape = api.Role

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape = api.Input
	// plainShape is an input that has to be known, as for a function.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

// dictRole is that of the TypedDict which a program can give in place of an input class.
func dictRole(s shape) api.Role {
	if s == inputShape {
		return inputShape + dictSuffix
	}
	return plainShape + dictSuffix
}

func (n *names) nameObjects(m *plan.Module, exports *naming.Scope) {
	inputs := naming.NewScope(n.report, fileWords)
	outputs := naming.NewScope(n.report, fileWords)
	var declared []*naming.Name
	for _, o := range m.Objects {
		n.addClasses(o)
		for _, class := range n.declaredClasses(o) {
			declared = append(declared, class)
			if class.Role == outputShape {
				outputs.Want(naming.NewClaim(&class.Local, o, o.Name, n.rankOf(o, class)))
				continue
			}
			inputs.Want(naming.NewClaim(&class.Local, o, o.Name, n.rankOf(o, class)))
			if n.options.hasDicts() {
				inputs.Want(naming.NewClaim(&n.dictOf(class).Local, naming.Part("the TypedDict", o), o.Name, rankAdded))
			}
		}
	}
	inputs.Settle()
	outputs.Settle()
	for _, class := range declared {
		n.exportClass(class.Of.(*model.Object), class, exports)
	}
}

func (n *names) dictOf(class *naming.Name) *naming.Name {
	return n.table.Get(class.Of, dictRole(class.Role))
}

func (n *names) exportClass(o *model.Object, class *naming.Name, exports *naming.Scope) {
	if class.Role == outputShape {
		class.Public = class.Local
		return
	}
	rank := rankType
	if n.rankOf(o, class) == rankAdded {
		rank = rankAdded
	}
	export(class, exports, o, rank)
	if n.options.hasDicts() {
		export(n.dictOf(class), exports, naming.Part("the TypedDict", o), rank)
	}
}

// rankOf puts last the classes that only methods need, since Pulumi's SDKs lack them.
func (n *names) rankOf(o *model.Object, class *naming.Name) int {
	switch {
	case class.Local == typeName(o.Name):
		return rankDeclared
	case class.Role == inputShape && !n.usage[o].has(inResourceInputs):
		return rankAdded
	default:
		return rankDerived
	}
}

// addClasses enters a name for every shape of a type, as another package may use it in another way.
// One class can serve as both shapes of input.
func (n *names) addClasses(o *model.Object) {
	stem := typeName(o.Name)
	addInput := func(s shape, class string) *naming.Name {
		n.add(o, dictRole(s), class+"Dict")
		return n.add(o, s, class)
	}
	switch {
	case !n.options.hasLegacySuffixes():
		addInput(inputShape, stem+"Args")
		addInput(plainShape, stem)
	case n.usage[o].has(inResourceInputs):
		n.table.Share(addInput(inputShape, stem+"Args"), plainShape)
	default:
		n.table.Share(addInput(plainShape, stem+"Args"), inputShape)
	}
	if n.options.hasLegacySuffixes() && n.usage[o].has(inArguments|inFunctionResult) {
		stem += "Result"
	}
	if output := n.add(o, outputShape, stem); !o.Overlay {
		output.Module = api.Qualify(output.Module, outputsStem)
	}
	report := n.reportOn(&o.Decl)
	if n.usage[o] == 0 && o.Use == 0 {
		report = diag.Discard() // it has no class
	}
	n.table.Add(o, roleFields, "", "").Members = nameProperties(o.Properties, report)
}

// declaredClasses returns the shapes that the package uses.
func (n *names) declaredClasses(o *model.Object) []*naming.Name {
	declared := make([]*naming.Name, 0, 3)
	add := func(s shape, places use) {
		if !n.usage[o].has(places) {
			return
		}
		if class := n.table.Get(o, s); class.Role == s {
			declared = append(declared, class)
		}
	}
	add(inputShape, inResourceInputs|inMethodInputs)
	add(plainShape, inArguments)
	add(outputShape, inOutputs)
	return declared
}
