package classes

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Expression is a piece of an example program in which each input starts a line of its own, so that the line can be
// marked. Each of its parts may have several lines.
type Expression struct {
	Start  string
	Inputs []Input
	End    string
}

// Input is the code that sets one property.
type Input struct {
	Property *model.Property
	Code     string
}

// Wrap returns the expression with some code before and after it.
func (e Expression) Wrap(before, after string) Expression {
	e.Start = before + e.Start
	e.End += after
	return e
}

// String returns the code of an expression that is nested in another, and so needs no marks.
func (e Expression) String() string {
	if len(e.Inputs) == 0 {
		return e.Start + e.End
	}
	var inputs strings.Builder
	for _, input := range e.Inputs {
		inputs.WriteString("\n" + input.Code)
	}
	return e.Start + strings.ReplaceAll(inputs.String(), "\n", "\n    ") + "\n" + e.End
}

// PrintStatement prints the code of a statement. It marks the first line, and the first line of each input.
func PrintStatement(p *printer.Printer, statement *program.Statement, code Expression) {
	key := UseKey(statement, nil)
	if len(code.Inputs) == 0 {
		markFirstLine(p, key, code.String()+";")
		return
	}
	markFirstLine(p, key, code.Start)
	p.Indent()
	for _, input := range code.Inputs {
		markFirstLine(p, UseKey(statement, input.Property), input.Code)
	}
	p.Close(code.End, ";")
}

// UseKey returns the key of the line on which a statement uses a property. If property is nil, the key is that of
// the line that names the statement's resource or function.
func UseKey(statement *program.Statement, property model.Element) api.Key {
	if statement.Function != nil {
		return api.Key{Of: statement.Function, Member: property, Role: api.Call}
	}
	return api.Key{Of: statement.Resource, Member: property, Role: api.Resource}
}

func markFirstLine(p *printer.Printer, key api.Key, code string) {
	first, rest, hasMore := strings.Cut(code, "\n")
	p.LineOf(key, first)
	if hasMore {
		p.Lines("", rest)
	}
}

// ProbeMethod is the method that a probe becomes.
type ProbeMethod struct {
	Params []string
	// Result is "" if the method returns nothing, and Body, an expression, is "" if the method does nothing.
	Result, Body string
}

// ProbeParams declares a parameter for each value that a probe passes on.
func ProbeParams(probe program.Probe, spell func(*api.Type) string) []string {
	return probe.Each(func(param program.Param) string { return spell(param.Type) + " " + param.Value })
}

// Head spells the method up to its body.
func (m ProbeMethod) Head(name string) string {
	return "static " + cmp.Or(m.Result, "void") + " " + name + "(" + strings.Join(m.Params, ", ") + ")"
}
