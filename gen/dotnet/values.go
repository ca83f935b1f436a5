package dotnet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) checkValues(properties []*model.Property) {
	values.Check(properties, "a double", "an int", p.report)
}

// leafOf returns the type of a default or a constant, once unions are taken apart.
func leafOf(t *model.Type, value model.Value) *model.Type {
	for t.Kind == model.KindUnion {
		t = values.Alternative(t, value)
	}
	if t.Kind == model.KindAny {
		return &model.Type{Kind: values.KindOf(value)}
	}
	return t
}

// envLeaf returns the first part of a type that text can be read as, or nil. It prefers a part of the given kind.
func envLeaf(t *model.Type, envKind string) *model.Type {
	switch t.Primitive() {
	case model.KindString, model.KindInteger, model.KindNumber, model.KindBoolean:
		return t
	case model.KindAny:
		if envKind == "string" {
			return &model.Type{Kind: model.KindString}
		}
		return nil
	case model.KindUnion:
		var first *model.Type
		for _, member := range t.Union.Members {
			leaf := envLeaf(member, envKind)
			if leaf != nil && leaf.Primitive().String() == envKind {
				return leaf
			}
			first = cmp.Or(first, leaf)
		}
		return first
	default:
		return nil
	}
}

// kindOfSetting returns the kind that the environment or the configuration is read as, for a primitive or an enum.
func kindOfSetting(t *model.Type) model.Kind {
	if t.Kind == model.KindEnum {
		return values.EnumBase(t.Enum)
	}
	return t.Kind
}

// value spells a default or a constant of a type that is no union.
func (f *file) value(leaf *model.Type, value model.Value) string {
	switch leaf.Kind {
	case model.KindEnum:
		class := f.enumClass(leaf.Enum)
		return f.access(f.refer(class), class.Members[values.Member(leaf.Enum, value).Index])
	case model.KindJSON:
		return f.access(jsonSerializerType, "SerializeToElement("+untypedValue(value)+")")
	default:
		return values.Literal(leaf.Kind, value)
	}
}

// untypedValue spells a default or a constant as the runtime takes it in an object, or "" if there is none.
func untypedValue(value model.Value) string {
	if value == nil {
		return ""
	}
	return values.Literal(values.KindOf(value), value)
}

// valueAs spells a property's default or constant where the type target is expected.
func (f *file) valueAs(target *api.Type, property *model.Property, value model.Value) string {
	leaf := leafOf(values.TypeOf(property), value)
	return f.leafAs(target, leaf, f.value(leaf, value))
}

// leafAs is [file.convert] for an expression that is spelled already.
func (f *file) leafAs(target *api.Type, leaf *model.Type, expression string) string {
	return f.convert(target, f.valueType(leaf, inputShape), func(*api.Type) string { return expression })
}

// cast spells a cast of an expression. C# would read a cast of "-1" as a subtraction.
func (f *file) cast(target *api.Type, expression string) string {
	if strings.HasPrefix(expression, "-") {
		expression = "(" + expression + ")"
	}
	return "(" + f.spell(target) + ")" + expression
}

// convert spells a value of the type given where target is expected. C# makes one conversion by itself, so each
// further conversion is a cast. spell writes the value, and is passed the part of target that will hold it.
func (f *file) convert(target, given *api.Type, spell func(slot *api.Type) string) string {
	target = nonNull(target)
	if api.Same(withoutInputs(target), given) {
		inner := target.Unwrap(inputType)
		return spell(nonNull(inner))
	}
	if !target.Is(inputType) && !target.Is(unionType) && !target.Is(inputUnionType) {
		return spell(given)
	}
	for _, part := range target.Args {
		if !holds(withoutInputs(part), given) {
			continue
		}
		part = nonNull(part)
		if acceptsOutputs(part) || part.Is(unionType) {
			return "(" + f.spell(part) + ")(" + f.convert(part, given, spell) + ")"
		}
		return f.convert(part, given, spell)
	}
	return spell(given)
}

// holds reports whether a type is the wanted type, or is a union that has the wanted type at some depth.
func holds(t, wanted *api.Type) bool {
	holdsWanted := func(member *api.Type) bool { return holds(member, wanted) }
	return api.Same(t, wanted) || t.Is(unionType) && slices.ContainsFunc(t.Args, holdsWanted)
}

// withoutInputs returns the type of the values that a type accepts, as [planner.valueType] has it.
func withoutInputs(t *api.Type) *api.Type {
	args := make([]*api.Type, len(t.Args))
	for i, arg := range t.Args {
		args[i] = withoutInputs(arg)
	}
	switch {
	case t.Form == api.Pointer, t.Is(inputType):
		return args[0]
	case t.Is(inputListType), t.Is(listType):
		return arrayType.With(args...)
	case t.Is(inputMapType), t.Is(dictionaryType):
		return mapType.With(stringType, args[len(args)-1])
	case t.Is(inputUnionType):
		return unionType.With(args...)
	case t == inputJSONType:
		return jsonType
	default:
		return t.With(args...)
	}
}
