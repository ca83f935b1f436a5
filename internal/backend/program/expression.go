package program

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Expression is a piece of a program in which each input starts a line of its own, so that the line can be marked.
// Each of its parts may have several lines.
type Expression struct {
	start  string
	inputs []input
	end    string
}

// input is the code that sets one property.
type input struct {
	property *model.Property
	code     string
}

// Code returns an expression in which no input has a line of its own.
func Code(text string) Expression { return Expression{start: text} }

// LineForEach returns an expression that has an indented line for each field.
func LineForEach(fields []Field, spell func(Field) string) Expression {
	var e Expression
	for _, field := range fields {
		e.inputs = append(e.inputs, input{property: field.Property, code: spell(field)})
	}
	return e
}

// Wrap returns the expression with some code before and after it.
func (e Expression) Wrap(before, after string) Expression {
	e.start = before + e.start
	e.end += after
	return e
}

// String returns the code of an expression that is nested in another, and so needs no marks.
func (e Expression) String() string {
	if len(e.inputs) == 0 {
		return e.start + e.end
	}
	var inputs strings.Builder
	for _, input := range e.inputs {
		inputs.WriteString("\n" + input.code)
	}
	return e.start + strings.ReplaceAll(inputs.String(), "\n", "\n    ") + "\n" + e.end
}

// Print prints the code of a statement. It marks the first line, and the first line of each input.
func (s *Statement) Print(p *printer.Printer, code Expression) {
	if len(code.inputs) == 0 {
		// Any inputs are given by position.
		for _, input := range s.Inputs {
			p.Mention(input.Property)
		}
		p.LinesOf(s.Key(nil), code.String())
		return
	}
	p.LinesOf(s.Key(nil), code.start)
	p.Indent()
	for _, input := range code.inputs {
		p.LinesOf(s.Key(input.property), input.code)
	}
	p.Dedent()
	p.Lines("", code.end)
}

// Key returns the key of the line on which a statement uses a property. If property is nil, the key is that of
// the line that names the statement's resource or function.
func (s *Statement) Key(property model.Element) api.Key {
	if s.Function != nil {
		return api.Key{Of: s.Function, Member: property, Role: api.Call}
	}
	return api.Key{Of: s.Resource, Member: property, Role: api.Resource}
}
