package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *argsClass) print(w writer) {
	w.comment(c.docs)
	w.openClass(c.decl)
	for i := range c.inputs {
		w.input(&c.inputs[i])
	}
	w.Blank()
	if c.defaults == nil {
		w.signature("public ", c.constructor, " { }")
	} else {
		w.element("summary", "Starts with the defaults.")
		w.signature("public ", c.constructor)
		w.Open("{")
		w.statements(c.defaults)
		w.Close("}")
	}
	w.Blank()
	w.signature("public new ", c.empty, " => new();")
	w.wire(c.wire)
	w.Close("}")
}

func (w writer) input(p *input) {
	start := public(objectMembers[p.Name])
	if p.field == "" {
		w.comment(p.Property().Docs)
		w.Line(p.attribute)
		w.signature(start, p.Decl, " { get; set; }", initializer(p.Type))
		return
	}
	w.Blank()
	w.Line(p.attribute)
	w.Line("private ", w.spell(nonNull(p.Type)), "? ", p.field, ";")
	w.markedComment(p.Property().Docs)
	w.signature(start, p.Decl)
	if w.Open("{"); isCollection(p.Type) {
		w.Line("get => ", p.field, " ??= new();")
	} else {
		w.Line("get => ", p.field, ";")
	}
	w.Line("set => ", p.field, " = ", p.stored, ";")
	w.Close("}")
}

// wire prints a class that may be nil.
func (w writer) wire(c *wireClass) {
	if c == nil {
		return
	}
	w.comment(model.Docs{Description: "The arguments as they are sent."})
	w.open("internal sealed class ", c.name, " : ", w.spell(c.base))
	for i, attribute := range c.attributes {
		w.Line(attribute, " public object? ", wireProperty(i), " { get; set; }")
	}
	w.Close("}")
}

func (c *resultClass) print(w writer) {
	w.comment(c.docs)
	w.Line(w.attribute(outputClassType))
	w.openClass(c.decl)
	for _, field := range c.fields {
		w.comment(field.Property().Docs)
		w.signature(public(objectMembers[field.Name]), field, ";")
	}
	w.Blank()
	w.Line(w.attribute(outputConstructorType))
	w.parameterLines("private ", c.constructor)
	w.Open("{")
	for i, field := range c.fields {
		w.Line("this.", field.Name, " = ", c.constructor.Params[i].Name, ";")
	}
	w.Close("}")
	w.Close("}")
}

// parameterLines prints a constructor with a line for each parameter, if it has several.
func (w writer) parameterLines(before string, d *api.Decl) {
	if len(d.Params) < 2 {
		w.signature(before, d)
		return
	}
	w.Open(before, d.Name, "(")
	for i, param := range d.Params {
		end := ","
		if i == len(d.Params)-1 {
			end = ")"
		}
		w.Line(w.spell(param.Type), " ", param.Name, end)
	}
	w.Dedent()
}
