package impact

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// kindsOfType lists the kinds of value that each kind of type takes.
var kindsOfType = map[model.Kind][]state.Kind{
	model.KindString:  {state.String},
	model.KindInteger: {state.Integer},
	model.KindNumber:  {state.Integer, state.Number},
	model.KindBoolean: {state.Boolean},
	model.KindAsset:   {state.Asset, state.Archive},
	model.KindArchive: {state.Archive},
	model.KindArray:   {state.List},
	model.KindMap:     {state.Object},
	model.KindObject:  {state.Object},
	// A provider that takes no references gets a resource's ID.
	model.KindResource: {state.Reference, state.String},
}

// admitsKind reports whether a type, which is no union, takes values of a kind.
func admitsKind(t *model.Type, kind state.Kind) bool {
	return t.IsAny() || t.IsOutlined() || slices.Contains(kindsOfType[t.Primitive()], kind)
}

// membersFor returns the members of a union that a value may be of. Each test narrows them down, unless it
// would leave none.
func membersFor(v state.Value, union *model.Type) []*model.Type {
	members := slices.DeleteFunc(union.Alternatives(), func(t *model.Type) bool { return !admitsKind(t, v.Kind) })
	narrow := func(isOut func(*model.Type) bool) {
		if left := slices.DeleteFunc(slices.Clone(members), isOut); len(left) > 0 {
			members = left
		}
	}
	for tag, object := range union.Union.Mapping {
		if v.Field(union.Union.Discriminator).Is(tag) {
			narrow(func(t *model.Type) bool { return t.Object != object })
		}
	}
	narrow(func(t *model.Type) bool { return t.Object != nil && hasOtherConstant(v, t.Object) })
	narrow(func(t *model.Type) bool { return t.Object != nil && hasOtherFields(v, t.Object) })
	narrow(func(t *model.Type) bool { return misfits(v, nil, t) })
	return members
}

func hasOtherConstant(v state.Value, object *model.Object) bool {
	return slices.ContainsFunc(object.Properties, func(p *model.Property) bool {
		field := v.Field(p.Name)
		return p.Const != nil && field.IsSet() && field.Kind != state.Unknown && !field.Is(p.Const)
	})
}

func hasOtherFields(v state.Value, object *model.Object) bool {
	return slices.ContainsFunc(v.Entries, func(field state.Entry) bool {
		isIt := func(p *model.Property) bool { return state.KeyOf(p.Name) == field.Key }
		return field.Value.IsSet() && !slices.ContainsFunc(object.Properties, isIt)
	})
}

// misfits reports whether a value that the program gave is certainly not of a type. The value's old type may be nil.
func misfits(v state.Value, old, t *model.Type) bool {
	switch {
	case !v.IsSet() || v.Kind == state.Unknown || t.IsAny() || t.IsOutlined():
		return false
	case t.Kind == model.KindUnion:
		fits := func(member *model.Type) bool { return !misfits(v, old, member) }
		return !slices.ContainsFunc(t.Union.Members, fits)
	case !admitsKind(t, v.Kind):
		return true
	case t.Kind == model.KindEnum:
		return !isMember(v, t.Enum)
	case t.Kind == model.KindObject:
		return objectMisfits(v, old, t.Object)
	case t.Elem != nil:
		if old != nil {
			old = old.Elem
		}
		return slices.ContainsFunc(v.Entries, func(entry state.Entry) bool { return misfits(entry.Value, old, t.Elem) })
	default:
		return false
	}
}

func isMember(v state.Value, enum *model.Enum) bool {
	return slices.ContainsFunc(enum.Members, func(member *model.Member) bool { return v.Is(member.Value) })
}

func objectMisfits(v state.Value, old *model.Type, object *model.Object) bool {
	var oldFields []*model.Property
	if old != nil && old.Object != nil {
		oldFields = old.Object.Properties
	}
	for _, was := range oldFields {
		field := v.Field(was.Name)
		if field.IsSet() && !mayBeDefault(field, was) && propertyNamed(object.Properties, was.Name) == nil {
			return true
		}
	}
	return slices.ContainsFunc(object.Properties, func(p *model.Property) bool {
		field := v.Field(p.Name)
		was := propertyNamed(oldFields, p.Name)
		switch {
		case field.Kind == state.Absent:
			return p.MustBeGiven()
		case was == nil:
			return misfits(field, nil, p.Type)
		default:
			return !mayBeDefault(field, was) && misfits(field, was.Type, p.Type)
		}
	})
}

func propertyNamed(properties []*model.Property, name string) *model.Property {
	at := slices.IndexFunc(properties, func(p *model.Property) bool { return p.Name == name })
	if at < 0 {
		return nil
	}
	return properties[at]
}

// mayBeDefault reports whether the SDK or the provider could have given a property its value.
func mayBeDefault(v state.Value, p *model.Property) bool {
	return p.Const != nil || len(p.Env) > 0 || p.Default != nil && (v.Kind == state.Unknown || v.Is(p.Default))
}
