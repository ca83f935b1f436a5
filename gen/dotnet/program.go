package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script prints a program that uses the SDK.
//
// A program has no using directive for the SDK, and spells each class in full. So the lines that name the SDK's
// package have keys of their own, and only mention the package.
type script writer

// programFile returns a program that has the code that body prints, after the using directives for that code.
func (p *planner) programFile(body func(script)) plan.File {
	return plan.File{Path: "Program.cs", Print: func(out *printer.Printer) {
		f := &file{planner: p, home: newNamespace("", nil, p.pkg, nil), isProgram: true}
		out.Prefaced(
			func(out *printer.Printer) { f.printUsings(out, nil) },
			func(out *printer.Printer) { body(script{Printer: out, file: f}) },
		)
	}}
}

func (p *planner) program(statements []*program.Statement) plan.File {
	return p.programFile(func(s script) {
		s.Line("return await ", s.access(deploymentType, "RunAsync(() =>"))
		s.Open("{")
		for _, statement := range statements {
			if statement.Receiver == "" {
				s.Mention(p.pkg)
			}
			statement.Print(s.Printer, s.statement(statement).Wrap("", ";"))
		}
		s.exports(statements)
		s.Close("});")
	})
}

func (s script) statement(statement *program.Statement) program.Expression {
	f := statement.Function
	assign := "var " + statement.Variable + " = "
	switch {
	case statement.IsLookup:
		return s.lookUp(statement).Wrap(assign, "")
	case f == nil:
		return s.construct(statement).Wrap(assign, "")
	case f.Receiver == nil:
		return s.invoke(statement).Wrap(assign, "")
	case f.Shape == model.NoResult:
		assign = ""
	}
	callee := statement.Receiver + "." + s.table.Public(f, api.Call)
	return s.arguments(f, api.Args, inputShape, statement.Inputs).Wrap(assign+callee+"(", ")")
}

func (s script) invoke(statement *program.Statement) program.Expression {
	f := statement.Function
	form := outputForm
	if !f.HasOutputForm() {
		form = plainForm
	}
	callee := s.access(s.classOf(f, functionClass), "Invoke"+form.ending)
	if !f.MultiArgument {
		return s.arguments(f, form.argsRole, form.shape, statement.Inputs).Wrap(callee+"(", ")")
	}
	arguments := statement.Positional("null", func(input program.Field) string {
		return s.field(input, s.parameterType(input.Property, form), plainShape)
	})
	return program.Code(callee + "(" + strings.Join(arguments, ", ") + ")")
}

func (s script) arguments(f *model.Function, role api.Role, within shape, inputs []program.Field) program.Expression {
	if len(inputs) == 0 && !model.AnyRequired(f.Params()) {
		return program.Expression{}
	}
	return s.build(s.table.Get(f, role), within, inputs)
}

func (s script) exports(statements []*program.Statement) {
	hasExports := func(statement *program.Statement) bool { return len(statement.Exports) > 0 }
	if !slices.ContainsFunc(statements, hasExports) {
		return
	}
	dictionary := dictionaryType.With(stringType, nullable(anyType))
	s.Line("return new ", s.spell(dictionary))
	s.Open("{")
	for _, statement := range statements {
		for _, export := range statement.Exports {
			value := s.output(statement, export.Property)
			s.LineOf(statement.Key(export.Property), "[", quote(export.As), "] = ", value, ",")
		}
	}
	s.Close("};")
}

// output spells an Output of a property of a statement's resource or result.
func (s script) output(from *program.Statement, property *model.Property) string {
	f := from.Function
	if f == nil {
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[property.Index]
	}
	if f.Receiver != nil && s.isLifted(f) {
		return from.Variable
	}
	class := s.table.Get(f, api.Result)
	if class == nil {
		class = s.objectClass(f.Reply, outputShape)
	}
	if class == nil {
		return from.Variable + ".Apply(value => value[" + quote(property.Name) + "])"
	}
	return from.Variable + ".Apply(value => value." + class.Members[property.Index] + ")"
}

func (s script) construct(statement *program.Statement) program.Expression {
	r := statement.Resource
	table := s.NamesOf(&r.Decl).table
	start := "new " + s.spellClass(table.Get(r, api.Resource)) + "(" + quote(statement.Variable)
	if len(statement.Inputs) == 0 && !model.AnyRequired(r.Inputs) {
		return program.Code(start + ")")
	}
	return s.build(table.Get(r, api.Args), inputShape, statement.Inputs).Wrap(start+", ", ")")
}

func (s script) lookUp(statement *program.Statement) program.Expression {
	get := s.access(s.classOf(statement.Resource, api.Resource), "Get")
	state := s.build(s.table.Get(statement.Resource, api.State), stateShape, statement.Inputs)
	return state.Wrap(get+"("+quote(statement.Variable)+", "+quote(program.ID)+", ", ")")
}

// build spells a new instance of a class, with an object initializer.
func (s script) build(class *naming.Name, within shape, fields []program.Field) program.Expression {
	if len(fields) == 0 {
		return program.Code("new " + s.spellClass(class) + "()")
	}
	start := "new " + s.spellClass(class) + "\n{"
	assignments := program.LineForEach(fields, func(field program.Field) string {
		value := s.field(field, s.writtenType(field.Property, within), within)
		return class.Members[field.Index] + " = " + value + ","
	})
	return assignments.Wrap(start, "}")
}

func (s script) field(field program.Field, target *api.Type, within shape) string {
	field.Sample.Type = values.TypeOf(field.Property)
	return s.sample(field.Sample, target, within)
}

// sample spells a value where the type target is expected.
func (s script) sample(sample program.Sample, target *api.Type, within shape) string {
	if sample.Unfilled {
		return "default(" + s.spell(nonNull(target)) + ")! /* " + program.Unfilled + " */"
	}
	for sample.Type.Kind == model.KindUnion {
		sample = *sample.Elem
	}
	if base := kindOfSetting(sample.Type); sample.Type.Kind == model.KindEnum && nonNull(target) == primitives[base] {
		return values.Literal(base, sample.Value)
	}
	given := s.valueType(sample.Type, within)
	accepted := withoutInputs(target)
	// The collection of a separate parameter holds an enum's base type in place of a union with the enum.
	if sample.Type.Elem != nil && !holds(accepted, given) && !accepted.Is(anyType) {
		given = s.plainParameter(sample.Type, within)
	}
	return s.convert(target, given, func(slot *api.Type) string { return s.leaf(sample, slot, within) })
}

// leaf spells a value that is no union.
func (s script) leaf(sample program.Sample, slot *api.Type, within shape) string {
	t := sample.Type
	switch {
	case t.Kind == model.KindObject && s.objectClass(t.Object, within) != nil:
		return s.object(s.objectClass(t.Object, within), sample.Fields)
	case t.Elem != nil, t.Kind == model.KindObject:
		return s.collection(sample.Elem, slot, within)
	case t.Kind == model.KindResource:
		return s.construct(sample.Construction()).String()
	case t.Kind == model.KindAsset:
		return "new " + s.spell(fileAssetType) + "(" + printer.Literal(sample.Value) + ")"
	case t.Kind == model.KindArchive:
		return "new " + s.spell(fileArchiveType) + "(" + printer.Literal(sample.Value) + ")"
	default:
		return s.value(t, sample.Value)
	}
}

// object spells a value of an object type. If a resource's argument class stands for the type, it sets only the
// properties that the resource has too.
func (s script) object(class *naming.Name, fields []program.Field) string {
	o := class.Of.(*model.Object)
	if twin := s.NamesOf(&o.Decl).twins[o]; twin != nil && class.Role == inputShape {
		isMissing := func(field program.Field) bool {
			hasName := func(input *model.Property) bool { return input.Name == field.Name }
			return !slices.ContainsFunc(twin.Inputs, hasName)
		}
		fields = slices.DeleteFunc(slices.Clone(fields), isMissing)
	}
	return s.build(class, class.Role, fields).String()
}

// collection spells a list or a map with one element, or with none if elem is nil.
func (s script) collection(elem *program.Sample, slot *api.Type, within shape) string {
	if elem == nil && isCollection(slot) {
		return "new " + s.spell(slot) + "()"
	}
	if elem == nil {
		return s.access(slot, "Empty")
	}
	elemType := slot.Args[len(slot.Args)-1]
	if acceptsOutputs(slot) && elemType.Is(unionType) {
		elemType = inputType.With(elemType)
	}
	item := s.sample(*elem, elemType, within)
	isList := withoutInputs(slot).Is(arrayType)
	switch {
	case isCollection(slot) && isList:
		return "new " + s.spell(slot) + initializeOne(item)
	case isCollection(slot):
		return "new " + s.spell(slot) + initializeOne("["+quote(program.Key)+"] = "+item)
	case isList:
		return s.access(slot, "Empty.Add("+item+")")
	default:
		return s.access(slot, "Empty.Add("+quote(program.Key)+", "+item+")")
	}
}

// initializeOne spells a collection initializer, on one line if its item fits on one.
func initializeOne(item string) string {
	if strings.Contains(item, "\n") {
		return printer.Bracket("\n{", []string{item}, "}")
	}
	return " { " + item + " }"
}
