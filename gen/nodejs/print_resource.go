package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *resourceFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.Begin(f.class.Key)
	w.comment(f.resource.Docs)
	export := w.exportAs(f.class.InSource())
	w.Open(export.Before, "class ", f.class.InSource(), " extends ", spell(f.class.Type), " {")
	w.classMembers(f)
	w.Close("}", export.After)
	w.interfaces(f.args, f.state)
	w.methodInterfaces(f)
	w.exportUnderPublicName(f.class)
	w.End()
}

func (w writer) classMembers(f *resourceFile) {
	if w.hasCode() {
		w.Line("/** @internal */")
		token := printer.Quote(f.resource.TypeName())
		w.Line(w.typeOnly("public "), "static ", w.typeOnly("readonly "), "__pulumiType = ", token, ";")
	}
	w.isInstance(f)
	if f.get != nil {
		w.lookups(f)
	}
	w.Blank()
	switch w.form {
	case sourceForm:
		w.fields("declare public ", f.outputs)
	case declarationForm:
		w.fields("public ", f.outputs)
	case scriptForm:
		// The runtime sets the outputs.
	}
	w.constructor(f)
	for _, m := range f.methods {
		w.method(m)
	}
}

// exportUnderPublicName exports a class that has another name inside its file.
func (w writer) exportUnderPublicName(class *api.Decl) {
	if class.Local == "" {
		return
	}
	w.Blank()
	if w.form == scriptForm {
		w.Line("exports.", class.Name, " = exports.", class.Local, ";")
	} else {
		w.Line("export { ", printer.Rename(class.Local, class.Name), " };")
	}
}

// static prints a static method whose body returns one expression, after the lines of its comment.
func (w writer) static(decl *api.Decl, result string, comment ...string) {
	w.Begin(decl.Key)
	w.Blank()
	for _, line := range comment {
		w.Line(line)
	}
	w.callable(printer.Around{Before: w.typeOnly("public ")}, decl, func() { w.Line("return ", result, ";") })
	w.End()
}

func (w writer) isInstance(f *resourceFile) {
	comment := []string{"/** Works like `instanceof`, and also for a value from another copy of this package. */"}
	if w.form == sourceForm {
		comment = append(comment,
			"// @ts-ignore: noImplicitOverride asks for a keyword that the TypeScript inside @pulumi/pulumi lacks.")
	}
	w.static(f.isInstance, "value?.__pulumiType === "+printer.Quote(f.resource.Token), comment...)
}

func (w writer) lookups(f *resourceFile) {
	class := f.class.InSource()
	state := "undefined"
	props := "{}"
	if f.state != nil {
		state = "state"
		props = applyRules(f.lookupRules).Wrap("{ ...state }")
	}
	w.static(f.get, "new "+class+"(name, "+state+w.typeOnly(" as any")+", { ...opts, id })",
		"/** Reads an existing resource by its ID, without managing it. `name` identifies it in the stack. */")
	if f.exists != nil {
		options := "utilities.options(opts)" + packageRef(f.resource.Package)
		w.static(f.exists, "pulumi.runtime.existsResource("+class+".__pulumiType, id, "+props+", "+options+")",
			"/** Asks the provider whether a resource with this ID exists. */")
	}
}

func (w writer) constructor(f *resourceFile) {
	w.Begin(f.constructor.Key)
	w.Blank()
	w.Line("/** Declares the resource. `name` identifies it in the stack. */")
	w.MentionRequired(f.resource.Inputs)
	w.callable(printer.Around{}, f.constructor, func() { w.constructorBody(f) })
	w.End()
}

func (w writer) constructorBody(f *resourceFile) {
	if f.warnsOfDeprecation {
		w.warnDeprecated(f.class.InSource(), f.resource.Deprecation)
	}
	if len(f.resource.Inputs) == 0 && len(f.resource.StateInputs()) == 0 {
		w.ignoreArgs()
	}
	w.declareProps(f)
	w.fillProps(f)
	w.superCall(f)
	for _, m := range f.moves {
		names := printer.Quote(m.property.Name)
		if m.newName != "" {
			names += ", " + printer.Quote(m.newName)
		}
		w.LineOf(f.constructor.KeyFor(m.property), "utilities.moveProperty(this, ", names, ");")
	}
}

// declareProps lists the outputs, because the runtime resolves only the properties that it is told of.
func (w writer) declareProps(f *resourceFile) {
	annotation := w.typeOnly(": pulumi.Inputs")
	if len(f.resource.Outputs) == 0 {
		w.Line("const props", annotation, " = {};")
		return
	}
	w.Open("const props", annotation, " = {")
	for _, output := range f.resource.Outputs {
		w.LineOf(f.constructor.KeyFor(output), propertyKey(output.Name), ": undefined,")
	}
	w.Close("};")
}

// fillProps copies the inputs of a new resource, or the state of an existing resource if the options have an ID.
func (w writer) fillProps(f *resourceFile) {
	switch {
	case f.resource.IsProvider:
		w.copyInputs(f)
	case len(f.resource.StateInputs()) > 0:
		w.Open("if (opts?.id) {")
		w.Line("const state = args", w.typeOnly(" as unknown as "+f.state.Name+" | undefined"), ";")
		w.copyProps(f, "state", f.resource.StateInputs(), f.lookupRules)
		w.Close("} else {")
		w.Indent()
		w.copyInputs(f)
		w.Close("}")
	case len(f.resource.Inputs) > 0:
		w.Open("if (!opts?.id) {")
		w.copyInputs(f)
		w.Close("}")
	}
}

func (w writer) copyInputs(f *resourceFile) {
	var required []string
	for _, input := range f.resource.Inputs {
		if input.Required {
			required = append(required, input.Name)
			w.Mention(input)
		}
	}
	if len(required) > 0 {
		w.Line("utilities.requireInputs(args, opts, [", printer.QuoteAll(required), "]);")
	}
	w.copyProps(f, "args", f.resource.Inputs, f.createRules)
}

func (w writer) copyProps(f *resourceFile, from string, properties []*model.Property, rulesKey string) {
	for _, property := range properties {
		value := propertyOf(from, true, property.Name)
		w.LineOf(f.constructor.KeyFor(property), "props[", printer.Quote(property.Name), "] = ", value, ";")
	}
	if rulesKey != "" {
		w.Line(applyRules(rulesKey).Wrap("props"), ";")
	}
}

func (w writer) superCall(f *resourceFile) {
	tail := packageRef(f.resource.Package)
	if f.resource.IsComponent {
		tail = ", /* remote */ true" + tail
	} else if tail != "" {
		tail = ", /* dependency */ false" + tail
	}
	fromSchema := f.resource.Options()
	w.MentionListed(f.resource, fromSchema...)
	options := "utilities.options(opts" + schemaOptions(fromSchema) + ")"
	w.Line("super(", f.class.InSource(), ".__pulumiType, name, props, ", options, tail, ");")
}

var optionNames = map[model.OptionKind]string{
	model.Aliases:          "aliases",
	model.SecretOutputs:    "additionalSecretOutputs",
	model.ReplaceOnChanges: "replaceOnChanges",
}

// schemaOptions spells the options that the schema adds to the caller's as a further argument, or returns "".
func schemaOptions(fromSchema []model.Option) string {
	var options []string
	for _, option := range fromSchema {
		values := printer.QuoteAll(option.Values)
		if option.Kind == model.Aliases {
			values = printer.QuoteEach("{ type: ", option.Values, " }")
		}
		options = append(options, optionNames[option.Kind]+": ["+values+"]")
	}
	if len(options) == 0 {
		return ""
	}
	return ", { " + strings.Join(options, ", ") + " }"
}

func (w writer) methodInterfaces(f *resourceFile) {
	hasInterface := func(m *method) bool { return m.args != nil || m.result != nil }
	if !w.hasTypes() || !slices.ContainsFunc(f.methods, hasInterface) {
		return
	}
	w.Blank()
	w.Open("export namespace ", f.class.InSource(), " {")
	for _, m := range f.methods {
		w.interfaces(m.args, m.result)
	}
	w.Close("}")
}
