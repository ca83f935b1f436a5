package golang

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// script spells one program. If the SDK has two variants, the program uses the classic variant.
type script struct {
	// filePlanner stands outside every module. It has the names of the package whose struct is being filled in.
	filePlanner
	*mainFile
}

func (p *planner) program(statements []*program.Statement) plan.File {
	return p.programFile(func(s script) {
		s.Line("func main() {")
		s.Line(s.spell(pulumiType("Run")), "(func(ctx ", s.spell(contextParam.Type), ") error {")
		for i, statement := range statements {
			if statement.Function == nil {
				s.printResource(statement, statements[i+1:])
			} else {
				s.printCall(statement, i == len(statements)-1)
			}
		}
		s.Line("})\n}")
		s.Reformat(gofmt)
	})
}

// within returns a script for filling in a struct of a package, whose options decide the types of the fields.
func (s script) within(owner *names) script {
	p := *s.planner
	p.names = owner
	g := &goPackage{planner: &p, module: &moduleNames{}, isGeneric: owner.options.isGenericsOnly()}
	s.filePlanner = g.newFile()
	return s
}

// assign prints a statement whose call returns a value and an error. If the variable is "", the value is dropped.
func (s script) assign(statement *program.Statement, variable string) {
	call := s.call(statement)
	operator := " := "
	if variable == "" && s.declaresErr {
		operator = " = "
	}
	s.declaresErr = true
	statement.Print(s.Printer, call.Wrap(cmp.Or(variable, "_")+", err"+operator, ""))
}

const errorCheck = "err != nil {\nreturn err\n}"

// export adds a line that exports a value. The output is the property that the line reads, or nil.
func (s script) export(key api.Key, name, value string) {
	s.LineOf(key, "ctx.Export(", strconv.Quote(name), ", ", value, ")")
}

func (s script) printResource(statement *program.Statement, later []*program.Statement) {
	variable := statement.Variable
	callsMethod := func(next *program.Statement) bool { return next.Receiver == statement.Variable }
	if len(statement.Exports) == 0 && !slices.ContainsFunc(later, callsMethod) {
		variable = "" // Go refuses a variable that is not used.
	}
	s.assign(statement, variable)
	if len(later) == 0 && variable == "" {
		s.Line("return err")
		return
	}
	s.Line("if ", errorCheck)
	for _, export := range statement.Exports {
		field := s.mainName(statement.Resource).Members[export.Index]
		s.export(statement.Key(export.Property), export.As, variable+"."+field)
	}
	if len(later) == 0 {
		s.Line("return nil")
	}
}

func (s script) printCall(statement *program.Statement, isLast bool) {
	f := statement.Function
	returnsOnlyError := f.Shape == model.NoResult || f.Receiver != nil && f.Reply == nil
	switch {
	case returnsOnlyError && isLast:
		statement.Print(s.Printer, s.call(statement).Wrap("return ", ""))
		return
	case returnsOnlyError:
		statement.Print(s.Printer, s.call(statement).Wrap("if err := ", "; "+errorCheck))
		return
	case f.Receiver != nil:
		s.assign(statement, statement.Variable)
		s.Line("if ", errorCheck)
	default:
		statement.Print(s.Printer, s.call(statement).Wrap(statement.Variable+" := ", ""))
	}
	// Export takes an Input. Every result is an Output, and so an Input, except that of a plain method.
	var asInput printer.Around
	if f.Receiver != nil && f.ReturnsPlain {
		asInput = printer.Around{Before: "pulumi.Any(", After: ")"}
	}
	if len(statement.Exports) == 0 {
		s.export(api.Key{}, statement.Variable, asInput.Wrap(statement.Variable))
	}
	for _, export := range statement.Exports {
		value := statement.Variable + s.selector(f, export.Property)
		s.export(statement.Key(export.Property), export.As, asInput.Wrap(value))
	}
	if isLast {
		s.Line("return nil")
	}
}

// selector returns the code that follows a function's result in order to read one property of it.
func (s script) selector(f *model.Function, output *model.Property) string {
	name := s.mainName(f).Members[output.Index]
	switch {
	case s.liftsResult(f):
		return ""
	case f.Receiver == nil:
		return "." + getterName(name, valueForm) + "()"
	case f.ReturnsPlain:
		return "." + name
	default:
		return "." + name + "()"
	}
}

func (s script) call(statement *program.Statement) program.Expression {
	f := statement.Function
	if f == nil {
		return s.construct(statement)
	}
	callRole := api.Call
	argsRole := api.Args
	kind := argsStruct
	addressOf := "&"
	if f.Receiver == nil && f.HasOutputForm() {
		callRole = api.OutputCall
		argsRole = api.OutputArgs
		addressOf = ""
	} else if f.Receiver == nil {
		kind = plainStruct
	}
	callee := statement.Receiver + "." + s.table.Public(f, callRole)
	if f.Receiver == nil {
		callee = s.spellName(f, callRole)
	}
	if hasArgs(f) && (f.Receiver != nil || !f.MultiArgument) {
		argsType := s.refer(s.table.Get(f, argsRole))
		args := s.structLiteral(argsType, statement.Inputs, s.table.Get(f, api.Args).Members, paramSides(f), kind)
		return args.Wrap(callee+"(ctx, "+addressOf, ")")
	}
	arguments := slices.Repeat([]string{", nil"}, len(f.Params()))
	for _, input := range statement.Inputs {
		arguments[input.Index] = ", " + s.fieldValue(input, paramSides(f), kind)
	}
	return program.Code(callee + "(ctx" + strings.Join(arguments, "") + ")")
}

// construct spells the call that declares a resource, or that looks it up.
func (s script) construct(statement *program.Statement) program.Expression {
	r := statement.Resource
	s = s.within(s.NamesOf(&r.Decl))
	if statement.IsLookup {
		start := fmt.Sprintf("%s(ctx, %q, pulumi.ID(%q), &", s.spellName(r, api.Get), statement.Variable, program.ID)
		return s.resourceArgs(r, api.State, statement.Inputs).Wrap(start, ")")
	}
	start := fmt.Sprintf("%s(ctx, %q, ", s.spellName(r, api.Constructor), statement.Variable)
	if len(statement.Inputs) == 0 && !model.AnyRequired(r.Inputs) {
		return program.Code(start + "nil)")
	}
	return s.resourceArgs(r, api.Args, statement.Inputs).Wrap(start+"&", ")")
}

// resourceArgs spells the Args struct or the State struct of a resource.
func (s script) resourceArgs(r *model.Resource, role api.Role, inputs []program.Field) program.Expression {
	name := s.table.Get(r, role)
	return s.structLiteral(s.refer(name), inputs, name.Members, inputSide, argsStruct)
}

// spellName spells the name that an element has in a role, and imports the name's package.
func (s script) spellName(of model.Element, role api.Role) string {
	name := s.table.Get(of, role)
	return s.spell(s.refer(name))
}

// spell spells a type, and imports the packages that the type names.
func (s script) spell(t *api.Type) string { return syntax.Respell(t, s.qualify) }

func (s script) qualify(ref *api.Ref) string {
	if ref.Package == "" {
		return ref.Name
	}
	spec := &importSpec{path: ref.Package, name: ref.Qualifier}
	if ref.Of != nil {
		spec = s.importOf(model.DeclOf(ref.Of))
	}
	return s.importAs(*spec) + "." + ref.Name
}
