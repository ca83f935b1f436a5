package nodejs

import (
	"slices"
	"strings"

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
	return plan.File{Path: "main.ts", Print: func(out *printer.Printer) {
		imports := program.NewImports(statements)
		header := func(out *printer.Printer) { imports.Print(out, p.pkg, p.npmName(), spellImport) }
		out.Prefaced(header, func(out *printer.Printer) { body(script{Printer: out, planner: p, imports: imports}) })
	}}
}

func spellImport(specifier, alias string) string {
	return "import * as " + alias + " from " + printer.Quote(specifier) + ";"
}

func (p *planner) requiredInputs(o *model.Object) []*model.Property {
	required := p.NamesOf(&o.Decl).objects.options[o].RequiredInputs
	isOptional := func(input *model.Property) bool { return !isRequired(input, required) }
	return slices.DeleteFunc(slices.Clone(o.Properties), isOptional)
}

func (s script) printStatement(statement *program.Statement) {
	statement.Print(s.Printer, s.call(statement).Wrap("const "+statement.Variable+" = ", ";"))
	for _, export := range statement.Exports {
		value := s.read(statement, export.Property)
		s.LineOf(statement.Key(export.Property), "export const ", export.As, " = ", value, ";")
	}
}

func (s script) call(statement *program.Statement) program.Expression {
	callee, arguments := s.callOf(statement)
	switch function := statement.Function; {
	case function != nil && function.Receiver == nil && function.MultiArgument:
		arguments = statement.Positional("undefined", func(input program.Field) string { return s.value(input.Sample) })
	case len(statement.Inputs) > 0 || statement.IsLookup:
		beforeInputs := strings.Join(append(arguments, ""), ", ")
		return s.object(statement.Inputs).Wrap(callee+"("+beforeInputs, ")")
	}
	return program.Code(callee + "(" + strings.Join(arguments, ", ") + ")")
}

// callOf returns what a statement calls, and the arguments that come before the inputs.
func (s script) callOf(statement *program.Statement) (callee string, arguments []string) {
	name := printer.Quote(statement.Variable)
	switch function := statement.Function; {
	case statement.IsLookup:
		return s.global(statement.Resource, api.Resource) + ".get", []string{name, printer.Quote(program.ID)}
	case function == nil:
		return "new " + s.global(statement.Resource, api.Resource), []string{name}
	case function.Receiver != nil:
		return statement.Receiver + "." + s.table.Public(function, api.Call), nil
	case function.HasOutputForm():
		return s.global(function, api.OutputCall), nil
	default:
		return s.global(function, api.Call), nil
	}
}

func (s script) read(from *program.Statement, output *model.Property) string {
	switch function := from.Function; {
	case function == nil:
		return member(from.Variable, s.table.Get(from.Resource, api.Resource).Members[output.Index])
	case s.options.lifts(function):
		return from.Variable
	case function.Receiver != nil && function.ReturnsPlain:
		return from.Variable + ".then((value) => " + member("value", output.Name) + ")"
	default:
		return from.Variable + ".apply((value) => " + member("value", output.Name) + ")"
	}
}

// global imports the package of a resource or a function, and returns the full path to one of its names.
func (s script) global(of model.Element, role api.Role) string {
	owner := s.NamesOf(model.DeclOf(of))
	name := owner.table.Get(of, role)
	return s.inPackage(owner, api.Qualify(name.Module, name.Public))
}

func (s script) inPackage(owner *names, qualified string) string {
	specifier := owner.npmName()
	if owner != s.names {
		specifier = s.specifierOf(owner)
	}
	return s.imports.Use(specifier, valueName(owner.pkg.Name), keywords, fileWords) + "." + qualified
}

func (s script) field(field program.Field) string {
	value := s.value(field.Sample)
	if text, isText := field.Const.(string); isText {
		value = printer.Quote(text)
	}
	return propertyKey(field.Name) + ": " + value + ","
}

func (s script) object(fields []program.Field) program.Expression {
	return program.LineForEach(fields, s.field).Wrap("{", "}")
}

func (s script) value(sample program.Sample) string {
	switch kind := sample.Type.Kind; {
	case sample.Unfilled:
		return "undefined! /* " + program.Unfilled + " */"
	case kind == model.KindUnion:
		return s.value(*sample.Elem)
	case kind == model.KindArray:
		return "[" + sample.Content("", s.value) + "]"
	case kind == model.KindMap && sample.Elem != nil:
		return printer.Bracket("{", []string{program.Key + ": " + s.value(*sample.Elem)}, "}")
	case kind == model.KindMap, kind == model.KindObject:
		return s.object(sample.Fields).String()
	case kind == model.KindResource:
		return s.call(sample.Construction()).String()
	case kind == model.KindAsset, kind == model.KindArchive:
		pulumi := s.imports.Use(pulumiPackage, "pulumi")
		return "new " + pulumi + ".asset.File" + naming.Title(kind.String()) + "(" + printer.Literal(sample.Value) + ")"
	default:
		return printer.Literal(sample.Value) // The type of an enum accepts its values as literals.
	}
}
