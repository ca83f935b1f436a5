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

// script spells one program.
type script struct {
	*planner
	imports *program.Imports
}

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, p.requiredInputs)
	if statements == nil {
		return plan.File{}
	}
	s := script{p, program.NewImports(statements)}
	var body strings.Builder
	for _, statement := range statements {
		body.WriteString("const " + statement.Variable + " = " + s.statement(statement) + ";\n")
		for _, export := range statement.Exports {
			body.WriteString("export const " + export.As + " = " + s.read(statement, export.Property) + ";\n")
		}
	}
	return s.main(body.String())
}

func (s script) main(body string) plan.File {
	var imports strings.Builder
	for specifier, alias := range s.imports.All() {
		imports.WriteString("import * as " + alias + " from " + printer.Quote(specifier) + ";\n")
	}
	return plan.Text("main.ts", imports.String()+"\n"+body)
}

func (p *planner) requiredInputs(o *model.Object) []*model.Property {
	names := p.NamesOf(&o.Decl).objects.options[o].RequiredInputs
	return slices.DeleteFunc(slices.Clone(o.Properties), func(input *model.Property) bool {
		return names == nil && !input.Required || names != nil && !slices.Contains(names, input.Name)
	})
}

func (s script) statement(statement *program.Statement) string {
	switch f := statement.Function; {
	case statement.IsLookup:
		return s.lookUp(statement)
	case f == nil:
		return s.construct(statement.Resource, statement.Variable, statement.Inputs)
	case f.Receiver != nil:
		return statement.Receiver + "." + s.table.Public(f, api.Call) + s.arguments(false, f, statement.Inputs)
	case f.HasOutputForm():
		return s.global(f, api.OutputCall) + s.arguments(f.MultiArgument, f, statement.Inputs)
	default:
		return s.global(f, api.Call) + s.arguments(f.MultiArgument, f, statement.Inputs)
	}
}

func (s script) lookUp(statement *program.Statement) string {
	name := printer.Quote(statement.Variable)
	id := printer.Quote(program.ID)
	return s.global(statement.Resource, api.Resource) + ".get(" + name + ", " + id + ", " + s.object(statement.Inputs) + ")"
}

func (s script) arguments(separate bool, f *model.Function, inputs []program.Field) string {
	var args []string
	if separate {
		for _, field := range program.Positional(f.Params(), inputs) {
			args = append(args, "undefined")
			if field != nil {
				args[len(args)-1] = s.value(field.Sample)
			}
		}
	} else if len(inputs) > 0 {
		args = []string{s.object(inputs)}
	}
	return "(" + strings.Join(args, ", ") + ")"
}

func (s script) read(from *program.Statement, output *model.Property) string {
	switch f := from.Function; {
	case f == nil:
		return member(from.Variable, s.table.Get(from.Resource, api.Resource).Members[output.Index])
	case s.lifts(f):
		return from.Variable
	case f.Receiver != nil && f.ReturnsPlain:
		return from.Variable + ".then((value) => " + member("value", output.Name) + ")"
	default:
		return from.Variable + ".apply((value) => " + member("value", output.Name) + ")"
	}
}

// global imports the package of a resource or a function, and returns the way to one of its names.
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

func (s script) construct(r *model.Resource, name model.Value, fields []program.Field) string {
	if len(fields) == 0 {
		return "new " + s.global(r, api.Resource) + "(" + printer.Literal(name) + ")"
	}
	return "new " + s.global(r, api.Resource) + "(" + printer.Literal(name) + ", " + s.object(fields) + ")"
}

func (s script) object(fields []program.Field) string {
	items := make([]string, len(fields))
	for i, f := range fields {
		items[i] = propertyKey(f.Name) + ": " + s.value(f.Sample)
		if text, isText := f.Const.(string); isText {
			items[i] = propertyKey(f.Name) + ": " + printer.Quote(text)
		}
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
		return s.construct(sample.Type.Resource, sample.Value, sample.Fields)
	case kind == model.KindAsset, kind == model.KindArchive:
		pulumi := s.imports.Use(pulumiPackage, "pulumi")
		return "new " + pulumi + ".asset.File" + naming.Title(kind.String()) + "(" + printer.Literal(sample.Value) + ")"
	default:
		return printer.Literal(sample.Value) // an enum's type is that of its values
	}
}
