package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes.
type shape uint8

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape shape = iota
	// plainShape is an input that has to be known, as for a function.
	plainShape
	outputShape
)

// objectNames holds the classes of an object type, by shape. One class can serve as both shapes of input.
type objectNames [outputShape + 1]*classNames

type classNames struct {
	shape shape
	// dict is the TypedDict that a program can give in place of an input class.
	class, dict name
	// isDeclared is false for a shape that is named only for packages that use the type in another way.
	isDeclared bool
}

func (n *names) nameObjects(m *plan.Module, exports *naming.Scope) {
	inputs, outputs := naming.NewScope(n.report, fileWords), naming.NewScope(n.report, fileWords)
	for _, o := range m.Objects {
		n.objects[o] = n.classesOf(o)
		for _, names := range n.objects[o].declared() {
			if names.shape == outputShape {
				outputs.Want(naming.NewClaim(&names.class.declared, o, o.Name, n.rankOf(o, names)))
				continue
			}
			inputs.Want(naming.NewClaim(&names.class.declared, o, o.Name, n.rankOf(o, names)))
			if n.options.hasDicts() {
				inputs.Want(naming.NewClaim(&names.dict.declared, naming.Part("the TypedDict", o), o.Name, rankAdded))
			}
		}
	}
	inputs.Settle()
	outputs.Settle()
	for _, o := range m.Objects {
		for _, names := range n.objects[o].declared() {
			n.exportClass(o, names, exports)
		}
	}
}

func (n *names) exportClass(o *model.Object, names *classNames, exports *naming.Scope) {
	if names.shape == outputShape {
		names.class.exported = names.class.declared
		return
	}
	rank := rankType
	if n.rankOf(o, names) == rankAdded {
		rank = rankAdded
	}
	names.class.export(names.class.declared, exports, o, o.Name, rank)
	if n.options.hasDicts() {
		names.dict.export(names.dict.declared, exports, naming.Part("the TypedDict", o), o.Name, rank)
	}
}

// rankOf puts last the classes that only methods need, since Pulumi's SDKs lack them.
func (n *names) rankOf(o *model.Object, names *classNames) int {
	switch {
	case names.class.declared == typeName(o.Name):
		return rankDeclared
	case names.shape == inputShape && !n.usage[o].has(inResourceInputs):
		return rankAdded
	default:
		return rankDerived
	}
}

func (n *names) classesOf(o *model.Object) *objectNames {
	used, stem := n.usage[o], typeName(o.Name)
	input := newClassNames(inputShape, stem+"Args", used.has(inResourceInputs|inMethodInputs))
	plain := newClassNames(plainShape, stem, used.has(inArguments))
	if n.options.hasLegacySuffixes() {
		if used.has(inResourceInputs) {
			plain = input
		} else {
			plain = newClassNames(plainShape, stem+"Args", plain.isDeclared)
			input = plain
		}
	}
	return &objectNames{input, plain, newClassNames(outputShape, n.outputName(o), used.has(inOutputs))}
}

func newClassNames(s shape, class string, isDeclared bool) *classNames {
	dict := class + "Dict"
	return &classNames{shape: s, class: name{class, class}, dict: name{dict, dict}, isDeclared: isDeclared}
}

func (n *names) outputName(o *model.Object) string {
	if n.options.hasLegacySuffixes() && n.usage[o].has(inArguments|inFunctionResult) {
		return typeName(o.Name) + "Result"
	}
	return typeName(o.Name)
}

func (o *objectNames) declared() []*classNames {
	declared := make([]*classNames, 0, len(o))
	for s, names := range o {
		if names.isDeclared && names.shape == shape(s) {
			declared = append(declared, names)
		}
	}
	return declared
}
