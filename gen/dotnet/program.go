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

// script spells one program.
type script struct{ typer }

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
	if statements == nil {
		return plan.File{}
	}
	s := p.newScript()
	body := printer.String(func(out *printer.Printer) {
		var exports []string
		out.Line("return await ", s.access(deploymentType, "RunAsync(() =>"))
		out.Open("{")
		for _, statement := range statements {
			out.Lines("", s.statement(statement)+";")
			for _, export := range statement.Exports {
				exports = append(exports, "["+quote(export.As)+"] = "+s.read(statement, export.Property))
			}
		}
		if exports != nil {
			out.Lines("", "return new "+s.spell(dictionaryType.With(stringType, nullable(objectType)))+initialize(exports)+";")
		}
		out.Close("});")
	})
	return s.main(body)
}

func (p *planner) newScript() script {
	return script{typer{p, &file{home: newNamespace("", nil, p.pkg, nil), isProgram: true}}}
}

func (s script) main(body string) plan.File {
	return plan.Text("Program.cs", strings.TrimLeft(s.directives()+"\n"+body, "\n"))
}

// initialize spells what follows the name of a class in order to make one with some members set.
func initialize(members []string) string {
	if len(members) == 0 {
		return "()"
	}
	return printer.Bracket("\n{", members, "}")
}

func (s script) statement(statement *program.Statement) string {
	f := statement.Function
	assign := "var " + statement.Variable + " = "
	switch {
	case statement.IsLookup:
		return assign + s.lookUp(statement)
	case f == nil:
		return assign + s.construct(statement.Resource, statement.Variable, statement.Inputs)
	case f.Receiver != nil:
		if f.Returns == nil {
			assign = ""
		}
		return assign + statement.Receiver + "." + s.table.Public(f, api.Call) + "(" + s.arguments(f, api.Args, inputShape, statement.Inputs) + ")"
	}
	form := outputForm
	if !f.HasOutputForm() {
		form = plainForm
	}
	invoke := assign + s.access(s.refer(s.table.Get(f, functionClass)), "Invoke"+form.ending)
	if f.MultiArgument {
		return invoke + "(" + s.separateArguments(f, form, statement.Inputs) + ")"
	}
	return invoke + "(" + s.arguments(f, form.args, form.shape, statement.Inputs) + ")"
}

func (s script) arguments(f *model.Function, role api.Role, within shape, inputs []program.Field) string {
	if len(inputs) == 0 && !model.AnyRequired(f.Params()) {
		return ""
	}
	return s.build(s.table.Get(f, role), within, inputs)
}

func (s script) separateArguments(f *model.Function, form callForm, inputs []program.Field) string {
	params := s.parametersOf(f, form)
	var arguments []string
	for i, field := range program.Positional(f.Params(), inputs) {
		if field == nil {
			arguments = append(arguments, "null")
		} else {
			arguments = append(arguments, s.field(*field, params[i].Type, plainShape))
		}
	}
	return strings.Join(arguments, ", ")
}

func (s script) read(from *program.Statement, output *model.Property) string {
	f := from.Function
	if f == nil {
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[output.Index]
	}
	if f.Receiver != nil && s.isLifted(f) {
		return from.Variable
	}
	class := s.table.Get(f, api.Result)
	if class == nil {
		class = s.objectClass(f.Reply, outputShape)
	}
	if class == nil {
		return from.Variable + ".Apply(value => value[" + quote(output.Name) + "])"
	}
	return from.Variable + ".Apply(value => value." + class.Members[output.Index] + ")"
}

func (s script) construct(r *model.Resource, name model.Value, fields []program.Field) string {
	table := s.NamesOf(&r.Decl).table
	start := "new " + s.spell(s.refer(table.Get(r, api.Resource))) + "(" + printer.Literal(name)
	if len(fields) == 0 && !model.AnyRequired(r.Inputs) {
		return start + ")"
	}
	return start + ", " + s.build(table.Get(r, api.Args), inputShape, fields) + ")"
}

func (s script) lookUp(statement *program.Statement) string {
	r := statement.Resource
	state := s.build(s.table.Get(r, api.State), stateShape, statement.Inputs)
	return s.access(s.refer(s.table.Get(r, api.Resource)), "Get("+quote(statement.Variable)+", "+quote(program.ID)+", "+state+")")
}

func (s script) build(class *naming.Name, within shape, fields []program.Field) string {
	members := make([]string, len(fields))
	for i, f := range fields {
		members[i] = class.Members[f.Index] + " = " + s.field(f, s.writtenType(f.Property, within), within)
	}
	return "new " + s.spell(s.refer(class)) + initialize(members)
}

func (s script) field(f program.Field, target *api.Type, within shape) string {
	f.Sample.Type = values.TypeOf(f.Property)
	return s.sample(f.Sample, target, within)
}

// sample spells a value for a place of the type target.
func (s script) sample(sample program.Sample, target *api.Type, within shape) string {
	if sample.Unfilled {
		return "default(" + s.spell(nonNull(target)) + ")! /* " + program.Unfilled + " */"
	}
	for sample.Type.Kind == model.KindUnion {
		sample = *sample.Elem
	}
	if base := kindOfSetting(sample.Type); sample.Type.Kind == model.KindEnum && nonNull(target) == primitives[base] {
		return literal(base, sample.Value)
	}
	want := s.valueType(sample.Type, within)
	if sample.Type.Elem != nil && !holds(withoutInputs(target), want) && withoutInputs(target).Ref != objectType.Ref {
		want = s.plainParameter(sample.Type, within)
	}
	return s.convert(target, want, func(slot *api.Type) string { return s.leaf(sample, slot, within) })
}

// leaf spells a value that is no union.
func (s script) leaf(sample program.Sample, slot *api.Type, within shape) string {
	switch of := sample.Type; {
	case of.Kind == model.KindObject && s.objectClass(of.Object, within) != nil:
		return s.object(s.objectClass(of.Object, within), sample.Fields)
	case of.Elem != nil, of.Kind == model.KindObject:
		return s.collection(sample.Elem, slot, within)
	case of.Kind == model.KindResource:
		return s.construct(of.Resource, sample.Value, sample.Fields)
	case of.Kind == model.KindAsset:
		return "new " + s.spell(fileAssetType) + "(" + printer.Literal(sample.Value) + ")"
	case of.Kind == model.KindArchive:
		return "new " + s.spell(fileArchiveType) + "(" + printer.Literal(sample.Value) + ")"
	default:
		return s.value(of, sample.Value)
	}
}

// object sets only what the class has, if that is a resource's which stands for the type's own.
func (s script) object(class *naming.Name, fields []program.Field) string {
	o := class.Of.(*model.Object)
	if owner := s.NamesOf(&o.Decl); class.Role == inputShape && owner.twins[o] != nil {
		fields = slices.DeleteFunc(slices.Clone(fields), func(f program.Field) bool {
			return !slices.ContainsFunc(owner.twins[o].Inputs, func(p *model.Property) bool { return p.Name == f.Name })
		})
	}
	return s.build(class, class.Role, fields)
}

// collection spells a list or a map with one element, or with none if that is nil.
func (s script) collection(elem *program.Sample, slot *api.Type, within shape) string {
	isList := isInstance(withoutInputs(slot), arrayType)
	if elem == nil && isCollection(slot) {
		return "new " + s.spell(slot) + "()"
	} else if elem == nil {
		return s.access(slot, "Empty")
	}
	of := slot.Args[len(slot.Args)-1]
	if acceptsOutputs(slot) && isInstance(of, unionType) {
		of = inputType.With(of)
	}
	switch item := s.sample(*elem, of, within); {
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

func initializeOne(item string) string {
	if strings.Contains(item, "\n") {
		return initialize([]string{item})
	}
	return " { " + item + " }"
}
