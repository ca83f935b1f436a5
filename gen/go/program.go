package golang

import (
	"cmp"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script spells one program. Of an SDK with two variants, it uses the classic one.
type script struct {
	// typer is that of a folder outside every module, with the options of the package whose struct is being filled.
	typer
	*body
}

// body is what a program has so far.
type body struct {
	source     *jen.File
	statements []jen.Code
	hasErr     bool
	unfilled   int
}

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
	if statements == nil {
		return plan.File{}
	}
	s := p.newScript()
	for i, statement := range statements {
		if statement.Function == nil {
			s.addResource(statement, statements[i+1:])
		} else {
			s.addCall(statement, i == len(statements)-1)
		}
	}
	run := jen.Func().Params(jen.Id("ctx").Add(s.code(contextParam.Type))).Error().Block(s.statements...)
	s.source.Func().Id("main").Params().Block(jen.Qual(importPulumi.path, "Run").Call(run))
	return plan.Text("main.go", s.source.GoString())
}

func (p *planner) newScript() script {
	s := script{body: &body{source: jen.NewFile("main")}, typer: typer{folder: &folder{planner: p}}}.within(p.names)
	s.source.ImportNames(map[string]string{importPulumi.path: "pulumi", importPulumix.path: "pulumix"})
	return s
}

// within returns the script for filling in a struct of a package, whose options decide the types of its fields.
func (s script) within(owner *names) script {
	p := *s.planner
	p.names = owner
	s.typer = (&folder{planner: &p, generic: owner.options.isGenericsOnly()}).newTyper()
	return s
}

func (s script) add(statements ...jen.Code) { s.statements = append(s.statements, statements...) }

// assign adds a call that gives a value and an error. An empty name leaves the value unused.
func (s script) assign(name string, call jen.Code) {
	operator := ":="
	if name == "" && s.hasErr {
		operator = "="
	}
	s.hasErr = true
	s.add(jen.List(jen.Id(cmp.Or(name, "_")), jen.Err()).Op(operator).Add(call))
}

func (s script) checkErr() { s.add(jen.If(jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Err()))) }

func (s script) export(name string, value jen.Code) {
	s.add(jen.Id("ctx").Dot("Export").Call(jen.Lit(name), value))
}

func (s script) addResource(statement *program.Statement, later []*program.Statement) {
	variable := statement.Variable
	if len(statement.Exports) == 0 && !slices.ContainsFunc(later, func(next *program.Statement) bool { return next.Receiver == variable }) {
		variable = ""
	}
	if statement.IsLookup {
		s.assign(variable, s.lookUp(statement))
	} else {
		s.assign(variable, s.construct(statement.Resource, statement.Variable, statement.Inputs))
	}
	if len(later) == 0 && variable == "" {
		s.add(jen.Return(jen.Err()))
		return
	}
	s.checkErr()
	for _, export := range statement.Exports {
		s.export(export.As, jen.Id(variable).Dot(s.main(statement.Resource).Members[export.Index]))
	}
	if len(later) == 0 {
		s.add(jen.Return(jen.Nil()))
	}
}

func (s script) addCall(statement *program.Statement, isLast bool) {
	f := statement.Function
	call := s.call(statement)
	switch givesNothing := f.Shape == model.NoResult || f.Receiver != nil && f.Reply == nil; {
	case givesNothing && isLast:
		s.add(jen.Return(call))
		return
	case givesNothing:
		s.add(jen.If(jen.Err().Op(":=").Add(call), jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Err())))
		return
	case f.Receiver != nil:
		s.assign(statement.Variable, call)
		s.checkErr()
	default:
		s.add(jen.Id(statement.Variable).Op(":=").Add(call))
	}
	if len(statement.Exports) == 0 {
		s.export(statement.Variable, asInput(f, jen.Id(statement.Variable)))
	}
	for _, export := range statement.Exports {
		s.export(export.As, asInput(f, s.read(f, jen.Id(statement.Variable), export.Property)))
	}
	if isLast {
		s.add(jen.Return(jen.Nil()))
	}
}

// asInput wraps the result of a plain method, or a part of it. Any other is an Output.
func asInput(f *model.Function, result jen.Code) jen.Code {
	if f.Receiver != nil && f.ReturnsPlain {
		return jen.Qual(importPulumi.path, "Any").Call(result)
	}
	return result
}

func (s script) read(f *model.Function, result *jen.Statement, output *model.Property) jen.Code {
	switch name := s.main(f).Members[output.Index]; {
	case s.lifts(f):
		return result
	case f.Receiver == nil:
		getter, _ := getterNames(name)
		return result.Dot(getter).Call()
	case f.ReturnsPlain:
		return result.Dot(name)
	default:
		return result.Dot(name).Call()
	}
}

func (s script) call(statement *program.Statement) jen.Code {
	f := statement.Function
	call := api.Call
	args := api.Args
	shape := argumentShape
	switch {
	case f.Receiver != nil:
	case f.HasOutputForm():
		call = api.OutputCall
		args = api.OutputArgs
	default:
		shape = plainShape
	}
	values := []jen.Code{jen.Id("ctx")}
	switch {
	case !hasArgs(f):
	case f.MultiArgument && f.Receiver == nil:
		values = append(values, slices.Repeat([]jen.Code{jen.Nil()}, len(f.Params()))...)
		for _, input := range statement.Inputs {
			values[1+input.Index] = s.field(input, paramSides(f), shape)
		}
	default:
		record := s.record(s.refer(s.table.Get(f, args), ""), statement.Inputs, s.table.Get(f, api.Args).Members, paramSides(f), shape)
		values = append(values, record)
		if args == api.Args {
			values[1] = jen.Op("&").Add(record)
		}
	}
	if f.Receiver != nil {
		return jen.Id(statement.Receiver).Dot(s.table.Public(f, call)).Call(values...)
	}
	return s.code(s.refer(s.table.Get(f, call), "")).Call(values...)
}

func (s script) construct(r *model.Resource, name model.Value, inputs []program.Field) jen.Code {
	s = s.within(s.NamesOf(&r.Decl))
	args := jen.Nil()
	if own := s.table.Get(r, api.Args); len(inputs) > 0 || model.AnyRequired(r.Inputs) {
		args = jen.Op("&").Add(s.record(s.refer(own, ""), inputs, own.Members, inputSide, argumentShape))
	}
	return s.code(s.refer(s.table.Get(r, api.Constructor), "")).Call(jen.Id("ctx"), jen.Lit(name), args)
}

func (s script) lookUp(statement *program.Statement) jen.Code {
	r := statement.Resource
	id := jen.Qual(importPulumi.path, "ID").Call(jen.Lit(program.ID))
	own := s.table.Get(r, api.State)
	state := jen.Op("&").Add(s.record(s.refer(own, ""), statement.Inputs, own.Members, inputSide, argumentShape))
	return s.code(s.refer(s.table.Get(r, api.Get), "")).Call(jen.Id("ctx"), jen.Lit(statement.Variable), id, state)
}

// code spells a type, and has its packages imported under the names that the SDK has for them.
func (s script) code(t *api.Type) *jen.Statement {
	switch t.Form {
	case api.Pointer:
		return jen.Op("*").Add(s.code(t.Elem()))
	case api.List:
		return jen.Index().Add(s.code(t.Elem()))
	case api.Map:
		return jen.Map(jen.String()).Add(s.code(t.Elem()))
	}
	if t.Package == "" {
		return jen.Id(t.Name)
	}
	if t.Of != nil {
		if i := s.importOf(model.DeclOf(t.Of)); i.renamed {
			s.source.ImportAlias(i.path, i.local)
		} else {
			s.source.ImportName(i.path, i.local)
		}
	}
	name := jen.Qual(t.Package, t.Name)
	if len(t.Args) > 0 {
		name.TypesFunc(func(g *jen.Group) {
			for _, arg := range t.Args {
				g.Add(s.code(arg))
			}
		})
	}
	return name
}
