package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script prints a program that uses the SDK.
type script writer

// mainFile returns a program whose class has the members that body prints.
func (p *planner) mainFile(body func(script)) plan.File {
	return plan.File{Path: "Main.java", Print: func(out *printer.Printer) {
		main := p.newFile("", "Main")
		out.Prefaced(main.printProgramImports, func(out *printer.Printer) {
			out.Open("public class Main {")
			body(script{Printer: out, file: main})
			out.Close("}")
		})
	}}
}

// printProgramImports marks the last import from the SDK as the line that names the SDK's package.
func (f *file) printProgramImports(out *printer.Printer) {
	imported := f.imported()
	isOwn := func(class importedClass) bool { return class.Own }
	for i, class := range imported {
		if class.Own && !slices.ContainsFunc(imported[i+1:], isOwn) {
			out.LineOf(api.KeyOf(f.pkg, api.Import), "import ", class.fullName, ";")
		} else {
			out.Line("import ", class.fullName, ";")
		}
	}
	out.Blank()
}

func (p *planner) program(statements []*program.Statement) plan.File {
	return p.mainFile(func(s script) {
		s.Open("public static void main(", s.spell(stringType), "[] args) {")
		s.Open(s.spell(pulumiType), ".run(ctx -> {")
		for _, statement := range statements {
			statement.Print(s.Printer, s.statement(statement).Wrap("", ";"))
			s.exports(statement)
		}
		s.Close("});")
		s.Close("}")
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
		callee := s.spellClass(s.functionClassOf[f].Name) + "." + s.table.Public(f, api.OutputCall)
		return s.arguments(f, api.OutputArgs, statement.Inputs).Wrap(assign+callee+"(", ")")
	case s.returnsNothing(f):
		assign = ""
	}
	callee := statement.Receiver + "." + s.table.Public(f, api.Call)
	return s.arguments(f, api.Args, statement.Inputs).Wrap(assign+callee+"(", ")")
}

func (s script) arguments(f *model.Function, role api.Role, inputs []program.Field) program.Expression {
	if len(inputs) == 0 && !model.AnyRequired(f.Params()) {
		return program.Expression{}
	}
	return s.build(s.table.Get(f, role), inputs)
}

func (s script) exports(statement *program.Statement) {
	for _, export := range statement.Exports {
		if statement.Function == nil && !s.hasGetter(statement.Resource, export.Property) {
			continue
		}
		value := s.output(statement, export.Property)
		s.LineOf(statement.Key(export.Property), "ctx.export(", quote(export.As), ", ", value, ");")
	}
}

// output spells an Output of a property of a statement's resource or result.
func (s script) output(from *program.Statement, property *model.Property) string {
	f := from.Function
	if f == nil {
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[property.Index] + "()"
	}
	class := s.table.Get(f, api.Result)
	if class == nil {
		class = s.objectClass(f.Reply, outputShape)
	}
	getter := "get(" + quote(property.Name) + ")"
	if class != nil {
		getter = class.Members[property.Index] + "()"
	}
	result := from.Variable
	if f.Receiver != nil && f.ReturnsPlain {
		result = s.spell(outputType) + ".of(" + result + ")"
	}
	return result + ".applyValue(value -> value." + getter + ")"
}

func (s script) construct(statement *program.Statement) program.Expression {
	r := statement.Resource
	table := s.NamesOf(&r.Decl).table
	start := "new " + s.spellClass(table.Get(r, api.Resource)) + "(" + quote(statement.Variable)
	if len(statement.Inputs) == 0 && !model.AnyRequired(r.Inputs) {
		return program.Code(start + ")")
	}
	return s.build(table.Get(r, api.Args), statement.Inputs).Wrap(start+", ", ")")
}

func (s script) lookUp(statement *program.Statement) program.Expression {
	id := s.spell(outputType) + ".of(" + quote(program.ID) + ")"
	state := s.build(s.table.Get(statement.Resource, api.State), statement.Inputs)
	class := s.spellClass(s.table.Get(statement.Resource, api.Resource))
	return state.Wrap(class+".get("+quote(statement.Variable)+", "+id+", ", ", null)")
}

// build spells an instance of a class, which its builder makes.
func (s script) build(class *naming.Name, fields []program.Field) program.Expression {
	within := inputShape
	if class.Role == plainShape {
		within = plainShape
	}
	setters := program.LineForEach(fields, func(field program.Field) string {
		field.Sample.Type = values.TypeOf(field.Property)
		return "." + class.Members[field.Index] + "(" + s.argument(field.Sample, within) + ")"
	})
	end := ".build()"
	if len(fields) > 0 {
		end = "    .build()"
	}
	return setters.Wrap(s.spellClass(class)+".builder()", end)
}

// argument spells a value for a setter, in the shortest form that one of the setter's overloads takes.
func (s script) argument(sample program.Sample, within shape) string {
	either := s.typeOf(sample.Type, within)
	if sample.Unfilled || sample.Type.Kind != model.KindUnion || !either.Is(eitherType) {
		return s.sample(sample, within)
	}
	member := s.typeOf(sample.Elem.Type, within)
	for _, side := range sidesWithSetters(either) {
		if api.Same(either.Args[side], member) {
			return s.sample(*sample.Elem, within)
		}
	}
	return s.sample(sample, within)
}

func (s script) sample(sample program.Sample, within shape) string {
	t := sample.Type
	inner := func(elem program.Sample) string { return s.sample(elem, within) }
	switch {
	case sample.Unfilled:
		return "(" + s.spell(s.typeOf(t, within)) + ") null /* " + program.Unfilled + " */"
	case t.Kind == model.KindUnion:
		return s.inUnion(t, sample.Elem.Type, within, inner(*sample.Elem))
	case t.Kind == model.KindArray:
		return s.spell(listType) + ".of(" + sample.Content("", inner) + ")"
	case t.Kind == model.KindObject && s.objectClass(t.Object, within) != nil:
		return s.build(s.objectClass(t.Object, within), sample.Fields).String()
	case t.Kind == model.KindMap, t.Kind == model.KindObject:
		return s.spell(mapType) + ".of(" + sample.Content(quote(program.Key)+", ", inner) + ")"
	case t.Kind == model.KindResource:
		return s.construct(sample.Construction()).String()
	case t.Kind == model.KindAsset:
		return "new " + s.spell(fileAssetType) + "(" + printer.Literal(sample.Value) + ")"
	case t.Kind == model.KindArchive:
		return "new " + s.spell(fileArchiveType) + "(" + printer.Literal(sample.Value) + ")"
	case t.Kind == model.KindAny:
		return literal(t.Kind, sample.Value)
	default:
		return s.value(t, within, sample.Value)
	}
}
