package dotnet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) checkValues(properties []*model.Property) {
	values.Check(properties, "a double", "an int", p.report)
}

// leafOf returns the type that a default or a constant is of, once unions are taken apart.
func leafOf(of *model.Type, value model.Value) *model.Type {
	for of.Kind == model.KindUnion {
		of = values.Alternative(of, value)
	}
	if of.Kind == model.KindAny {
		return &model.Type{Kind: values.KindOf(value)}
	}
	return of
}

// value spells a default or a constant of a type that is no union.
func (t typer) value(leaf *model.Type, value model.Value) string {
	switch leaf.Kind {
	case model.KindEnum:
		class := t.enumClass(leaf.Enum)
		return t.access(t.refer(class), class.Members[values.Member(leaf.Enum, value).Index])
	case model.KindJSON:
		return t.access(jsonSerializerType, "SerializeToElement("+literal(values.KindOf(value), value)+")")
	default:
		return literal(leaf.Kind, value)
	}
}

// scalarValue spells a property's default or constant where the type target is expected.
func (t typer) scalarValue(p *model.Property, target *api.Type, value model.Value) string {
	leaf := leafOf(values.TypeOf(p), value)
	return t.scalar(target, leaf, t.value(leaf, value))
}

// cast spells an expression as one of a type. C# would read a cast of "-1" as a subtraction.
func (t typer) cast(to *api.Type, expression string) string {
	if strings.HasPrefix(expression, "-") {
		expression = "(" + expression + ")"
	}
	return "(" + t.spell(to) + ")" + expression
}

// scalar is [typer.convert] for an expression that is spelled already.
func (t typer) scalar(target *api.Type, leaf *model.Type, expression string) string {
	return t.convert(target, t.valueType(leaf, inputShape), func(*api.Type) string { return expression })
}

// convert spells a value of the type want where target is expected. C# makes one conversion by itself,
// so each further one is a cast. spell is given the part of target that stands for want.
func (t typer) convert(target, want *api.Type, spell func(slot *api.Type) string) string {
	target = nonNull(target)
	if api.Same(withoutInputs(target), want) {
		inner, _ := unwrap(target, inputType)
		return spell(nonNull(inner))
	}
	if isInstance(target, inputType) || isInstance(target, unionType) || isInstance(target, inputUnionType) {
		for _, part := range target.Args {
			if !holds(withoutInputs(part), want) {
				continue
			}
			part = nonNull(part)
			if acceptsOutputs(part) || isInstance(part, unionType) {
				return "(" + t.spell(part) + ")(" + t.convert(part, want, spell) + ")"
			}
			return t.convert(part, want, spell)
		}
	}
	return spell(want)
}

// holds reports whether a type is another, or is a union that has it at some depth.
func holds(t, want *api.Type) bool {
	return api.Same(t, want) || isInstance(t, unionType) && slices.ContainsFunc(t.Args, func(member *api.Type) bool { return holds(member, want) })
}

// withoutInputs returns the type of the values that a type accepts, as [planner.valueType] has it.
func withoutInputs(t *api.Type) *api.Type {
	args := make([]*api.Type, len(t.Args))
	for i, arg := range t.Args {
		args[i] = withoutInputs(arg)
	}
	switch {
	case t.Form == api.Pointer, isInstance(t, inputType):
		return args[0]
	case isInstance(t, inputListType), isInstance(t, listType):
		return arrayType.With(args...)
	case isInstance(t, inputMapType), isInstance(t, dictionaryType):
		return mapType.With(stringType, args[len(args)-1])
	case isInstance(t, inputUnionType):
		return unionType.With(args...)
	case t == inputJSONType:
		return jsonType
	default:
		return t.With(args...)
	}
}

// fallback is where a config variable's value comes from if the configuration has none.
type fallback struct {
	// leaf is the type of both expressions. Either may be "", and env may give null.
	leaf       *model.Type
	env, value string
}

func (t typer) fallbackOf(p *model.Property, of *model.Type) (f fallback) {
	if p.Default != nil {
		f.leaf = leafOf(of, p.Default)
		f.value = t.value(f.leaf, p.Default)
	} else {
		f.leaf = envLeaf(of, rules.EnvKind(p))
	}
	if f.leaf != nil && len(p.Env) > 0 && f.leaf.Kind != model.KindJSON {
		reader := envReaders[kindOfSetting(f.leaf)]
		if reader == "GetEnvDouble" && rules.EnvKind(p) == "integer" {
			reader = "GetEnvInteger"
		}
		f.env = t.asEnum(f.leaf, t.utility(reader, printer.QuoteAll(p.Env)))
	}
	return f
}

var envReaders = map[model.Kind]string{
	model.KindString: "GetEnv", model.KindInteger: "GetEnvInt32", model.KindNumber: "GetEnvDouble", model.KindBoolean: "GetEnvBoolean",
}

// envLeaf returns the first part of a type that text can be read as, or nil. It prefers one of the given kind.
func envLeaf(of *model.Type, kind string) *model.Type {
	switch {
	case of.Kind == model.KindAny && kind == "string":
		return &model.Type{Kind: model.KindString}
	case of.Kind == model.KindUnion:
		var first *model.Type
		for _, member := range of.Union.Members {
			leaf := envLeaf(member, kind)
			if leaf != nil && leaf.Primitive().String() == kind {
				return leaf
			}
			first = cmp.Or(first, leaf)
		}
		return first
	case envReaders[of.Primitive()] != "":
		return of
	default:
		return nil
	}
}

// kindOfSetting returns what the environment or the configuration has for a primitive or an enum.
func kindOfSetting(of *model.Type) model.Kind {
	if of.Kind == model.KindEnum {
		return values.EnumBase(of.Enum)
	}
	return of.Kind
}

// asEnum makes a setting one of its enum, if it has one. Both may be null.
func (t typer) asEnum(of *model.Type, setting string) string {
	if of.Kind != model.KindEnum || formOf(of.Enum) == asConstants {
		return setting
	}
	return t.utility("ToEnum<"+t.spell(t.refer(t.enumClass(of.Enum)))+">", setting)
}

// either spells the environment's value, and else the default.
func (f fallback) either() string {
	if f.env == "" || f.value == "" {
		return f.env + f.value
	}
	return f.env + " ?? " + f.value
}

// utility spells a call of one of the SDK's helpers.
func (t typer) utility(name string, args ...string) string {
	return t.access(t.utilities, name) + "(" + strings.Join(args, ", ") + ")"
}

// packageRef is the argument by which a request names a parameterized package, after any that come before it, or "".
func (t typer) packageRef(before string) string {
	if t.pkg.Parameterization == nil {
		return ""
	}
	return ", " + before + t.utility("PackageParameterization")
}
