package golang

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// structLiteral spells a struct with one line for each field.
func (s script) structLiteral(
	t *api.Type, fields []program.Field, names []string, needs sides, kind structKind,
) program.Expression {
	start := s.spell(t) + "{"
	spellField := func(f program.Field) string { return names[f.Index] + ": " + s.fieldValue(f, needs, kind) + "," }
	return program.LineForEach(fields, spellField).Wrap(start, "}")
}

func (s script) fieldValue(f program.Field, needs sides, kind structKind) string {
	types := s.typesOf(f.Type, !f.IsAlwaysSet(), needs)
	t, _ := s.fieldType(types, kind)
	if !f.Sample.Unfilled {
		return s.value(f.Sample, types.of, t)
	}
	s.unfilledValues++
	variable := "value" + strconv.Itoa(s.unfilledValues)
	s.Line("// Give this ", program.Unfilled, ".")
	s.Line("var ", variable, " ", s.spell(t))
	return variable
}

// value spells a sample as a value of the Go type t. That type was made from the schema's type of,
// which is the sample's own type or a looser type.
func (s script) value(sample program.Sample, of *model.Type, t *api.Type) string {
	switch {
	case t.Form == api.List, t.Form == api.Map:
		spellElement := func(element program.Sample) string { return s.value(element, of.Elem, t.Elem()) }
		return collectionLiteral(s.spell(t), sample, spellElement)
	case t.Form == api.Pointer:
		return s.pointerValue(sample, of, t.Elem())
	case t.Package == importPulumix.path:
		return s.spell(pulumixType("Val", t.Elem())) + "(" + s.value(sample, of, t.Elem()) + ")"
	case isInputInterface(t):
		return s.inputValue(sample, of)
	case of.Kind == model.KindObject:
		return s.objectValue(sample, t)
	default:
		return s.leafValue(sample, of)
	}
}

func (s script) pointerValue(sample program.Sample, of *model.Type, target *api.Type) string {
	value := s.value(sample, of, target)
	switch {
	case of.Kind == model.KindResource:
		return value
	case isInputInterface(target) || isNilable(target):
		return "new(" + s.spell(target) + "(" + value + "))"
	case of.Kind == model.KindObject:
		return "&" + value
	default:
		return "new(" + value + ")"
	}
}

// inputValue spells a value that implements an Input interface of the classic variant.
func (s script) inputValue(sample program.Sample, of *model.Type) string {
	leaf := s.leafTypeOf(of)
	kind := kindOf(of)
	switch {
	case of.Elem != nil:
		collection := leaf.formType(suffixOf(of), "")
		spellElement := func(element program.Sample) string { return s.inputValue(element, of.Elem) }
		return collectionLiteral(s.spell(collection), sample, spellElement)
	case kind == model.KindObject:
		return s.objectValue(sample, leaf.argsType())
	case kind == model.KindAny:
		return "pulumi.Any(" + untypedValue(sample) + ")"
	case builtins[kind].scalar:
		return s.spell(leaf.formType(valueForm, "")) + "(" + untypedValue(sample) + ")"
	default:
		return s.leafValue(sample, of)
	}
}

// objectValue fills in the struct t, which is an object type or its Args struct.
func (s script) objectValue(sample program.Sample, t *api.Type) string {
	o := sample.Type.Object
	kind := objectStruct
	if t.Role == api.Input {
		kind = objectArgsStruct
	}
	s = s.within(s.NamesOf(&o.Decl))
	return s.structLiteral(t, sample.Fields, s.mainName(o).Members, s.formsOf(o).valueSides(), kind).String()
}

// leafValue spells a value that is neither a collection nor an object.
func (s script) leafValue(sample program.Sample, of *model.Type) string {
	switch of.Kind {
	case model.KindEnum:
		owner := s.NamesOf(of.Decl())
		member := *owner.memberNames(of.Enum, owner.options.isGenericsOnly())
		member.Public = member.Members[sample.Member.Index]
		return s.spell(s.refer(&member))
	case model.KindResource:
		dependency := sample.Construction()
		s.assign(dependency, dependency.Variable)
		s.Line("if ", errorCheck)
		return dependency.Variable
	case model.KindAsset, model.KindArchive:
		return fmt.Sprintf("pulumi.NewFile%s(%q)", naming.Title(of.Kind.String()), sample.Value)
	default:
		return untypedValue(sample)
	}
}

func collectionLiteral(typeText string, sample program.Sample, spellElement func(program.Sample) string) string {
	return typeText + "{" + sample.Content(strconv.Quote(program.Key)+": ", spellElement) + "}"
}

// untypedValue spells a primitive, or a value whose Go type is any.
func untypedValue(sample program.Sample) string {
	switch sample.Type.Kind {
	case model.KindUnion:
		return untypedValue(*sample.Elem)
	case model.KindArray:
		return collectionLiteral("[]any", sample, untypedValue)
	case model.KindMap:
		return collectionLiteral("map[string]any", sample, untypedValue)
	case model.KindObject:
		entries := make([]string, len(sample.Fields))
		for i, f := range sample.Fields {
			entries[i] = strconv.Quote(f.Name) + ": " + untypedValue(f.Sample)
		}
		return "map[string]any{" + strings.Join(entries, ", ") + "}"
	case model.KindResource:
		return "nil"
	default:
		return literal(sample.Type.Kind, sample.Value)
	}
}
