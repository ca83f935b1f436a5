package java

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (f *functions) Print(out *printer.Printer) {
	f.printFile(out, func(w writer) {
		var extends string
		last := max(0, len(f.parts)-1)
		for i, part := range f.parts[:last] {
			name := f.class.Name + "$" + strconv.Itoa(i+1)
			w.comment("Holds some of the functions, since one class cannot hold all.", "")
			w.Open("abstract class ", name, extends, " {")
			w.functions(part)
			w.Close("}")
			extends = " extends " + name
		}
		w.comment("The functions of this module. Each gives an {@code Output}, and its plain form a future.", "")
		w.signature("public ", f.class, extends, " {")
		w.Indent()
		w.emptyConstructor(f.constructor)
		for _, part := range f.parts[last:] {
			w.functions(part)
		}
		w.Close("}")
	})
}

// functions gives the first overload of each function the whole description, and the others its summary.
func (w writer) functions(all []function) {
	for _, fn := range all {
		html := w.javadoc.Whole(fn.of.Description)
		summary := w.javadoc.Summary(fn.of.Description)
		for _, overload := range fn.overloads {
			w.method(overload.Decl, html, fn.of.Deprecation, "return "+w.invoke(fn.call, overload))
			html = summary
		}
	}
}

// invoke spells the result of an overload.
func (w writer) invoke(c call, o overload) string {
	args := o.args.Name
	if len(o.Params) == 0 {
		args = w.spell(o.args.Type) + ".Empty"
	}
	if len(o.Params) < 2 {
		// The name is qualified, since "yield" alone would start a statement.
		return w.class.Name + "." + o.Name + "(" + args + ", " + w.spell(invokeOptionsType) + ".Empty)"
	}
	options := w.utility("withVersion", "options") + w.packageArgument()
	request := w.request(c, o.form.invokeMethod, args, options)
	return w.readReply(c, request, o.form.mapMethod)
}

// request spells the call of a method of the runtime's deployment, which gives the reply as an Object.
func (w writer) request(c call, method, args, lastArguments string) string {
	return w.spell(deploymentType) + ".getInstance()." + method + "(" + quote(c.of.Token) + "," + continued +
		w.typeShape(anyType) + ", " + w.withRules(c.rulesKey, args) + ", " + lastArguments + ")"
}

// readReply spells the result of a request. mapMethod is the method of its Output or future that converts the value.
func (w writer) readReply(c call, request, mapMethod string) string {
	if c.reply == nil {
		return request + continued + "." + mapMethod + "(ignored -> null)"
	}
	reply := w.read(request, c.of.Token, c.reply)
	if c.isSingle {
		return reply + continued + "." + mapMethod + "(" + w.spell(w.utilities) + "::single)"
	}
	return reply
}
