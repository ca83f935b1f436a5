package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var (
	constructorDocs = model.Docs{Description: "Declares the resource. `resource_name` identifies it in the stack."}
	getDocs         = model.Docs{Description: "Reads an existing resource by its ID, without managing it."}
	existsDocs      = model.Docs{
		Description: "Asks the provider whether a resource with this ID exists. See `get` for the rest.",
	}
)

// Print implements [plan.Source].
func (f *resourceFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.section()
	w.class(f.args)
	if f.lookup != nil && f.lookup.state.Private {
		w.section()
		w.stateClass(f.lookup.state)
	}
	w.section()
	w.Begin(f.class.Key)
	w.typeToken(f.resource.Token)
	w.openClass(f.class)
	w.docstring(f.resource.Docs)
	w.overloads(f)
	w.Begin(f.byKeyword.Key)
	w.constructor(f)
	w.internalInit(f)
	w.End()
	if f.lookup != nil {
		w.lookups(f)
	}
	for _, output := range f.outputs {
		w.getter(output, f.words.property, false)
	}
	for _, m := range f.methods {
		w.method(m)
	}
	w.Dedent()
	w.End()
}

func (w writer) stateClass(state *api.Decl) {
	w.Begin(state.Key)
	w.Line("@pulumi.input_type")
	w.openClass(state)
	w.Line("__init__ = _utilities.init_state")
	w.Blank()
	for _, field := range state.Members {
		wireName := printer.Quote(field.Property().Name)
		w.LineOf(field.Key, field.Name, ": ", w.evaluatedType(field.Type), " = pulumi.property(", wireName, ")")
	}
	w.Dedent()
	w.End()
}

// openDecorated starts a method that has a decorator. [writer.closeDef] ends it.
func (w writer) openDecorated(decorator string, method *api.Decl, receiver string) {
	w.Blank()
	w.LineOf(method.Key, "@", decorator)
	w.openDef(method, receiver, "")
}

func (w writer) overloads(f *resourceFile) {
	for _, overload := range []*api.Decl{f.byKeyword, f.byArgs} {
		w.openDecorated(f.words.overload, overload, "__self__")
		w.functionDocstring(constructorDocs, overload)
		w.closeDef()
	}
}

// constructor prints the implementation of both overloads, which turns an Args object into keyword arguments.
func (w writer) constructor(f *resourceFile) {
	variadic := "*args: " + f.words.any + ", **kwargs: " + f.words.any
	w.Blank()
	w.Open("def __init__(__self__, resource_name: ", f.words.str, ", ", variadic, ") -> None:")
	spread := "args, kwargs = _utilities.spread_args(" + f.args.Local + ", args, kwargs"
	if len(f.renamed) == 0 {
		w.Line(spread, ")")
	} else {
		w.Open(spread, ", renamed={")
		for _, entry := range f.renamed {
			key := f.byKeyword.KeyFor(entry.property)
			w.LineOf(key, printer.Quote(entry.key), ": ", printer.Quote(entry.param), ",")
		}
		w.Close("})")
	}
	w.Line("__self__._internal_init(resource_name, *args, **kwargs)")
	w.Dedent()
}

// internalInit prints the method that registers the resource.
func (w writer) internalInit(f *resourceFile) {
	w.Blank()
	w.Open("def _internal_init(")
	w.Line("__self__,")
	w.Line("resource_name: ", f.words.str, ",")
	for _, param := range f.byKeyword.Params[1:] {
		w.LineOf(f.byKeyword.KeyFor(param.Of), param.Name, ": ", f.words.any, " = None,")
	}
	w.Close(") -> None:")
	w.Indent()
	w.refuseGaps(f.byKeyword)
	if f.warnsOfDeprecation {
		w.warnDeprecated(f.class.Local, f.resource.Deprecation)
	}
	fromSchema := f.resource.Options()
	w.MentionListed(f.resource, fromSchema...)
	w.Line("opts = _utilities.resource_options(opts", schemaOptions(fromSchema), ")")
	if f.resource.IsComponent {
		w.Open("if _utilities.is_new(opts, __props__, can_look_up=False):")
	} else {
		w.Open("if _utilities.is_new(opts, __props__):")
	}
	w.passValues(f.byKeyword, "_utilities.require(opts, ", f.required)
	w.assignProps(f.byKeyword, f.args.Decl, f.props, f.rulesKey)
	w.Dedent()
	w.superCall(f)
	w.uncoverMethods(f.hidingMethods)
	w.Dedent()
}

// assignProps puts some values into an input class, which tells the runtime their types and their names on the wire.
func (w writer) assignProps(function, inputClass *api.Decl, props []dictEntry, rulesKey string) {
	apply := applyRules(rulesKey, ", typed=True")
	w.dict(function, "__props__ = _utilities.props("+inputClass.InSource()+", "+apply.Before, props, apply.After+")")
}

func (w writer) superCall(f *resourceFile) {
	base := "super()"
	if f.words.super != "" {
		base = f.words.super + "(" + f.class.Local + ", __self__)"
	}
	tail := packageRef(f.resource.Package)
	if f.resource.IsComponent {
		tail = ", remote=True" + tail
	}
	w.Line(base, ".__init__(", printer.Quote(f.resource.TypeName()), ", resource_name, __props__, opts", tail, ")")
}

func (w writer) uncoverMethods(hiding []dictEntry) {
	var methods []string
	for _, entry := range hiding {
		methods = append(methods, entry.key)
		w.Mention(entry.property)
	}
	if len(methods) > 0 {
		w.Line("_utilities.uncover(__self__, ", printer.QuoteAll(methods), ")")
	}
}

var optionNames = map[model.OptionKind]string{
	model.Aliases:          "aliases",
	model.SecretOutputs:    "additional_secret_outputs",
	model.ReplaceOnChanges: "replace_on_changes",
}

// schemaOptions spells the options that the schema adds to the caller's, as further keyword arguments.
func schemaOptions(fromSchema []model.Option) string {
	var arguments strings.Builder
	for _, option := range fromSchema {
		values := printer.QuoteAll(option.Values)
		if option.Kind == model.Aliases {
			values = printer.QuoteEach("pulumi.Alias(type_=", option.Values, ")")
		}
		arguments.WriteString(", " + optionNames[option.Kind] + "=[" + values + "]")
	}
	return arguments.String()
}

func (w writer) lookups(f *resourceFile) {
	l := f.lookup
	w.openDecorated(f.words.staticmethod, l.get, "")
	w.functionDocstring(getDocs, l.get)
	w.refuseGaps(l.get)
	w.assignProps(l.get, l.state, l.props, l.rulesKey)
	w.Line("opts = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id))")
	w.Line("return ", f.class.Local, "(resource_name, opts=opts, __props__=__props__)")
	w.closeDef()
	if l.exists != nil {
		w.openDecorated(f.words.staticmethod, l.exists.Decl, "")
		w.docstring(existsDocs)
		w.refuseGaps(l.exists.Decl)
		before := "return pulumi.runtime.exists_resource(None, " + printer.Quote(f.resource.Token) + ", id"
		w.request(l.exists, before, ", _utilities.resource_options(opts)"+packageRef(f.resource.Package)+")")
		w.closeDef()
	}
}
