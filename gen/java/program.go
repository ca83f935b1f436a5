package java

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

// script spells one program.
type script struct{ typer }

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
	if statements == nil {
		return plan.File{}
	}
	s := script{typer{p, newFile("", "Main", nil)}}
	class := printer.String(func(out *printer.Printer) {
		out.Open("public class Main {")
		out.Open("public static void main(", s.spell(stringType), "[] args) {")
		out.Open(s.spell(pulumiType), ".run(ctx -> {")
		for _, statement := range statements {
			out.Lines("", s.statement(statement)+";")
			for _, export := range statement.Exports {
				if value := s.read(statement, export.Property); value != "" {
					out.Line("ctx.export(", quote(export.As), ", ", value, ");")
				}
			}
		}
		out.Close("});")
		out.Close("}")
		out.Close("}")
	})
	return s.main(class)
}

func (s script) main(class string) plan.File {
	return plan.Text("Main.java", "import "+strings.Join(s.imported(), ";\nimport ")+";\n\n"+class)
}

func (s script) statement(statement *program.Statement) string {
	f := statement.Function
	assign := "var " + statement.Variable + " = "
	switch {
	case statement.IsLookup:
		return assign + s.lookUp(statement)
	case f == nil:
		return assign + s.construct(statement.Resource, statement.Variable, statement.Inputs)
	case f.Receiver == nil:
		at := slices.IndexFunc(s.functions, func(class *functionClass) bool { return slices.Contains(class.causes, f) })
		class := s.spell(s.refer(s.functions[at].Name))
		return assign + class + "." + s.table.Public(f, api.OutputCall) + "(" + s.arguments(f, api.OutputArgs, statement.Inputs) + ")"
	case f.Returns == nil || f.InlineResult() != nil && s.table.Get(f, api.Result) == nil:
		assign = ""
	}
	return assign + statement.Receiver + "." + s.table.Public(f, api.Call) + "(" + s.arguments(f, api.Args, statement.Inputs) + ")"
}

func (s script) arguments(f *model.Function, role api.Role, inputs []program.Field) string {
	if len(inputs) == 0 && !model.AnyRequired(f.Params()) {
		return ""
	}
	return s.build(s.table.Get(f, role), inputs)
}

// read returns "" for an output that has no getter.
func (s script) read(from *program.Statement, output *model.Property) string {
	f := from.Function
	if f == nil {
		if isIdentity(from.Resource, output) && s.typeOf(output.Type, outputShape) != stringType {
			return ""
		}
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[output.Index] + "()"
	}
	class := s.table.Get(f, api.Result)
	if class == nil {
		class = s.objectClass(f.Reply, outputShape)
	}
	getter := "value -> value.get(" + quote(output.Name) + ")"
	if class != nil {
		getter = "value -> value." + class.Members[output.Index] + "()"
	}
	if f.Receiver != nil && f.ReturnsPlain {
		return s.spell(outputType) + ".of(" + from.Variable + ").applyValue(" + getter + ")"
	}
	return from.Variable + ".applyValue(" + getter + ")"
}

func (s script) construct(r *model.Resource, name model.Value, fields []program.Field) string {
	table := s.NamesOf(&r.Decl).table
	start := "new " + s.spell(s.refer(table.Get(r, api.Resource))) + "(" + printer.Literal(name)
	if len(fields) == 0 && !model.AnyRequired(r.Inputs) {
		return start + ")"
	}
	return start + ", " + s.build(table.Get(r, api.Args), fields) + ")"
}

func (s script) lookUp(statement *program.Statement) string {
	r := statement.Resource
	id := s.spell(outputType) + ".of(" + quote(program.ID) + ")"
	state := s.build(s.table.Get(r, api.State), statement.Inputs)
	return s.spell(s.refer(s.table.Get(r, api.Resource))) + ".get(" + quote(statement.Variable) + ", " + id + ", " + state + ", null)"
}

func (s script) build(class *naming.Name, fields []program.Field) string {
	var calls strings.Builder
	for _, f := range fields {
		f.Sample.Type = values.TypeOf(f.Property)
		calls.WriteString("\n." + class.Members[f.Index] + "(" + s.argument(f.Sample, class.Role) + ")")
	}
	if len(fields) > 0 {
		calls.WriteString("\n")
	}
	return s.spell(s.refer(class)) + ".builder()" + strings.ReplaceAll(calls.String(), "\n", "\n    ") + ".build()"
}

// argument spells a value for a setter, in the shortest form that one of its overloads takes.
func (s script) argument(sample program.Sample, role api.Role) string {
	within := inputShape
	if role == plainShape {
		within = plainShape
	}
	whole := s.typeOf(sample.Type, within)
	if sample.Unfilled || sample.Type.Kind != model.KindUnion || !isInstance(whole, eitherType) {
		return s.sample(sample, within)
	}
	member := s.typeOf(sample.Elem.Type, within)
	if slices.ContainsFunc(sidesWithSetters(whole), func(side int) bool { return api.Same(whole.Args[side], member) }) {
		sample = *sample.Elem
	}
	return s.sample(sample, within)
}

func (s script) sample(sample program.Sample, within shape) string {
	switch of := sample.Type; {
	case sample.Unfilled:
		return "(" + s.spell(s.typeOf(of, within)) + ") null /* " + program.Unfilled + " */"
	case of.Kind == model.KindUnion:
		return s.inUnion(of, sample.Elem.Type, within, s.sample(*sample.Elem, within))
	case of.Kind == model.KindArray && sample.Elem != nil:
		return s.spell(listType) + ".of(" + s.sample(*sample.Elem, within) + ")"
	case of.Kind == model.KindArray:
		return s.spell(listType) + ".of()"
	case of.Kind == model.KindMap && sample.Elem != nil:
		return s.spell(mapType) + ".of(" + quote(program.Key) + ", " + s.sample(*sample.Elem, within) + ")"
	case of.Kind == model.KindObject && s.objectClass(of.Object, within) != nil:
		return s.build(s.objectClass(of.Object, within), sample.Fields)
	case of.Kind == model.KindMap, of.Kind == model.KindObject:
		return s.spell(mapType) + ".of()"
	case of.Kind == model.KindResource:
		return s.construct(of.Resource, sample.Value, sample.Fields)
	case of.Kind == model.KindAsset:
		return "new " + s.spell(fileAssetType) + "(" + printer.Literal(sample.Value) + ")"
	case of.Kind == model.KindArchive:
		return "new " + s.spell(fileArchiveType) + "(" + printer.Literal(sample.Value) + ")"
	case of.Kind == model.KindEnum, of.Kind == model.KindJSON:
		return s.value(of, within, sample.Value)
	default:
		return literal(of.Kind, sample.Value)
	}
}
