package golang

import (
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// field spells the value of a required property, in a struct of the given shape.
func (e example) field(sample plan.Sample, s shape) string {
	needs := inputSide
	if s == plainShape || s == storedShape {
		needs = 0
	}
	// An example imports what it spells, which is seldom the type of the field.
	t := e.typer
	if !sample.Unfilled {
		t.file = &file{seen: map[*imported]bool{}}
	}
	f := t.shaped([]field{{spelling: t.spell(sample.Type, false, needs, t.pkg)}}, s)[0]
	switch {
	case sample.Unfilled:
		variable := "value" + strconv.Itoa(len(*e.statements)+1)
		*e.statements = append(*e.statements, "// Give this "+plan.ExampleUnfilled+".\nvar "+variable+" "+f.typ)
		return variable
	case f.wrapped && e.typer.generic:
		e.typer.file.need(importPulumix)
		return "pulumix.Val[" + inputElement(f.typ) + "](" + e.prompt(sample, f.spelling.of, inputElement(f.typ)) + ")"
	case f.wrapped:
		return e.input(sample, f.spelling.of)
	default:
		return e.prompt(sample, f.spelling.of, f.typ)
	}
}

// leaf imports what a type's collections hold. The type is the sample's, or a looser one.
func (e example) leaf(of *model.Type) leaf {
	l := leaf{Type: leafOf(of)}
	if d := l.Decl(); d != nil {
		l.owner, l.qualifier = e.typer.namesOf(d), e.qualifier(d)
		l.names = l.owner.typeOf(d)
	}
	return l
}

// input spells a value that is an Input of the classic variant.
func (e example) input(sample plan.Sample, of *model.Type) string {
	switch l, kind := e.leaf(of), kindOf(of); {
	case of.Elem != nil:
		return collection(l.stem(suffixOf(of)), sample, func(elem plan.Sample) string { return e.input(elem, of.Elem) })
	case kind == model.KindObject:
		return e.prompt(sample, of, l.args())
	case kind == model.KindAny:
		return "pulumi.Any(" + e.prompt(sample, of, "any") + ")"
	case builtins[kind].scalar:
		return l.stem(valueForm) + "(" + e.prompt(sample, of, "") + ")"
	default:
		return e.prompt(sample, of, "")
	}
}

// prompt spells a value of the Go type typ, which is no Input, though its elements or fields can be.
func (e example) prompt(sample plan.Sample, of *model.Type, typ string) string {
	switch l := e.leaf(of); {
	case of.Elem != nil:
		return collection(typ, sample, func(elem plan.Sample) string {
			elemType := typ[strings.IndexByte(typ, ']')+1:]
			if elemType == l.stemOrNone(of.Elem)+"Input" {
				return e.input(elem, of.Elem)
			}
			return e.prompt(elem, of.Elem, elemType)
		})
	case of.Kind == model.KindObject:
		return e.object(sample, l, typ)
	case of.Kind == model.KindEnum && l.owner.options.isGenericsOnly():
		return l.qualifier + l.owner.members[of.Enum][sample.Member.Index].generic
	case of.Kind == model.KindEnum:
		return l.qualifier + l.owner.members[of.Enum][sample.Member.Index].classic
	case of.Kind == model.KindResource:
		variable := sample.Value.(string)
		call := e.construct(of.Resource, variable, sample.Fields)
		*e.statements = append(*e.statements, variable+", err := "+call+"\nif err != nil {\n\treturn err\n}")
		return variable
	case of.Kind == model.KindAsset, of.Kind == model.KindArchive:
		return "pulumi.NewFile" + naming.Title(of.Kind.String()) + "(" + printer.Literal(sample.Value) + ")"
	default:
		return untyped(sample)
	}
}

// stemOrNone returns the name of a type's Input without that word, or "" if it has none.
func (l leaf) stemOrNone(of *model.Type) string {
	if l.names != nil && l.names.form(suffixOf(of)) == nil {
		return ""
	}
	return l.stem(suffixOf(of))
}

func (e example) object(sample plan.Sample, l leaf, typ string) string {
	name, isPointer := strings.CutPrefix(typ, "*")
	s, o := storedShape, l.Object
	if name == l.args() {
		s = inputShape
	}
	if len(sample.Fields) > 0 {
		e.learn(sample.Fields[0].Property, o.Properties, func() []string {
			return l.owner.nameFields(o.Properties, holder{forms: l.names, hasDefaults: l.owner.hasDefaults(o.Properties)})
		})
	}
	if isPointer {
		name = "&" + name
	}
	return e.within(l.owner).record(name, sample.Fields, s)
}

func collection(typ string, sample plan.Sample, spell func(plan.Sample) string) string {
	switch {
	case sample.Elem == nil:
		return typ + "{}"
	case sample.Type.Kind == model.KindMap:
		return typ + "{" + printer.Quote(plan.ExampleKey) + ": " + spell(*sample.Elem) + "}"
	default:
		return typ + "{" + spell(*sample.Elem) + "}"
	}
}

// untyped spells a primitive, or a value for which Go has no type but any.
func untyped(sample plan.Sample) string {
	switch sample.Type.Kind {
	case model.KindUnion:
		return untyped(*sample.Elem)
	case model.KindArray:
		return collection("[]any", sample, untyped)
	case model.KindMap:
		return collection("map[string]any", sample, untyped)
	case model.KindObject:
		items := make([]string, len(sample.Fields))
		for i, f := range sample.Fields {
			items[i] = printer.Quote(f.Name) + ": " + untyped(f.Sample)
		}
		return "map[string]any{" + strings.Join(items, ", ") + "}"
	case model.KindResource:
		return "nil"
	default:
		return literal(sample.Type.Kind, sample.Value)
	}
}
