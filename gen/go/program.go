package golang

import (
	"cmp"
	"fmt"
	"slices"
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

func (p *planner) program(uses []program.Use) plan.File {
	statements := program.Plan(p.pkg, uses, nil)
	if statements == nil {
		return plan.File{}
	}
	s := p.newScript()
	s.add("func main() {")
	s.add(s.spell(pulumiType("Run")) + "(func(ctx " + s.spell(contextParam.Type) + ") error {")
	for i, statement := range statements {
		if statement.Function == nil {
			s.addResource(statement, statements[i+1:])
		} else {
			s.addCall(statement, i == len(statements)-1)
		}
	}
	s.add("})\n}")
	// gofmt indents and aligns these lines, but it neither splits nor joins them, so each keeps its mark.
	for i, text := range gofmt(joinLines(s.lines)) {
		s.lines[i].text = text
	}
	return plan.File{Path: "main.go", Print: s.print}
}

func (p *planner) newScript() script {
	s := script{mainFile: &mainFile{sdkPackage: p.pkg, sdkPath: p.layout.importPath}}
	s.goPackage = &goPackage{planner: p}
	return s.within(p.names)
}

// within returns a script for filling in a struct of a package, whose options decide the types of the fields.
func (s script) within(owner *names) script {
	p := *s.planner
	p.names = owner
	g := &goPackage{planner: &p, module: &moduleNames{}, isGeneric: owner.options.isGenericsOnly()}
	s.filePlanner = g.newFile()
	return s
}

// assign adds a call that returns a value and an error. If the variable is "", the value is dropped.
func (s script) assign(variable string, call []codeLine) {
	operator := " := "
	if variable == "" && s.declaresErr {
		operator = " = "
	}
	s.declaresErr = true
	s.addLines(enclose(cmp.Or(variable, "_")+", err"+operator, call, ""))
}

const errorCheck = "err != nil {\nreturn err\n}"

// export adds a line that exports a value. The output is the property that the line reads, or nil.
func (s script) export(name, value string, of model.Element, output *model.Property) {
	line := codeLine{text: fmt.Sprintf("ctx.Export(%q, %s)", name, value)}
	if output != nil {
		line.key = api.Key{Of: of, Member: output}
	}
	s.lines = append(s.lines, line)
}

func (s script) addResource(statement *program.Statement, later []*program.Statement) {
	r := statement.Resource
	variable := statement.Variable
	callsMethod := func(next *program.Statement) bool { return next.Receiver == statement.Variable }
	if len(statement.Exports) == 0 && !slices.ContainsFunc(later, callsMethod) {
		variable = "" // Go refuses a variable that is not used.
	}
	if statement.IsLookup {
		s.assign(variable, s.lookUp(statement))
	} else {
		s.assign(variable, s.construct(r, statement.Variable, statement.Inputs))
	}
	if len(later) == 0 && variable == "" {
		s.add("return err")
		return
	}
	s.add("if " + errorCheck)
	for _, export := range statement.Exports {
		s.export(export.As, variable+"."+s.mainName(r).Members[export.Index], r, export.Property)
	}
	if len(later) == 0 {
		s.add("return nil")
	}
}

func (s script) addCall(statement *program.Statement, isLast bool) {
	f := statement.Function
	call := s.call(statement)
	returnsOnlyError := f.Shape == model.NoResult || f.Receiver != nil && f.Reply == nil
	switch {
	case returnsOnlyError && isLast:
		s.addLines(enclose("return ", call, ""))
		return
	case returnsOnlyError:
		s.addLines(enclose("if err := ", call, "; "+errorCheck))
		return
	case f.Receiver != nil:
		s.assign(statement.Variable, call)
		s.add("if " + errorCheck)
	default:
		s.addLines(enclose(statement.Variable+" := ", call, ""))
	}
	// Export takes an Input. Every result is an Output, and so an Input, except that of a plain method.
	var asInput printer.Around
	if f.Receiver != nil && f.ReturnsPlain {
		asInput = printer.Around{Before: "pulumi.Any(", After: ")"}
	}
	if len(statement.Exports) == 0 {
		s.export(statement.Variable, asInput.Wrap(statement.Variable), f, nil)
	}
	for _, export := range statement.Exports {
		value := statement.Variable + s.selector(f, export.Property)
		s.export(export.As, asInput.Wrap(value), f, export.Property)
	}
	if isLast {
		s.add("return nil")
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

func (s script) call(statement *program.Statement) []codeLine {
	f := statement.Function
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
		argsType := s.refer(s.table.Get(f, argsRole), "")
		args := s.structLiteral(argsType, statement.Inputs, s.table.Get(f, api.Args).Members, paramSides(f), kind)
		return enclose(callee+"(ctx, "+addressOf, args, ")")
	}
	line := codeLine{key: api.KeyOf(f, callRole)}
	arguments := slices.Repeat([]string{", nil"}, len(f.Params()))
	for _, input := range statement.Inputs {
		arguments[input.Index] = ", " + s.fieldValue(input, paramSides(f), kind)
		line.mentions = append(line.mentions, input.Property)
	}
	line.text = callee + "(ctx" + strings.Join(arguments, "") + ")"
	return []codeLine{line}
}

func (s script) construct(r *model.Resource, name model.Value, inputs []program.Field) []codeLine {
	s = s.within(s.NamesOf(&r.Decl))
	callStart := fmt.Sprintf("%s(ctx, %q, ", s.spellName(r, api.Constructor), name)
	if len(inputs) == 0 && !model.AnyRequired(r.Inputs) {
		return []codeLine{{key: api.KeyOf(r, api.Constructor), text: callStart + "nil)"}}
	}
	return enclose(callStart+"&", s.resourceArgs(r, api.Args, inputs), ")")
}

func (s script) lookUp(statement *program.Statement) []codeLine {
	r := statement.Resource
	callStart := fmt.Sprintf("%s(ctx, %q, pulumi.ID(%q), &", s.spellName(r, api.Get), statement.Variable, program.ID)
	return enclose(callStart, s.resourceArgs(r, api.State, statement.Inputs), ")")
}

// resourceArgs spells the Args struct or the State struct of a resource.
func (s script) resourceArgs(r *model.Resource, role api.Role, inputs []program.Field) []codeLine {
	name := s.table.Get(r, role)
	return s.structLiteral(s.refer(name, ""), inputs, name.Members, inputSide, argsStruct)
}

// spellName spells the name that an element has in a role, and imports the name's package.
func (s script) spellName(of model.Element, role api.Role) string {
	name := s.table.Get(of, role)
	return s.spell(s.refer(name, ""))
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
