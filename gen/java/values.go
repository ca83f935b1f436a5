package java

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) checkValues(properties []*model.Property) {
	values.Check(properties, "a Double", "an Integer", p.report)
}

// value spells a default or a sample as an instance of a type that has such a value.
func (f *file) value(t *model.Type, s shape, value model.Value) string {
	switch t.Kind {
	case model.KindUnion:
		member := values.Alternative(t, value)
		return f.inUnion(t, member, s, f.value(member, s, value))
	case model.KindEnum:
		class := f.enumClass(t.Enum)
		return f.spellClass(class) + "." + class.Members[values.Member(t.Enum, value).Index]
	case model.KindJSON:
		return "new " + f.spell(jsonPrimitiveType) + "(" + literal(values.KindOf(value), value) + ")"
	case model.KindAny:
		return literal(values.KindOf(value), value)
	default:
		return literal(t.Kind, value)
	}
}

func (f *file) spellClass(class *naming.Name) string { return f.spell(f.refer(class)) }

// inUnion spells a value of a union, given the value of one of its members.
func (f *file) inUnion(union, member *model.Type, s shape, value string) string {
	unionType := f.typeOf(union, s)
	memberType := f.typeOf(member, s)
	switch {
	case !unionType.Is(eitherType) || api.Same(unionType, memberType):
		return value
	case api.Same(unionType.Args[0], memberType):
		return f.spell(eitherType) + ".ofLeft(" + value + ")"
	default:
		return f.spell(eitherType) + ".ofRight(" + value + ")"
	}
}

// typeShape spells the value that describes a type to the runtime, with the type arguments that the JVM forgets.
func (f *file) typeShape(t *api.Type) string {
	typeShape := f.spell(typeShapeType)
	if len(t.Args) == 0 {
		return typeShape + ".of(" + f.classLiteral(t) + ")"
	}
	var args []string
	if hasShortTypeShape(t) {
		for _, arg := range t.Args {
			args = append(args, f.classLiteral(arg))
		}
		return typeShape + "." + strings.ToLower(t.Name) + "(" + strings.Join(args, ", ") + ")"
	}
	for _, arg := range t.Args {
		args = append(args, ".addParameter("+f.typeShape(arg)+")")
	}
	return typeShape + ".<" + f.spell(t) + ">builder(" + f.classLiteral(t) + ")" + strings.Join(args, "") + ".build()"
}

// hasShortTypeShape reports whether a type is a list, a map or an Either of classes that are not generic themselves.
// TypeShape has a method for each of the three, which is named after it.
func hasShortTypeShape(t *api.Type) bool {
	isGeneric := func(arg *api.Type) bool { return len(arg.Args) > 0 }
	return len(t.Args) > 0 && !slices.ContainsFunc(t.Args, isGeneric)
}

func (f *file) classLiteral(t *api.Type) string { return f.use(t.Ref) + ".class" }
