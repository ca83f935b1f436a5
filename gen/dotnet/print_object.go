package dotnet

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (c *argsClass) print(w writer) {
	if c.completion != "" {
		w.addMembers(c.completion)
	}
	w.comment(c.docs)
	w.openClass(c.class)
	for i := range c.inputs {
		w.Begin(c.inputs[i].Key)
		w.input(&c.inputs[i])
		w.End()
	}
	w.Blank()
	w.signature("public ", c.constructor, " { }")
	w.Blank()
	w.signature("public new ", c.empty, " => new();")
	if c.completion != "" {
		w.completion(c)
	}
	w.Close("}")
}

// completion prints the method that [needsCompletion] describes.
func (w writer) completion(c *argsClass) {
	w.summary("Returns the copy that transformations get.")
	w.open("internal ", c.class.Name, " ", c.completion, "()")
	w.Line("var copy = (", c.class.Name, ")base.MemberwiseClone();")
	for i := range c.inputs {
		in := &c.inputs[i]
		if in.rule.Const != nil {
			w.LineOf(in.Key, "copy.", in.field, " = null;")
		} else if needsCompletion(in.rule) {
			items := "(" + in.field + " == null ? " + in.envField + " : null)"
			w.LineOf(in.Key, items, "?.ForEach(item => copy.", in.Name, ".Add(item));")
		}
	}
	w.Line("return copy;")
	w.Close("}")
}

func (c *resultClass) print(w writer) {
	w.comment(c.docs)
	w.Line(w.attribute(outputClassType))
	w.openClass(c.class)
	for _, field := range c.fields {
		w.Begin(field.Key)
		w.comment(field.Property().Docs)
		w.signature(public(objectMembers[field.Name]), field.Decl, ";")
		if field.union != nil {
			w.unionComment(field)
			w.Mention(field.Member)
			w.signature("public ", field.union, ";")
		}
		w.End()
	}
	w.Blank()
	w.Line(w.attribute(outputConstructorType))
	w.resultSignature(c)
	w.Open("{")
	for i, field := range c.fields {
		w.LineOf(field.Key, "this.", field.filled().Name, " = ", c.params[i], ";")
		if field.union != nil {
			w.addMembers(c.params...) // A parameter could hide the class of the helpers.
			value := w.narrowed(c.params[i], field.union.Type, field.Type, 1)
			w.LineOf(field.Key, "this.", field.Name, " = ", value, ";")
		}
	}
	w.Close("}")
	w.Close("}")
}

// resultSignature prints the signature of a result's constructor, with a line for each parameter if it has several.
func (w writer) resultSignature(c *resultClass) {
	switch len(c.fields) {
	case 0:
		w.Line("private ", c.class.Name, "()")
	case 1:
		w.LineOf(c.fields[0].Key, "private ", c.class.Name, "(", w.resultParam(c.fields[0], c.params[0]), ")")
	default:
		w.Open("private ", c.class.Name, "(")
		for i, field := range c.fields {
			end := ","
			if i == len(c.fields)-1 {
				end = ")"
			}
			w.LineOf(field.Key, w.resultParam(field, c.params[i]), end)
		}
		w.Dedent()
	}
}

func (w writer) resultParam(field output, name string) string {
	param := w.spell(field.filled().Type) + " " + name
	if wireName := field.Property().Name; unescaped(name) != wireName {
		return w.attribute(outputParameterType, quote(wireName)) + " " + param
	}
	return param
}

func (w writer) unionComment(o output) {
	w.summary("The value of <c>" + unescaped(o.Name) + "</c>, whichever member of the union it is.")
}

// narrowed spells a value of the type whole as a value of the type narrow. depth numbers the parameters of lambdas.
func (w writer) narrowed(value string, whole, narrow *api.Type, depth int) string {
	if collection := nonNull(narrow); collection.Is(arrayType) || collection.Is(mapType) {
		last := len(collection.Args) - 1
		item := "item" + strconv.Itoa(depth)
		inner := w.narrowed(item, nonNull(whole).Args[last], collection.Args[last], depth+1)
		return w.utility("Each", value, item+" => "+inner)
	}
	switch {
	case whole.Is(unionType):
		value += ".Value"
	case nonNull(whole).Is(unionType):
		value += "?.Value"
	}
	return w.utility("Member<"+w.spell(narrow)+">", value)
}
