package golang

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// record spells a struct, with a line for each field.
func (s script) record(t *api.Type, fields []program.Field, names []string, needs sides, in shape) jen.Code {
	items := make([]jen.Code, len(fields))
	for i, f := range fields {
		items[i] = jen.Id(names[f.Index]).Op(":").Add(s.field(f, needs, in))
	}
	return s.code(t).Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

func (s script) field(given program.Field, needs sides, in shape) jen.Code {
	f := s.fieldOf(given.Property, needs, in)
	if !given.Sample.Unfilled {
		return s.value(given.Sample, f.spelling.of, f.Type)
	}
	s.unfilled++
	variable := jen.Id("value" + strconv.Itoa(s.unfilled))
	s.add(jen.Comment("Give this "+program.Unfilled+"."), jen.Var().Add(variable, s.code(f.Type)))
	return variable
}

// value spells a sample as the Go type t, which was made from of: the sample's type, or a looser one.
func (s script) value(sample program.Sample, of *model.Type, t *api.Type) jen.Code {
	switch {
	case t.Form == api.List, t.Form == api.Map:
		return collection(s.code(t), sample, func(elem program.Sample) jen.Code { return s.value(elem, of.Elem, t.Elem()) })
	case t.Form == api.Pointer:
		return s.pointer(sample, of, t.Elem())
	case t.Package == importPulumix.path:
		return s.code(pulumix("Val", t.Elem())).Call(s.value(sample, of, t.Elem()))
	case isInputInterface(t):
		return s.input(sample, of)
	case of.Kind == model.KindObject:
		return s.object(sample, t)
	default:
		return s.scalar(sample, of)
	}
}

func (s script) pointer(sample program.Sample, of *model.Type, to *api.Type) jen.Code {
	switch value := s.value(sample, of, to); {
	case of.Kind == model.KindResource:
		return value
	case isInputInterface(to) || isNilable(to):
		return jen.New(s.code(to).Call(value))
	case of.Kind == model.KindObject:
		return jen.Op("&").Add(value)
	default:
		return jen.New(value)
	}
}

// input spells a value that is an Input of the classic variant.
func (s script) input(sample program.Sample, of *model.Type) jen.Code {
	switch l, kind := s.leafOf(of), kindOf(of); {
	case of.Elem != nil:
		return collection(s.code(l.form(suffixOf(of), "")), sample, func(elem program.Sample) jen.Code { return s.input(elem, of.Elem) })
	case kind == model.KindObject:
		return s.object(sample, l.args())
	case kind == model.KindAny:
		return jen.Qual(importPulumi.path, "Any").Call(untyped(sample))
	case builtins[kind].scalar:
		return s.code(l.form(valueForm, "")).Call(untyped(sample))
	default:
		return s.scalar(sample, of)
	}
}

// object fills in either struct of an object type.
func (s script) object(sample program.Sample, t *api.Type) jen.Code {
	o := sample.Type.Object
	in := storedShape
	if t.Role == api.Input {
		in = inputShape
	}
	s = s.within(s.NamesOf(&o.Decl))
	return s.record(t, sample.Fields, s.main(o).Members, s.formsOf(o).valueSides(), in)
}

// scalar spells a value that holds no other.
func (s script) scalar(sample program.Sample, of *model.Type) jen.Code {
	switch of.Kind {
	case model.KindEnum:
		owner := s.NamesOf(of.Decl())
		member := *owner.main(of.Enum)
		if owner.options.isGenericsOnly() {
			member = *owner.table.Get(of.Enum, roleGenericMembers)
		}
		member.Public = member.Members[sample.Member.Index]
		return s.code(s.refer(&member, ""))
	case model.KindResource:
		variable := sample.Value.(string)
		s.assign(variable, s.construct(of.Resource, variable, sample.Fields))
		s.checkErr()
		return jen.Id(variable)
	case model.KindAsset, model.KindArchive:
		return jen.Qual(importPulumi.path, "NewFile"+naming.Title(of.Kind.String())).Call(jen.Lit(sample.Value))
	default:
		return untyped(sample)
	}
}

func collection(t *jen.Statement, sample program.Sample, spell func(program.Sample) jen.Code) jen.Code {
	switch {
	case sample.Elem == nil:
		return t.Values()
	case sample.Type.Kind == model.KindMap:
		return t.Values(jen.Lit(program.Key).Op(":").Add(spell(*sample.Elem)))
	default:
		return t.Values(spell(*sample.Elem))
	}
}

// untyped spells a primitive, or a value for which Go has no type but any.
func untyped(sample program.Sample) jen.Code {
	switch sample.Type.Kind {
	case model.KindUnion:
		return untyped(*sample.Elem)
	case model.KindArray:
		return collection(jen.Index().Any(), sample, untyped)
	case model.KindMap:
		return collection(jen.Map(jen.String()).Any(), sample, untyped)
	case model.KindObject:
		items := make([]jen.Code, len(sample.Fields))
		for i, f := range sample.Fields {
			items[i] = jen.Lit(f.Name).Op(":").Add(untyped(f.Sample))
		}
		return jen.Map(jen.String()).Any().Values(items...)
	case model.KindResource:
		return jen.Nil()
	default:
		return jen.Id(literal(sample.Type.Kind, sample.Value))
	}
}
