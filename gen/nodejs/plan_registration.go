package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// registration is what a resource's constructor does with its inputs, besides sending them to the engine.
type registration struct {
	warnsOfDeprecation bool
	// createRules and lookupRules are keys in the table of rules, or "".
	createRules, lookupRules string
	moves                    []move
}

// move is a property that the runtime sets on the resource under its name on the wire, where it would hide
// another member of the class. The constructor removes it from there.
type move struct {
	property *model.Property
	// newName is the member that keeps the value of an output. It is "" for an input, whose value is dropped.
	newName string
}

func (t typer) planRegistration(f *resourceFile) registration {
	return registration{
		warnsOfDeprecation: f.resource.Deprecation != "" && !t.options.IsKubernetes(),
		createRules:        t.rules.Resource(f.resource),
		lookupRules:        t.rules.Lookup(f.resource),
		moves:              planMoves(f),
	}
}

func planMoves(f *resourceFile) []move {
	var moves []move
	handled := naming.Set{}
	ownMembers := naming.Set{}
	for _, output := range f.outputs {
		property := output.Property()
		handled[property.Name] = true
		ownMembers[output.Name] = true
		if output.Name != property.Name {
			moves = append(moves, move{property: property, newName: output.Name})
		}
	}
	for _, m := range f.methods {
		ownMembers[m.Name] = true
	}
	members := append(inheritedBy(f.resource), ownMembers)
	for _, input := range slices.Concat(f.resource.Inputs, f.resource.StateInputs()) {
		isMember := slices.ContainsFunc(members, func(names naming.Set) bool { return names[input.Name] })
		if isMember && !handled[input.Name] {
			handled[input.Name] = true
			moves = append(moves, move{property: input})
		}
	}
	return moves
}
