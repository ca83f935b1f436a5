package python

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script prints one program.
type script struct {
	*printer.Printer
	*planner
	imports *program.Imports
}

func (p *planner) program(statements []*program.Statement) plan.File {
	return p.mainFile(statements, func(s script) {
		for _, statement := range statements {
			s.printStatement(statement)
		}
	})
}

// mainFile returns a program that has what body prints, after the imports that body turns out to need.
func (p *planner) mainFile(statements []*program.Statement, body func(script)) plan.File {
	return plan.File{Path: "main.py", Print: func(out *printer.Printer) {
		imports := program.NewImports(statements)
		header := func(out *printer.Printer) { imports.Print(out, p.pkg, p.root, spellImport) }
		out.Prefaced(header, func(out *printer.Printer) { body(script{Printer: out, planner: p, imports: imports}) })
	}}
}

func spellImport(module, alias string) string { return "import " + printer.Rename(module, alias) }

func (s script) printStatement(statement *program.Statement) {
	assignment := statement.Variable + " = "
	if statement.Receiver != "" && statement.Function.Shape == model.NoResult {
		assignment = "" // mypy refuses to assign a result that is always None.
	}
	statement.Print(s.Printer, s.call(statement).Wrap(assignment, ""))
	for _, export := range statement.Exports {
		value := s.read(statement, export.Property)
		s.LineOf(statement.Key(export.Property), s.importPulumi(), ".export(", literal(export.As), ", ", value, ")")
	}
}

func (s script) call(statement *program.Statement) program.Expression {
	function := statement.Function
	if function == nil {
		return s.construct(statement)
	}
	name := s.table.Get(function, api.Call)
	if function.Receiver != nil {
		callee := statement.Receiver + "." + name.Public
		return s.keywordArguments(statement.Inputs, name.Members, inputShape).Wrap(callee+"(", ")")
	}
	outputForm := s.table.Get(function, api.OutputCall)
	callee := s.global(cmp.Or(outputForm, name))
	return s.keywordArguments(statement.Inputs, name.Members, plainShape).Wrap(callee+"(", ")")
}

// construct spells the call that declares a resource, or that looks it up.
func (s script) construct(statement *program.Statement) program.Expression {
	table := s.NamesOf(&statement.Resource.Decl).table
	class := s.global(table.Get(statement.Resource, api.Resource))
	name := literal(statement.Variable)
	start := class + "(\n    " + name + ","
	role := api.Constructor
	if statement.IsLookup {
		start = class + ".get(\n    " + name + ",\n    " + literal(program.ID) + ","
		role = api.Get
	}
	switch {
	case len(statement.Inputs) > 0:
		params := table.Get(statement.Resource, role).Members
		return s.keywordArguments(statement.Inputs, params, inputShape).Wrap(start, ")")
	case statement.IsLookup:
		return program.Code(start + "\n)")
	default:
		return program.Code(class + "(" + name + ")")
	}
}

// keywordArguments spells some inputs. params has the name of the parameter for each input, at the input's index.
func (s script) keywordArguments(inputs []program.Field, params []string, in shape) program.Expression {
	return program.LineForEach(inputs, func(input program.Field) string {
		return params[input.Index] + "=" + s.value(input.Sample, in) + ","
	})
}

func (s script) read(from *program.Statement, output *model.Property) string {
	switch function := from.Function; {
	case function == nil:
		return from.Variable + "." + s.table.Get(from.Resource, api.Resource).Members[output.Index]
	case s.options.lifts(function):
		return from.Variable
	case function.Receiver != nil && function.ReturnsPlain:
		return from.Variable + "." + s.fieldNames(function.Reply)[output.Index]
	default:
		return from.Variable + ".apply(lambda value: value." + s.fieldNames(function.Reply)[output.Index] + ")"
	}
}

// fixedImports are the modules that a program imports under their own names.
var fixedImports = naming.Words("pulumi typing")

func (s script) importPulumi() string { return s.imports.Use("pulumi", "pulumi") }

// global imports the package that has a name, and returns the full path to the name.
func (s script) global(name *naming.Name) string {
	owner := s.NamesOf(model.DeclOf(name.Of))
	return s.inPackage(owner, api.Qualify(name.Module, name.Public))
}

func (s script) inPackage(owner *names, qualified string) string {
	alias := identifier(valueName(owner.pkg.Name))
	return s.imports.Use(owner.root, alias, keywords, fixedImports) + "." + qualified
}

func (s script) value(sample program.Sample, in shape) string {
	inner := func(elem program.Sample) string { return s.value(elem, in) }
	switch of := sample.Type; {
	case sample.Unfilled:
		typing := s.imports.Use("typing", "typing")
		return typing + ".cast(" + typing + ".Any, " + literal(program.Unfilled) + ")"
	case of.Kind == model.KindUnion:
		return inner(*sample.Elem)
	case of.Kind == model.KindArray:
		return "[" + sample.Content("", inner) + "]"
	case of.Kind == model.KindMap:
		return "{" + sample.Content(literal(program.Key)+": ", inner) + "}"
	case of.Kind == model.KindObject:
		// A program uses the class, because some SDKs have no TypedDicts.
		class := s.global(s.NamesOf(of.Decl()).table.Get(of.Object, in))
		return class + "(" + s.keywordArguments(sample.Fields, s.fieldNames(of.Object), in).String() + ")"
	case of.Kind == model.KindEnum:
		enum := s.NamesOf(of.Decl()).table.Get(of.Enum, api.Enum)
		return s.global(enum) + "." + enum.Members[sample.Member.Index]
	case of.Kind == model.KindResource:
		return s.construct(sample.Construction()).String()
	case of.Kind == model.KindAsset, of.Kind == model.KindArchive:
		return s.importPulumi() + ".File" + naming.Title(of.Kind.String()) + "(" + literal(sample.Value) + ")"
	default:
		return literal(sample.Value)
	}
}
