package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// carrier is a second field for an input whose own field cannot hold what is sent. It lets a transformation get
// the Args struct all the same. runtime/carriers.go.txt says how.
type carrier struct {
	*api.Decl
	// carried is the name of the input's own field.
	carried string
}

// carrierPrefix marks a field that is not for programs, as it does in other generated Go.
const carrierPrefix = "XXX_"

// planCarriers gives the Args or State struct of a resource the carriers that it needs. key is that of its rules.
func (t typer) planCarriers(r *record, of *model.Resource, key string) {
	r.rulesKey = key
	isTaken := func(name string) bool {
		return slices.ContainsFunc(r.Members, func(member *api.Decl) bool { return member.Name == name })
	}
	for _, f := range r.fields {
		if !t.needsCarrier(f.of, of) {
			continue
		}
		field := r.Add(&api.Decl{
			Key:      api.Key{Of: r.Of, Member: f.of, Role: r.Role + ".carrier"},
			Kind:     api.FieldDecl,
			Name:     naming.Free(carrierPrefix+f.Name, isTaken),
			Type:     pointerTo(anyType),
			Optional: true,
			Implied:  true,
		})
		r.carriers = append(r.carriers, carrier{Decl: field, carried: f.Name})
	}
}

func (t typer) needsCarrier(input *model.Property, of *model.Resource) bool {
	// A provider's input is sent as one Output if there is any inside it.
	holdsValues := input.Type.Elem != nil || input.Type.Object != nil
	needs := outgrowsField(input) || of.IsProvider && input.Type.Plain && holdsValues
	input.Type.Leaves(func(leaf *model.Type) {
		// With generics, Pulumi's runtime refuses any Output of an object.
		needs = needs || leaf.Object != nil && (t.generic || t.outgrown[leaf.Object])
	})
	return needs
}

// outgrowsField reports whether the rules give a property a value that its field cannot hold.
func outgrowsField(p *model.Property) bool {
	if p.Secret && p.Type.Plain {
		return true
	}
	// A union with an enum has the type of that enum's base, but its default can be of another member.
	kind := kindOf(p.Type)
	if p.Type.Kind != model.KindUnion || kind == model.KindAny {
		return false
	}
	isOfAnotherKind := func(value model.Value) bool { return value != nil && model.KindOf(value) != kind }
	return isOfAnotherKind(p.Default) || isOfAnotherKind(p.Const)
}

// outgrownObjects returns the object types that have such a property at any depth.
func outgrownObjects(pkg *model.Package) map[*model.Object]bool {
	var inputs []*model.Property
	for _, r := range pkg.AllResources() {
		inputs = append(inputs, r.Inputs...)
		inputs = append(inputs, r.StateInputs()...)
	}
	var seeds []*model.Object
	holders := map[*model.Object][]*model.Object{}
	for _, o := range model.Reach(inputs) {
		if slices.ContainsFunc(o.Properties, outgrowsField) {
			seeds = append(seeds, o)
		}
		for _, p := range o.Properties {
			p.Type.Leaves(func(leaf *model.Type) {
				if leaf.Object != nil {
					holders[leaf.Object] = append(holders[leaf.Object], o)
				}
			})
		}
	}
	return model.Spread(seeds, holders)
}
