package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// noID is what a new resource has for an ID. As in Pulumi's SDKs, it replaces any ID in the caller's options.
const noID = `""`

func (r *resource) print(w writer) {
	w.longComment(r.docs)
	// The runtime must find only one class for a token.
	if r.of.Successor == nil {
		w.Line(w.attribute(w.helper("", w.resourceAttribute), quote(r.of.Token)))
	}
	w.openClass(r.class)
	for _, m := range r.methods {
		w.addMembers(m.Name)
	}
	for _, o := range r.outputs {
		w.output(r, o)
	}
	w.constructors(r)
	if r.get != nil {
		w.lookup(r)
	}
	for _, m := range r.methods {
		w.resourceMethod(m)
	}
	w.optionsMethod(r)
	w.Close("}")
}

func (w writer) output(r *resource, o output) {
	w.Begin(o.Key)
	w.comment(o.Property().Docs)
	if o.union != nil {
		narrow := o.Type.Elem()
		value := w.narrowed("value", o.union.Type.Elem(), narrow, 1)
		w.signature(public(hidesMethod(r.of, o.Name)), o.Decl)
		w.Line("    => ", o.union.Name, ".Apply<", w.spell(narrow), ">(value => ", value, ");")
		w.unionComment(o)
	}
	filled := o.filled()
	w.Line(w.attribute(outputType, quote(o.Property().Name)))
	w.Mention(o.Member)
	w.signature(public(hidesMethod(r.of, filled.Name)), filled, " { get; private set; } = null!;")
	w.End()
}

// baseCall spells the call of the base class's constructor.
func (w writer) baseCall(r *resource, inputs, id, packageArgument string) string {
	arguments := quote(r.of.TypeName()) + ", name, " + inputs + ", " + r.withOptions.Name + "(options, " + id + ")"
	if r.of.IsComponent {
		arguments += ", remote: true"
	}
	return "    : base(" + arguments + packageArgument + ")"
}

func (w writer) constructors(r *resource) {
	inputs := w.argsOrEmpty(r.argsType)
	if r.completion != "" {
		inputs = "(" + inputs + ")." + r.completion + "()"
	}
	w.Begin(r.constructor.Key)
	w.summary("Declares the resource under a name that is unique in its stack.")
	w.MentionRequired(r.of.Inputs)
	w.signature("public ", r.constructor)
	w.Line(w.baseCall(r, inputs, noID, w.packageArgument("")), " { }")
	w.End()
	if r.fromDictionary != nil {
		inputs = "new " + w.spell(dictionaryResourceArgsType) + "(dictionary)"
		w.Blank()
		w.signature("internal ", r.fromDictionary)
		w.Line(w.baseCall(r, inputs, noID, w.packageArgument("")), " { }")
	}
}

func (w writer) lookup(r *resource) {
	state := "state"
	arguments := "name, id, state, options"
	if r.of.State == nil {
		state = "null"
		arguments = "name, id, options"
	}
	packageArgument := w.packageArgument("")
	if r.lookupNamesPackage {
		packageArgument = ", " + w.utility("PackageOfLookup", "options")
	}
	w.Begin(r.get.Key)
	w.Blank()
	w.signature("private ", r.lookup)
	w.lookupBody(r, w.baseCall(r, state, "id", packageArgument))
	w.summary("Reads an existing resource by its ID, without managing it. The name is unique in its stack.")
	w.method(r.get, "new "+w.spell(r.get.Type)+"("+arguments+")", nil)
	w.End()
}

// lookupBody at least gives the program secrets, since the runtime cannot ask the engine to keep the outputs of a
// lookup secret.
func (w writer) lookupBody(r *resource, baseCall string) {
	isSecret := func(o output) bool { return o.Property().Secret }
	if !slices.ContainsFunc(r.outputs, isSecret) {
		w.Line(baseCall, " { }")
		return
	}
	w.open(baseCall)
	for _, o := range r.outputs {
		if isSecret(o) {
			member := "this." + o.filled().Name
			w.LineOf(o.Key, member, " = ", w.access(outputType, "CreateSecret"), "(", member, ");")
		}
	}
	w.Close("}")
}

func (w writer) resourceMethod(m method) {
	args := w.args(m.args, callArgsType)
	body := w.request("Call", m.reply, quote(m.of.Token), args, "this"+w.packageArgument("null, "))
	var mentioned []*model.Property
	if m.of.Shape == model.SingleResult {
		body = w.utility("Single", body)
	} else if m.lifted != "" {
		body += ".Apply(result => result." + m.lifted + ")"
		mentioned = m.of.Reply.Properties
	}
	w.Begin(m.Key)
	w.longComment(m.of.Docs)
	w.MentionRequired(m.of.Params())
	w.MentionAll(mentioned)
	w.method(m.Decl, body, mentioned)
	w.End()
}

func (w writer) optionsMethod(r *resource) {
	w.Blank()
	w.signature("private ", r.withOptions)
	w.Open("{")
	w.open("var fromSchema = new ", w.spell(r.optionsType))
	w.Line("Version = ", w.access(w.utilities, "Version"), ",")
	if address := w.pkg.PluginDownloadURL; address != "" {
		w.Line("PluginDownloadURL = ", quote(address), ",")
	}
	for _, option := range classes.Options(r.of) {
		w.MentionListed(r.of, option)
		switch option.Kind {
		case model.Aliases:
			newAlias := "new " + w.spell(aliasType) + " { Type = "
			w.Line("Aliases = { ", printer.QuoteEach(newAlias, option.Values, " }"), " },")
		case model.SecretOutputs:
			w.Line("AdditionalSecretOutputs = { ", printer.QuoteAll(option.Values), " },")
		case model.ReplaceOnChanges:
			w.Line("ReplaceOnChanges = { ", printer.QuoteAll(option.Values), " },")
		}
	}
	w.Close("};")
	w.Line("var merged = ", w.access(r.optionsType, "Merge"), "(fromSchema, options);")
	w.Line("merged.Id = id ?? merged.Id;")
	w.Line("return merged;")
	w.Close("}")
}
