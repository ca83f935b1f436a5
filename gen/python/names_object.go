package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is one of the forms that a type takes. It is also the role of the class for that form.
type shape = api.Role

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape = api.Input
	// plainShape is for an input that must be known already, as in the arguments of a function.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

// dictRole returns the role of the TypedDict that a program can give in place of an input class.
// Both results are constants, so that no call allocates a string.
func dictRole(s shape) api.Role {
	if s == inputShape {
		return inputShape + dictSuffix
	}
	return plainShape + dictSuffix
}

// These know the sites at which a type gets each of its classes. In the compatibility modes, one class serves as
// both shapes of input.
var (
	hadOwnRole    = rolesAt(model.AtResourceInputs | model.AtMethodArguments)
	hadSharedRole = rolesAt(model.AtResourceInputs | model.AtMethodArguments | model.AtFunctionArguments)
)

func rolesAt(ofInput model.Site) naming.RoleTest {
	sites := map[api.Role]model.Site{outputShape: model.AtOutput | model.AtResult | model.AtConfig | model.InsideConfig}
	ofPlain := model.AtFunctionArguments | model.AtMethodArguments
	for s, at := range map[shape]model.Site{inputShape: ofInput, plainShape: ofPlain} {
		for _, role := range []api.Role{s, dictRole(s), exportRole(s), exportRole(dictRole(s))} {
			sites[role] = at
		}
	}
	return naming.RolesAt(sites)
}

// hadRole implements [naming.RoleTest].
func (n *names) hadRole(of model.Element, release *model.Release, role api.Role) bool {
	if n.options.HasOldNames() {
		return hadSharedRole(of, release, role)
	}
	return hadOwnRole(of, release, role)
}

// lockedRole returns the role under which a lock has a name. A class that serves as both shapes of input changes its
// role when a resource comes to take it, and has to keep its name all the same.
func (n *names) lockedRole(role api.Role) api.Role {
	switch {
	case n.options.HasOldNames() && role == plainShape:
		return inputShape
	case n.options.HasOldNames() && role == dictRole(plainShape):
		return dictRole(inputShape)
	default:
		return role
	}
}

func (n *names) nameObjects(m *plan.Module, exports *naming.Scope) {
	inputs := naming.NewScope(n.report, fileWords)
	outputs := naming.NewScope(n.report, fileWords)
	var declared []*naming.Name
	for _, o := range m.Objects {
		n.addClasses(o)
		for _, class := range n.declaredClasses(o) {
			declared = append(declared, class)
			claim := naming.NewClaim(&class.Local, o, o.Name, n.rankOf(o, class))
			if class.Role == outputShape {
				outputs.Want(n.ledger.KeepAs(claim, o, class.Role, typeName(o.Name)))
				continue
			}
			inputs.Want(n.ledger.Keep(claim, o, n.lockedRole(class.Role)))
			if n.options.hasDicts() {
				dict := n.dictOf(class)
				claim = naming.NewClaim(&dict.Local, naming.Part("the TypedDict", o), o.Name, rankAdded)
				inputs.Want(n.ledger.Keep(claim, o, n.lockedRole(dict.Role)))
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

// exportClass claims the names of an input class among the exports of its module. An output class stays in outputs.py.
func (n *names) exportClass(o *model.Object, class *naming.Name, exports *naming.Scope) {
	if class.Role == outputShape {
		class.Public = class.Local
		return
	}
	rank := rankType
	if n.rankOf(o, class) == rankAdded {
		rank = rankAdded
	}
	n.export(class, exports, o, rank)
	if n.options.hasDicts() {
		n.export(n.dictOf(class), exports, naming.Part("the TypedDict", o), rank)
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
// In the compatibility modes, one class serves as both shapes of input.
func (n *names) addClasses(o *model.Object) {
	stem := typeName(o.Name)
	addInput := func(s shape, class string) *naming.Name {
		n.add(o, dictRole(s), class+"Dict")
		return n.add(o, s, class)
	}
	switch {
	case !n.options.HasOldNames():
		addInput(inputShape, stem+"Args")
		addInput(plainShape, stem)
	case n.usage[o].has(inResourceInputs):
		n.table.Share(addInput(inputShape, stem+"Args"), plainShape)
	default:
		n.table.Share(addInput(plainShape, stem+"Args"), inputShape)
	}
	if n.options.HasOldNames() && n.usage[o].has(inArguments|inFunctionResult) {
		stem += "Result"
	}
	output := n.add(o, outputShape, stem)
	if !o.Overlay {
		output.Module = api.Qualify(output.Module, outputsStem)
	}
	report := n.reportOn(&o.Decl)
	if n.usage[o] == 0 && o.Use == 0 {
		report = diag.Discard() // An unused type gets no class, so its names do not matter.
	}
	n.table.Add(o, roleFields, "", "").Members = nameProperties(n.ledger.Class(o, roleFields), o.Properties, report)
}

// declaredClasses returns the names of the shapes that the package uses.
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
