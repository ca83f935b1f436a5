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

// script prints one program.
type script struct {
	*planner
	imports *program.Imports
}

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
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
	return plan.File{Path: "main.py", Print: func(out *printer.Printer) {
		s := script{planner: p, imports: program.NewImports(statements)}
		out.Prefaced(s.printImports, func(out *printer.Printer) { body(s, out) })
	}}
}

func (s script) printImports(out *printer.Printer) {
	for module, alias := range s.imports.All() {
		var key api.Key
		if module == s.root {
			key = api.KeyOf(s.pkg, api.Import)
		}
		out.LineOf(key, "import ", printer.Rename(module, alias))
	}
	out.Raw("\n")
}

// invocation is a call of a constructor, a function or a method, without its inputs.
type invocation struct {
	callee string
	// leading are the positional arguments.
	leading []string
	// params has the name of the parameter for each input, at the input's index.
	params []string
	shape  shape
}

func (s script) printStatement(out *printer.Printer, statement *program.Statement) {
	key := api.KeyOf(statement.Resource, api.Constructor)
	assignment := statement.Variable + " = "
	if function := statement.Function; function != nil {
		key = api.KeyOf(function, api.Call)
		if function.Receiver != nil && function.Shape == model.NoResult {
			assignment = "" // mypy refuses to assign a result that is always None.
		}
	}
	call := s.invocationOf(statement)
	if len(statement.Inputs) == 0 && !statement.IsLookup {
		out.LineOf(key, assignment, call.callee, "(", strings.Join(call.leading, ", "), ")")
	} else {
		out.LineOf(key, assignment, call.callee, "(")
		out.Indent()
		for _, argument := range call.leading {
			out.Line(argument, ",")
		}
		for _, input := range statement.Inputs {
			// Of a value with several lines, only the first line has the key.
			first, rest, hasMore := strings.Cut(s.keywordArgument(call, input)+",", "\n")
			out.LineOf(api.Key{Of: key.Of, Member: input.Property, Role: api.Args}, first)
			if hasMore {
				out.Lines("", rest)
			}
		}
		out.Close(")")
	}
	for _, export := range statement.Exports {
		outputKey := api.Key{Of: key.Of, Member: export.Property, Role: api.Result}
		value := s.read(statement, export.Property)
		out.LineOf(outputKey, s.importPulumi(), ".export(", literal(export.As), ", ", value, ")")
	}
}

func (s script) invocationOf(statement *program.Statement) invocation {
	function := statement.Function
	if function == nil {
		call := s.constructor(statement.Resource, statement.Variable)
		if statement.IsLookup {
			call.callee += ".get"
			call.leading = append(call.leading, literal(program.ID))
			call.params = s.table.Get(statement.Resource, api.Get).Members
		}
		return call
	}
	name := s.table.Get(function, api.Call)
	if function.Receiver != nil {
		return invocation{callee: statement.Receiver + "." + name.Public, params: name.Members, shape: inputShape}
	}
	outputForm := s.table.Get(function, api.OutputCall)
	return invocation{callee: s.global(cmp.Or(outputForm, name)), params: name.Members, shape: plainShape}
}

func (s script) constructor(resource *model.Resource, name model.Value) invocation {
	table := s.NamesOf(&resource.Decl).table
	return invocation{
		callee:  s.global(table.Get(resource, api.Resource)),
		leading: []string{literal(name)},
		params:  table.Get(resource, api.Constructor).Members,
		shape:   inputShape,
	}
}

func (s script) keywordArgument(call invocation, input program.Field) string {
	return call.params[input.Index] + "=" + s.value(input.Sample, call.shape)
}

// nestedCall spells a call that is the value of an input.
func (s script) nestedCall(call invocation, inputs []program.Field) string {
	arguments := call.leading
	if len(inputs) == 0 {
		return call.callee + "(" + strings.Join(arguments, ", ") + ")"
	}
	for _, input := range inputs {
		arguments = append(arguments, s.keywordArgument(call, input))
	}
	return printer.Bracket(call.callee+"(", arguments, ")")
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
		// A program uses the class, because some SDKs have no TypedDicts.
		class := s.NamesOf(of.Decl()).table.Get(of.Object, in)
		call := invocation{callee: s.global(class), params: s.fieldNames(of.Object), shape: in}
		return s.nestedCall(call, sample.Fields)
	case of.Kind == model.KindEnum:
		enum := s.NamesOf(of.Decl()).table.Get(of.Enum, api.Enum)
		return s.global(enum) + "." + enum.Members[sample.Member.Index]
	case of.Kind == model.KindResource:
		return s.nestedCall(s.constructor(of.Resource, sample.Value), sample.Fields)
	case of.Kind == model.KindAsset, of.Kind == model.KindArchive:
		return s.importPulumi() + ".File" + naming.Title(of.Kind.String()) + "(" + literal(sample.Value) + ")"
	default:
		return literal(sample.Value)
	}
}
