package python

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script spells one program.
type script struct {
	*planner
	imports *program.Imports
}

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
	if statements == nil {
		return plan.File{}
	}
	s := script{p, program.NewImports(statements)}
	var body strings.Builder
	for _, statement := range statements {
		body.WriteString(s.statement(statement) + "\n")
		for _, export := range statement.Exports {
			body.WriteString(s.pulumi() + ".export(" + literal(export.As) + ", " + s.read(statement, export.Property) + ")\n")
		}
	}
	return s.main(body.String())
}

func (s script) main(body string) plan.File {
	var imports strings.Builder
	for module, alias := range s.imports.All() {
		imports.WriteString("import " + printer.Rename(module, alias) + "\n")
	}
	return plan.Text("main.py", imports.String()+"\n"+body)
}

func (s script) statement(statement *program.Statement) string {
	f := statement.Function
	assign := statement.Variable + " = "
	if statement.IsLookup {
		return assign + s.lookUp(statement)
	}
	if f == nil {
		return assign + s.construct(statement.Resource, statement.Variable, statement.Inputs)
	}
	call := s.table.Get(f, api.Call)
	switch {
	case f.Receiver == nil:
		return assign + s.call(s.global(cmp.Or(s.table.Get(f, api.OutputCall), call)), statement.Inputs, call.Members, plainShape)
	case f.Shape == model.NoResult:
		assign = "" // mypy refuses to assign what is always None
	}
	return assign + s.call(statement.Receiver+"."+call.Public, statement.Inputs, call.Members, inputShape)
}

func (s script) read(from *program.Statement, output *model.Property) string {
	switch f := from.Function; {
	case f == nil:
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[output.Index]
	case s.lifts(f):
		return from.Variable
	case f.Receiver != nil && f.ReturnsPlain:
		return from.Variable + "." + s.resultFields(f.Reply)[output.Index]
	default:
		return from.Variable + ".apply(lambda value: value." + s.resultFields(f.Reply)[output.Index] + ")"
	}
}

var standardModules = naming.Words("pulumi typing")

func (s script) pulumi() string { return s.imports.Use("pulumi", "pulumi") }

// global imports the package that has a name, and returns the way to it.
func (s script) global(name *naming.Name) string {
	return s.inPackage(s.NamesOf(model.DeclOf(name.Of)), api.Qualify(name.Module, name.Public))
}

func (s script) inPackage(owner *names, qualified string) string {
	return s.imports.Use(owner.root, identifier(snake(title(owner.pkg.Name))), keywords, standardModules) + "." + qualified
}

func (s script) construct(r *model.Resource, name model.Value, fields []program.Field) string {
	table := s.NamesOf(&r.Decl).table
	class := s.global(table.Get(r, api.Resource))
	if len(fields) == 0 {
		return class + "(" + literal(name) + ")"
	}
	return s.call(class, fields, table.Get(r, api.Constructor).Members, inputShape, literal(name))
}

func (s script) lookUp(statement *program.Statement) string {
	r := statement.Resource
	get := s.global(s.table.Get(r, api.Resource)) + ".get"
	return s.call(get, statement.Inputs, s.table.Get(r, api.Get).Members, inputShape, literal(statement.Variable), literal(program.ID))
}

func (s script) call(callee string, fields []program.Field, params []string, in shape, args ...string) string {
	for _, f := range fields {
		args = append(args, params[f.Index]+"="+s.value(f.Sample, in))
	}
	return printer.Bracket(callee+"(", args, ")")
}

func (s script) value(sample program.Sample, in shape) string {
	switch of := sample.Type; {
	case sample.Unfilled:
		typing := s.imports.Use("typing", "typing")
		return typing + ".cast(" + typing + ".Any, " + literal(program.Unfilled) + ")"
	case of.Kind == model.KindUnion:
		return s.value(*sample.Elem, in)
	case of.Kind == model.KindArray && sample.Elem == nil:
		return "[]"
	case of.Kind == model.KindArray:
		return "[" + s.value(*sample.Elem, in) + "]"
	case of.Kind == model.KindMap && sample.Elem == nil:
		return "{}"
	case of.Kind == model.KindMap:
		return "{" + literal(program.Key) + ": " + s.value(*sample.Elem, in) + "}"
	case of.Kind == model.KindObject:
		// Every SDK has the class, whatever its options say of dicts.
		table := s.NamesOf(of.Decl()).table
		return s.call(s.global(table.Get(of.Object, in)), sample.Fields, table.Get(of.Object, roleFields).Members, in)
	case of.Kind == model.KindEnum:
		enum := s.NamesOf(of.Decl()).table.Get(of.Enum, api.Enum)
		return s.global(enum) + "." + enum.Members[sample.Member.Index]
	case of.Kind == model.KindResource:
		return s.construct(of.Resource, sample.Value, sample.Fields)
	case of.Kind == model.KindAsset, of.Kind == model.KindArchive:
		return s.pulumi() + ".File" + naming.Title(of.Kind.String()) + "(" + literal(sample.Value) + ")"
	default:
		return literal(sample.Value)
	}
}
