package dotnet

import (
	"strings"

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
	w.signature("public ", c.constructor, " { }")
	w.Blank()
	w.signature("public new ", c.empty, " => new();")
	if c.completion != "" {
		w.comment(model.Docs{Description: "Returns the copy that transformations get."})
		w.open("internal ", c.decl.Name, " ", c.completion, "()")
		w.Line("var copy = (", c.decl.Name, ")base.MemberwiseClone();")
		w.statements(c.statements)
		w.Line("return copy;")
		w.Close("}")
	}
	w.Close("}")
}

func (w writer) input(in *input) {
	attribute := func(member carrier) {
		if in.carrier == member {
			w.Line(in.attribute)
		}
	}
	w.Blank()
	if in.field != "" {
		attribute(onField)
		w.Line("private ", w.spell(nonNull(in.Type)), "? ", in.field, ";")
	}
	if in.env.name != "" {
		w.Line("private readonly ", w.spell(in.env.of), "? ", in.env.name, " = ", in.env.value, ";")
	}
	if in.carrier == onSent {
		// The runtime would not find a private member in a class that a program derives from this one.
		attribute(onSent)
		w.Line("internal ", w.spell(in.sent.of), "? ", in.sent.name, " => ", in.sent.value, ";")
	}

	// Pulumi's SDKs mark only these as obsolete.
	if p := in.Property(); p.Secret || isCollection(in.Type) {
		w.markedComment(p.Docs)
	} else {
		w.comment(p.Docs)
	}
	attribute(onProperty)
	start := public(objectMembers[in.Name])
	if in.getter == "" {
		w.signature(start, in.Decl, " { get; set; }", initializer(in.Type))
		return
	}
	w.signature(start, in.Decl)
	w.Open("{")
	w.Line("get => ", in.getter, ";")
	if in.setter == "" {
		w.Line("set { }")
	} else {
		w.Line("set => ", in.field, " = ", in.setter, ";")
	}
	w.Close("}")
}

// wire prints a class that may be nil.
func (w writer) wire(c *wireClass) {
	if c == nil {
		return
	}
	w.comment(model.Docs{Description: "The arguments as they are sent."})
	w.open("internal sealed class ", c.name, " : ", w.spell(invokeArgsType))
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
		w.signature(public(objectMembers[field.Name]), field.Decl, ";")
		if field.whole != nil {
			w.wholeComment(field)
			w.signature("public ", field.whole, ";")
		}
	}
	w.Blank()
	w.Line(w.attribute(outputConstructorType))
	w.parameterLines("private ", c.constructor)
	w.Open("{")
	w.statements(c.assignments)
	w.Close("}")
	w.Close("}")
}

func (w writer) wholeComment(o output) {
	w.Blank()
	w.element("summary", "The value of <c>"+unescaped(o.Name)+"</c>, whichever member of the union it is.")
}

// parameterLines prints the constructor of a result, with a line for each parameter if it has several.
func (w writer) parameterLines(before string, d *api.Decl) {
	params := make([]string, len(d.Params))
	for i, param := range d.Params {
		params[i] = w.spell(param.Type) + " " + param.Name
		if unescaped(param.Name) != param.Of.Name {
			params[i] = w.attribute(outputParameterType, quote(param.Of.Name)) + " " + params[i]
		}
	}
	if len(params) < 2 {
		w.Line(before, d.Name, "(", strings.Join(params, ""), ")")
		return
	}
	w.Open(before, d.Name, "(")
	w.Lines("", strings.Join(params, ",\n")+")")
	w.Dedent()
}
