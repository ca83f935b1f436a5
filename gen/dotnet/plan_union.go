package dotnet

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// An output that is a union with an enum has the enum's base type, as in Pulumi's SDKs. That type cannot hold the
// strings of "integer enum | string". Such an output gets a second member with the whole union. The runtime fills
// that one, and the first is worked out from it.

// output is a property of a resource or a field of a result.
type output struct {
	*api.Decl
	// whole is the second member, or nil if the first can hold every value.
	whole *api.Decl
}

// filled returns the member that the runtime fills.
func (o output) filled() *api.Decl {
	if o.whole != nil {
		return o.whole
	}
	return o.Decl
}

// planOutput declares the second member of an output, if it needs one. taken has the other names in its class.
func (t typer) planOutput(d *api.Decl, taken func() privateNames) output {
	p := d.Property()
	of := withWholeUnion(p.Type)
	if of == nil {
		return output{Decl: d}
	}
	whole := t.valueType(of, outputShape)
	if d.Optional && !isInstance(whole, arrayType) {
		whole = nullable(whole)
	}
	if isInstance(d.Type, outputType) {
		whole = outputType.With(whole)
	}
	name := taken().take(unescaped(d.Name) + "Union")
	return output{d, addImplied(d.Owner, api.FieldDecl, "unionOf"+d.Name, d.Keyword, name, whole)}
}

// withWholeUnion returns a type in which the base of each enum stands for it in the union. The union may be inside
// lists and maps. It returns nil if there is no such union, or if [asRead] loses none of its values.
func withWholeUnion(of *model.Type) *model.Type {
	if of.Elem != nil {
		if elem := withWholeUnion(of.Elem); elem != nil {
			return &model.Type{Kind: of.Kind, Elem: elem}
		}
		return nil
	}
	read := asRead(of)
	if read == of {
		return nil
	}
	members := basesOfMembers(of)
	// The runtime would read 2.5 as an int, so a number stands for the integers too.
	if slices.ContainsFunc(members, func(member *model.Type) bool { return member.Kind == model.KindNumber }) {
		members = slices.DeleteFunc(members, func(member *model.Type) bool { return member.Kind == model.KindInteger })
	}
	if !slices.ContainsFunc(members, func(member *model.Type) bool { return member.Kind != read.Kind }) {
		return nil
	}
	return &model.Type{Kind: model.KindUnion, Union: &model.Union{Members: members}}
}

// basesOfMembers returns the members of a union and of the unions in it, with its base in place of each enum.
func basesOfMembers(of *model.Type) []*model.Type {
	switch of.Kind {
	case model.KindEnum:
		return []*model.Type{{Kind: values.EnumBase(of.Enum)}}
	case model.KindUnion:
		var members []*model.Type
		for _, member := range of.Union.Members {
			members = append(members, basesOfMembers(member)...)
		}
		return members
	default:
		return []*model.Type{of}
	}
}

// narrowed spells a value of the type whole as one of the type narrow. depth numbers the parameters of lambdas.
func (t typer) narrowed(value string, whole, narrow *api.Type, depth int) string {
	if held := nonNull(narrow); isInstance(held, arrayType) || isInstance(held, mapType) {
		last := len(held.Args) - 1
		item := "item" + strconv.Itoa(depth)
		inner := t.narrowed(item, nonNull(whole).Args[last], held.Args[last], depth+1)
		return t.utility("Each", value, item+" => "+inner)
	}
	switch {
	case isInstance(whole, unionType):
		value += ".Value"
	case isInstance(nonNull(whole), unionType):
		value += "?.Value"
	}
	return t.utility("Member<"+t.spell(narrow)+">", value)
}
