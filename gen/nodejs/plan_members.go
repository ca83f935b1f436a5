package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The public members of the base classes.
var (
	resourceMembers  = naming.Words("getProvider")
	providerMembers  = naming.Words("getPackage")
	componentMembers = naming.Words("initialize getData registerOutputs")
)

// planMembers plans the outputs and methods, which share the class with what it inherits.
func (t typer) planMembers(r *resource) {
	identity := identityMembers(r.of)
	reserved := []naming.Set{inherited, resourceMembers, identity}
	if r.of.IsProvider {
		reserved = append(reserved, providerMembers)
	} else if r.of.IsComponent {
		reserved = append(reserved, componentMembers)
	}
	members := naming.NewScope(t.report, reserved...)
	for _, output := range r.of.Outputs {
		if !identity[output.Name] || t.isAlwaysString(output) {
			r.outputs = append(r.outputs, t.planOutput(r.of, output))
		}
	}
	for i, output := range r.outputs {
		if !identity[output.name] {
			members.Want(naming.NewClaim(&r.outputs[i].name, output.of, output.name, rankDeclared))
		}
	}
	r.methods = t.planMethods(r, members)
	r.planMoves(func(name string) bool { return members.Taken(name) && !identity[name] })
}

// identityMembers are set by the runtime. An output of such a name is that member, and no other.
func identityMembers(r *model.Resource) naming.Set {
	return naming.Set{"urn": true, "id": !r.IsComponent}
}

// isAlwaysString reports whether an output's type agrees with that of an identity member.
func (t typer) isAlwaysString(output *model.Property) bool {
	return output.Type.Primitive() == model.KindString && (output.Required || t.options.isKubernetes())
}

func (r *resource) planMoves(isMember func(name string) bool) {
	settled := naming.Set{}
	for _, output := range r.outputs {
		settled[output.of.Name] = true
		if output.name != output.of.Name {
			r.moves = append(r.moves, printer.QuoteAll([]string{output.of.Name, output.name}))
		}
	}
	sent := r.of.Inputs
	if r.of.State != nil {
		sent = slices.Concat(sent, r.of.State.Properties)
	}
	for _, input := range sent {
		if isMember(input.Name) && !settled[input.Name] {
			settled[input.Name] = true
			r.moves = append(r.moves, printer.Quote(input.Name))
		}
	}
}

func (t typer) planOutput(r *model.Resource, output *model.Property) field {
	optional := !output.Required && !t.options.isKubernetes()
	spelled := t.property(output, outputShape, optional)
	if optional {
		spelled += " | undefined"
	}
	wrapper := "pulumi.Output<"
	if leadsTo(output.Type, r, map[*model.Resource]bool{}) {
		// An Output has a member for each of its value's, which TypeScript cannot work out in a cycle.
		wrapper = "pulumi.OutputInstance<"
	}
	return field{of: output, name: output.Name, typ: wrapper + spelled + ">", optional: optional}
}

// leadsTo reports whether a type is the target, or a resource whose outputs lead directly to it.
func leadsTo(from *model.Type, target *model.Resource, seen map[*model.Resource]bool) bool {
	if from.Kind == model.KindUnion {
		return slices.ContainsFunc(from.Union.Members, func(member *model.Type) bool { return leadsTo(member, target, seen) })
	}
	if from.Kind != model.KindResource || seen[from.Resource] {
		return false
	}
	seen[from.Resource] = true
	return from.Resource == target ||
		slices.ContainsFunc(from.Resource.Outputs, func(p *model.Property) bool { return leadsTo(p.Type, target, seen) })
}
