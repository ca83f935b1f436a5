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
	*planner
	imports *program.Imports
}

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, p.requiredInputs)
	if statements == nil {
		return plan.File{}
	}
	return p.mainFile(statements, func(s script, out *printer.Printer) {
		for _, statement := range statements {
			s.printStatement(out, statement)
		}
	})
}

// mainFile returns a program that has what body prints, after the imports that body turns out to need.
func (p *planner) mainFile(statements []*program.Statement, body func(script, *printer.Printer)) plan.File {
	return plan.File{Path: "main.ts", Print: func(out *printer.Printer) {
		s := script{planner: p, imports: program.NewImports(statements)}
		out.Prefaced(s.printImports, func(out *printer.Printer) { body(s, out) })
	}}
}

func (s script) printImports(out *printer.Printer) {
	for specifier, alias := range s.imports.All() {
		var key api.Key
		if specifier == s.npmName() {
			key = api.KeyOf(s.pkg, api.Import)
		}
		out.LineOf(key, "import * as ", alias, " from ", printer.Quote(specifier), ";")
	}
	out.Raw("\n")
}

func (p *planner) requiredInputs(o *model.Object) []*model.Property {
	required := p.NamesOf(&o.Decl).objects.options[o].RequiredInputs
	isOptional := func(input *model.Property) bool { return !isRequired(input, required) }
	return slices.DeleteFunc(slices.Clone(o.Properties), isOptional)
}

func (s script) printStatement(out *printer.Printer, statement *program.Statement) {
	key := api.KeyOf(statement.Resource, api.Constructor)
	if statement.Function != nil {
		key = api.KeyOf(statement.Function, api.Call)
	}
	callee, arguments := s.callOf(statement)
	head := "const " + statement.Variable + " = " + callee + "("
	switch {
	case takesSeparateParams(statement.Function):
		for _, input := range statement.Inputs {
			printer.Mention(out, input.Property)
		}
		printMarked(out, key, head+s.positional(statement)+");")
	case len(statement.Inputs) > 0:
		out.LineOf(key, head, strings.Join(append(arguments, "{"), ", "))
		out.Indent()
		for _, input := range statement.Inputs {
			printMarked(out, api.Key{Of: key.Of, Member: input.Property, Role: api.Args}, s.field(input)+",")
		}
		out.Close("});")
	case statement.IsLookup:
		out.LineOf(key, head, strings.Join(arguments, ", "), ", {});")
	default:
		out.LineOf(key, head, strings.Join(arguments, ", "), ");")
	}
	for _, export := range statement.Exports {
		outputKey := api.Key{Of: key.Of, Member: export.Property, Role: api.Result}
		out.LineOf(outputKey, "export const ", export.As, " = ", s.read(statement, export.Property), ";")
	}
}

// printMarked prints code that may have several lines, and gives the key to the first line only.
func printMarked(out *printer.Printer, key api.Key, code string) {
	first, rest, hasMore := strings.Cut(code, "\n")
	out.LineOf(key, first)
	if hasMore {
		out.Lines("", rest)
	}
}

func takesSeparateParams(function *model.Function) bool {
	return function != nil && function.Receiver == nil && function.MultiArgument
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

func (s script) positional(statement *program.Statement) string {
	var arguments []string
	for _, field := range program.Positional(statement.Function.Params(), statement.Inputs) {
		argument := "undefined"
		if field != nil {
			argument = s.value(field.Sample)
		}
		arguments = append(arguments, argument)
	}
	return strings.Join(arguments, ", ")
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
	return propertyKey(field.Name) + ": " + value
}

func (s script) object(fields []program.Field) string {
	items := make([]string, len(fields))
	for i, field := range fields {
		items[i] = s.field(field)
	}
	return printer.Bracket("{", items, "}")
}

func (s script) value(sample program.Sample) string {
	switch kind := sample.Type.Kind; {
	case sample.Unfilled:
		return "undefined! /* " + program.Unfilled + " */"
	case kind == model.KindUnion:
		return s.value(*sample.Elem)
	case kind == model.KindArray && sample.Elem == nil:
		return "[]"
	case kind == model.KindArray:
		return "[" + s.value(*sample.Elem) + "]"
	case kind == model.KindMap && sample.Elem != nil:
		return printer.Bracket("{", []string{program.Key + ": " + s.value(*sample.Elem)}, "}")
	case kind == model.KindMap, kind == model.KindObject:
		return s.object(sample.Fields)
	case kind == model.KindResource:
		head := "new " + s.global(sample.Type.Resource, api.Resource) + "(" + literal(sample.Value)
		if len(sample.Fields) == 0 {
			return head + ")"
		}
		return head + ", " + s.object(sample.Fields) + ")"
	case kind == model.KindAsset, kind == model.KindArchive:
		pulumi := s.imports.Use(pulumiPackage, "pulumi")
		return "new " + pulumi + ".asset.File" + naming.Title(kind.String()) + "(" + literal(sample.Value) + ")"
	default:
		return literal(sample.Value) // The type of an enum accepts its values as literals.
	}
}
