package java

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// value spells a default or a sample as an instance of a type that has such a value.
func (t typer) value(of *model.Type, s shape, value model.Value) string {
	switch of.Kind {
	case model.KindUnion:
		member := values.Alternative(of, value)
		return t.inUnion(of, member, s, t.value(member, s, value))
	case model.KindEnum:
		return t.member(values.Member(of.Enum, value))
	case model.KindJSON:
		return "new " + t.spell(jsonPrimitiveType) + "(" + literal(values.KindOf(value), value) + ")"
	case model.KindAny:
		return literal(values.KindOf(value), value)
	default:
		return literal(of.Kind, value)
	}
}

func (t typer) member(m *model.Member) string {
	name := t.enumClass(m.Enum)
	return t.spell(t.refer(name)) + "." + name.Members[m.Index]
}

// inUnion makes a value of a union from that of a member.
func (t typer) inUnion(union, member *model.Type, s shape, value string) string {
	whole := t.typeOf(union, s)
	part := t.typeOf(member, s)
	switch {
	case !isInstance(whole, eitherType) || api.Same(whole, part):
		return value
	case api.Same(whole.Args[0], part):
		return t.spell(eitherType) + ".ofLeft(" + value + ")"
	default:
		return t.spell(eitherType) + ".ofRight(" + value + ")"
	}
}

func (p *planner) checkValues(properties []*model.Property) {
	values.Check(properties, "a Double", "an Integer", p.report)
}

var settingMakers = map[*api.Type]string{
	stringType: "stringProp", integerType: "integerProp", doubleType: "doubleProp", booleanType: "booleanProp",
}

// setting starts an expression that looks for a value in several places: see [typer.withFallbacks].
func (t typer) setting(p *model.Property, of *api.Type) string {
	if maker := settingMakers[of]; maker != "" {
		return t.spell(codegenType) + "." + maker + "(" + quote(p.Name) + ")"
	}
	return t.utility("setting", quote(p.Name), t.shapeOf(of))
}

// withFallbacks gives a setting its environment variables and its default.
func (t typer) withFallbacks(setting string, p *model.Property, of *api.Type) string {
	if kind := rules.EnvKind(p); kind != "" {
		setting = t.utility("orEnv", setting, t.shapeOf(of), quote(kind), t.stringArguments(p.Env))
	}
	if p.Default != nil {
		setting += ".def(" + t.value(values.TypeOf(p), configShape, p.Default) + ")"
	}
	return setting
}

// shapeOf spells what tells the runtime a type, with the arguments that the JVM forgets.
func (t typer) shapeOf(of *api.Type) string {
	classOf := func(of *api.Type) string { return t.spell(erasure(of)) + ".class" }
	if len(of.Args) == 0 {
		return t.spell(shapeType) + ".of(" + classOf(of) + ")"
	}
	// The runtime has a short form for a list, a map or an Either of plain classes, under that name.
	if !slices.ContainsFunc(of.Args, func(arg *api.Type) bool { return len(arg.Args) > 0 }) {
		classes := make([]string, len(of.Args))
		for i, arg := range of.Args {
			classes[i] = classOf(arg)
		}
		return t.spell(shapeType) + "." + strings.ToLower(of.Name) + "(" + strings.Join(classes, ", ") + ")"
	}
	var text strings.Builder
	text.WriteString(t.spell(shapeType) + ".<" + t.spell(of) + ">builder(" + classOf(of) + ")")
	for _, arg := range of.Args {
		text.WriteString(".addParameter(" + t.shapeOf(arg) + ")")
	}
	return text.String() + ".build()"
}

// stringArguments spells the arguments for a parameter of type String....
func (t typer) stringArguments(texts []string) string {
	if len(texts) > maxListedStrings {
		return t.utility("strings", quote("["+printer.QuoteAll(texts)+"]"))
	}
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return strings.Join(quoted, ", ")
}

// utility spells a call of one of the SDK's helpers.
func (t typer) utility(name string, args ...string) string {
	return t.spell(t.utilities) + "." + name + "(" + strings.Join(args, ", ") + ")"
}

// packageRef is the argument by which a request names a parameterized package, or "".
func (t typer) packageRef() string {
	if t.pkg.Parameterization == nil {
		return ""
	}
	return ", " + t.utility("getPackageRef")
}

// variable names the field and the parameters for a property. No program spells these, so they give way to any
// class or package that an expression might start with, which a variable of that name would hide.
func (p *planner) variable(accessor string) string {
	if first := accessor[0]; first < 'a' || first > 'z' || p.topPackages[accessor] || strings.HasSuffix(accessor, "$") {
		return accessor + "$"
	}
	return accessor
}
