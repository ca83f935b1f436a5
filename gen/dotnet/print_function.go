package dotnet

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

// print gives the class the whole description, with its examples, and each overload the summary.
func (f *function) print(w writer) {
	w.longComment(f.of.Docs)
	w.openClass(f.class)
	summary := w.xmldoc.Summary(f.of.Description)
	for _, o := range f.overloads {
		w.Begin(o.Key)
		w.summary(summary)
		if f.wireClass != "" {
			w.method(o.Decl, w.invoke(f, o, w.wireArgs(f, o.Params)), f.of.Params())
		} else {
			w.MentionRequired(f.of.Params())
			w.method(o.Decl, w.invoke(f, o, w.args(o.args, invokeArgsType)), nil)
		}
		w.End()
	}
	if f.wireClass != "" {
		w.wireClass(f)
	}
	w.Close("}")
}

// args spells the arguments of a call. Without a class of its own, the call sends the empty instance of the base class.
func (w writer) args(class, base *api.Type) string {
	if class == nil {
		return w.access(base, "Empty")
	}
	return w.argsOrEmpty(class)
}

// invoke spells the call of a function.
func (w writer) invoke(f *function, o overload, args string) string {
	options := w.utility("WithDefaults", o.Params[len(o.Params)-1].Name)
	if o.viaHelper {
		reply := cmp.Or(f.result, mapType.With(stringType, anyType))
		return w.utility(o.runtimeMethod+"<"+w.spell(reply)+">", continued+quote(f.of.Token), args, options)
	}
	return w.request(o.runtimeMethod, f.result, quote(f.of.Token), args, options+w.packageArgument(""))
}

// request spells a call of the runtime's deployment. reply is the type that the answer is read as, or nil.
func (w writer) request(method string, reply *api.Type, arguments ...string) string {
	if reply != nil {
		method += "<" + w.spell(reply) + ">"
	}
	return w.access(deploymentType, "Instance.") + method + "(" + continued + strings.Join(arguments, ", ") + ")"
}

func wireProperty(index int) string { return "Value" + strconv.Itoa(index) }

// wireArgs spells the instance of the wire class that holds the parameters.
func (w writer) wireArgs(f *function, params []api.Param) string {
	members := make([]string, len(f.wireInputs))
	for i, input := range f.wireInputs {
		members[i] = wireProperty(i) + " = " + w.sentValue(input, params[i].Name, w.readEnv(input.Rule))
	}
	return "new " + f.wireClass + " { " + strings.Join(members, ", ") + " }"
}

func (w writer) wireClass(f *function) {
	w.summary("The arguments as they are sent.")
	w.open("internal sealed class ", f.wireClass, " : ", w.spell(invokeArgsType))
	for i, input := range f.of.Params() {
		key := api.Key{Of: f.of, Member: input, Role: functionClass}
		w.LineOf(key, w.attribute(inputType, quote(input.Name)), " public object? ", wireProperty(i), " { get; set; }")
	}
	w.Close("}")
}
