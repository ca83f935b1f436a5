package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// carrier is a second field for an input whose own field cannot hold the value that is sent, such as a plain secret.
// With a carrier, a transformation still receives the Args struct. runtime/carriers.go.txt explains how.
type carrier struct {
	*api.Decl
	// fieldName is the name of the input's own field.
	fieldName string
}

// carrierPrefix marks a field that programs should not use, as it does in other generated Go code.
const carrierPrefix = "XXX_"

// planCarriers gives the Args or State struct of a resource the carriers that it needs.
func (fp filePlanner) planCarriers(s *structDecl, r *model.Resource) {
	isTaken := func(name string) bool {
		return slices.ContainsFunc(s.Members, func(member *api.Decl) bool { return member.Name == name })
	}
	for _, f := range s.fields {
		if !fp.needsCarrier(f.of, r) {
			continue
		}
		decl := s.Add(&api.Decl{
			Key:      api.Key{Of: s.Of, Member: f.of, Role: s.Role + ".carrier"},
			Kind:     api.FieldDecl,
			Name:     naming.Free(carrierPrefix+f.Name, isTaken),
			Type:     pointerTo(anyType),
			Optional: true,
			Implied:  true,
		})
		s.carriers = append(s.carriers, carrier{Decl: decl, fieldName: f.Name})
	}
}

func (fp filePlanner) needsCarrier(input *model.Property, r *model.Resource) bool {
	// A provider's input is sent as a single Output if it has any Output inside it.
	holdsValues := input.Type.Elem != nil || input.Type.Object != nil
	if outgrowsField(input) || r.IsProvider && input.Type.Plain && holdsValues {
		return true
	}
	return input.Type.HasLeaf(func(leaf *model.Type) bool {
		// In the generic variant, Pulumi's runtime refuses every Output of an object.
		return leaf.Object != nil && (fp.isGeneric || fp.objectsNeedingCarriers[leaf.Object])
	})
}

// outgrowsField reports whether the rules can give a property a value that its field cannot hold.
func outgrowsField(p *model.Property) bool {
	if p.Secret && p.Type.Plain {
		return true
	}
	// A union that includes an enum has the enum's base type, but its default can belong to another member.
	kind := kindOf(p.Type)
	if p.Type.Kind != model.KindUnion || kind == model.KindAny {
		return false
	}
	isOfAnotherKind := func(value model.Value) bool { return value != nil && model.KindOf(value) != kind }
	return isOfAnotherKind(p.Default) || isOfAnotherKind(p.Const)
}

// findObjectsNeedingCarriers returns the input types that have, at any depth, a property that outgrows its field.
func findObjectsNeedingCarriers(pkg *model.Package) map[*model.Object]bool {
	var inputs []*model.Property
	for _, r := range pkg.AllResources() {
		inputs = append(inputs, r.Inputs...)
		inputs = append(inputs, r.StateInputs()...)
	}
	hasOutgrownField := func(o *model.Object) bool { return slices.ContainsFunc(o.Properties, outgrowsField) }
	return model.Holding(model.Reach(inputs), hasOutgrownField)
}
