package dotnet

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// An output that is a union with an enum has the enum's base type, as in Pulumi's SDKs. That type cannot hold the
// strings of "integer enum | string". Such an output gets a second member with the whole union. The runtime fills
// the second member, and the first is worked out from it.

// output is a property of a resource or a field of a result.
type output struct {
	*api.Decl
	// union is the second member, or nil if the first can hold every value.
	union *api.Decl
}

// filled returns the member that the runtime fills.
func (o output) filled() *api.Decl { return cmp.Or(o.union, o.Decl) }

// planOutput completes an output, and declares any second member. taken has the other names in the class.
func (p *planner) planOutput(d *api.Decl, taken func() privateNames) output {
	d.Optional = p.mayBeUnset(d.Property())
	whole := withWholeUnion(d.Property().Type)
	if whole == nil {
		return output{Decl: d}
	}
	t := p.valueType(whole, outputShape)
	if d.Optional && !t.Is(arrayType) {
		t = nullable(t)
	}
	if d.Type.Is(outputType) {
		t = outputType.With(t)
	}
	name := taken().take(unescaped(d.Name) + "Union")
	purpose := api.Role("unionOf" + d.Name)
	return output{Decl: d, union: classes.AddMember(d.Owner, api.FieldDecl, purpose, d.Keyword, name, t)}
}

// withWholeUnion returns a type whose union has the base of each enum in place of the enum. The union may be inside
// lists and maps. It returns nil if there is no such union, or if [asRead] loses none of the union's values.
func withWholeUnion(t *model.Type) *model.Type {
	if t.Elem != nil {
		if elem := withWholeUnion(t.Elem); elem != nil {
			return &model.Type{Kind: t.Kind, Elem: elem}
		}
		return nil
	}
	read := asRead(t)
	if read == t {
		return nil
	}
	members := t.Alternatives()
	for i, member := range members {
		if member.Kind == model.KindEnum {
			members[i] = &model.Type{Kind: values.EnumBase(member.Enum)}
		}
	}
	isNumber := func(member *model.Type) bool { return member.Kind == model.KindNumber }
	// The runtime would read 2.5 as an int, so a number stands for the integers too.
	if slices.ContainsFunc(members, isNumber) {
		members = slices.DeleteFunc(members, func(member *model.Type) bool { return member.Kind == model.KindInteger })
	}
	isLost := func(member *model.Type) bool { return member.Kind != read.Kind }
	if !slices.ContainsFunc(members, isLost) {
		return nil
	}
	return &model.Type{Kind: model.KindUnion, Union: &model.Union{Members: members}}
}
