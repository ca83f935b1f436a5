package java

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// optionsHelper is the private method of a resource that adds the schema's options to a program's.
const optionsHelper = "withSchemaOptions"

func (r *resource) Print(out *printer.Printer) {
	r.printFile(out, func(w writer) {
		w.describe(r.docs)
		// The runtime must find only one class for a token.
		if r.of.Successor == nil {
			w.Line("@", w.spell(resourceTypeType), "(type = ", quote(r.of.Token), ")")
		}
		w.open(r.class)
		for _, o := range r.outputs {
			if o.field != "" {
				w.outputField(o)
			}
		}
		w.constructors(r)
		if r.get != nil {
			w.lookup(r)
		}
		for _, o := range r.outputs {
			w.documentedMethod(o.Decl, o.Property().Docs, "return "+w.outputValue(o))
		}
		for _, m := range r.methods {
			w.documentedMethod(m.Decl, m.of.Docs, w.callMethod(m))
		}
		w.optionsHelper(r)
		w.Close("}")
	})
}

func (w writer) outputField(o output) {
	class := w.spell(o.exported)
	name := quote(o.Property().Name)
	w.Blank()
	w.Begin(o.Key)
	w.Line("@", w.spell(exportType), "(name = ", name, ", refs = {", class, `.class}, tree = "[0]")`)
	w.Line("private ", w.spell(outputType), "<", class, "> ", o.field, ";")
	w.End()
}

func (w writer) outputValue(o output) string {
	property := o.Property()
	value := "this." + o.field
	if o.field == "" {
		value = "this." + property.Name + "()"
	} else if o.exported != o.valueType {
		value = w.read(value, w.class.Name+"."+property.Name, o.valueType)
	}
	// The runtime does not ask the engine to keep the outputs of a component or of a lookup secret.
	if property.Secret {
		value = w.utility("secret", value)
	}
	if o.Optional {
		value = w.genericCall(codegenType, "optional", value, o.valueType)
	}
	return value
}

func (w writer) constructors(r *resource) {
	const html = "Declares the resource. {@code name} identifies it in the stack."
	withArgs := func(d *api.Decl, statement string) {
		w.Begin(d.Key)
		w.comment(html, "")
		w.MentionRequired(r.of.Inputs)
		w.body(d, statement)
		w.End()
	}
	empty := w.spell(r.argsType) + ".Empty"
	args := w.spell(objectsType) + ".requireNonNullElse(args, " + empty + ")"
	inputs := w.utility("isReference", "options") + " ? null : " + w.withRules(r.inputRules, args)
	w.method(r.withName, html, "", "this(name, "+empty+")")
	withArgs(r.withArgs, "this(name, args, null)")
	withArgs(r.withOptions, w.register(r, inputs, w.spell(codegenType)+".empty()"))
}

// register spells the call of the base class's constructor.
func (w writer) register(r *resource, inputs, id string) string {
	// The flag means "remote" to a component, and "dependency" to any other resource.
	flag := strconv.FormatBool(r.of.IsComponent)
	return "super(" + quote(r.of.TypeName()) + ", name," + continued + inputs + "," + continued +
		optionsHelper + "(options, " + id + "), " + flag + w.packageArgument() + ")"
}

func (w writer) lookup(r *resource) {
	const html = "Reads an existing resource by its ID, without managing it. {@code name} identifies it in the stack."
	w.Blank()
	w.Begin(r.lookup.Key)
	w.signature("private ", r.lookup, " {")
	w.Indent()
	inputs := w.withRules(r.stateRules, "state")
	w.Lines("", w.register(r, inputs, "id")+";")
	w.Close("}")
	w.End()
	state := "state"
	if r.of.State == nil {
		state = "null"
	}
	w.method(r.get, html, "", "return new "+w.spell(r.get.Type)+"(name, id, "+state+", options)")
}

// callMethod spells the statement of a method.
func (w writer) callMethod(m method) string {
	var value string
	switch {
	case m.emptyArgs != nil:
		value = "this." + m.Name + "(" + w.spell(m.emptyArgs) + ".builder().build())"
	case len(m.Params) == 0:
		value = w.methodResult(m.call, w.spell(callArgsType)+".Empty")
	default:
		value = w.methodResult(m.call, "args")
	}
	if m.reply == nil {
		return value
	}
	return "return " + value
}

func (w writer) methodResult(c call, args string) string {
	request := w.request(c, "call", args, "this")
	if c.reply == nil {
		return request
	}
	result := w.readReply(c, request, outputForm.mapMethod)
	if c.of.ReturnsPlain {
		return w.utility("plain", result)
	}
	return result
}

var optionSetters = map[model.OptionKind]string{
	model.Aliases:          "aliases",
	model.SecretOutputs:    "additionalSecretOutputs",
	model.ReplaceOnChanges: "replaceOnChanges",
}

func (w writer) optionsHelper(r *resource) {
	const indent = "        "
	class := w.spell(r.optionsType)
	params := "@" + w.spell(nullableType) + " " + class + " options, " + w.spell(idParam.Type) + " id"
	w.Blank()
	w.Open("private static ", class, " ", optionsHelper, "(", params, ") {")
	w.Line("var fromSchema = ", class, ".builder()")
	w.Line(indent, ".version(", w.utility("getVersion"), ")")
	if address := w.pkg.PluginDownloadURL; address != "" {
		w.Line(indent, ".pluginDownloadURL(", quote(address), ")")
	}
	for _, option := range classes.Options(r.of) {
		arguments := w.stringArguments(option.Values)
		if option.Kind == model.Aliases {
			arguments = w.utility("aliases", arguments)
		}
		w.MentionListed(r.of, option)
		w.Line(indent, ".", optionSetters[option.Kind], "(", arguments, ")")
	}
	w.Line(indent, ".build();")
	w.Line("return ", class, ".merge(fromSchema, options, id);")
	w.Close("}")
}
