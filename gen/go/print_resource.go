package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (r *resourceFile) Print(p *printer.Printer) {
	w := r.beginFile(p)
	w.printStruct(r.outputs)
	if !r.isInPiece {
		w.printConstructor(r)
	}
	w.printStruct(r.args)
	w.printStruct(r.argsWire)
	if !r.isInPiece {
		w.printLookups(r)
	}
	w.printStruct(r.state)
	w.printStruct(r.stateWire)
	forms := slices.Clone(r.forms)
	for _, m := range r.methods {
		w.printMethod(r, m)
		w.printStruct(m.args)
		w.printStruct(m.argsWire)
		if m.result != nil {
			w.printObject(m.result)
			forms = append(forms, m.result.forms...)
		}
	}
	w.printForms(r.forms)
	for _, c := range r.formerConversions {
		w.printFormerConversion(c)
	}
	w.printTypeRegistrations(forms)
	w.End()
}

// printConstructor prints a constructor that registers the resource without going through a helper,
// because Pulumi's runtime finds the calling line of a program by counting stack frames.
func (w writer) printConstructor(r *resourceFile) {
	w.beginDecl(r.constructor)
	docs := model.Docs{Deprecation: r.outputs.docs.Deprecation}
	w.printDocOr(docs, r.constructor.Name, "declares a new "+r.outputs.Name+".")
	w.openFunc(r.constructor)
	if model.AnyRequired(r.of.Inputs) {
		w.printArgumentChecks(r)
	}
	w.printOptions(r)
	inputs := "internal.Copy(args)"
	if r.args.needsRules {
		inputs = applyRules("Inputs", r.args, "args")
	}
	call := "Resource(" + printer.Quote(r.of.Token) + ", name, " + inputs
	if r.of.IsComponent {
		call = "RemoteComponent" + call
	}
	if r.of.Package.Parameterization != nil {
		w.printPackageRef("internal.PkgGetPackageRef(ctx)")
		w.endWithResource(r, "ctx.RegisterPackage"+call+", &resource, ref, opts...)")
	} else {
		w.endWithResource(r, "ctx.Register"+call+", &resource, opts...)")
	}
}

func (w writer) printArgumentChecks(r *resourceFile) {
	w.MentionRequired(r.of.Inputs)
	w.Open("if args == nil {")
	w.MentionRequired(r.of.Inputs)
	w.Line(`return nil, errors.New("missing one or more required arguments")`)
	w.MentionRequired(r.of.Inputs)
	w.Close("}")
	for _, f := range r.args.fields {
		if f.Checked {
			w.Begin(r.constructor.KeyFor(f.of))
			w.Open("if args.", f.Name, " == nil {")
			w.Line(`return nil, errors.New("invalid value for required argument '`, f.Name, `'")`)
			w.Close("}")
			w.End()
		}
	}
}

var optionFunctions = map[model.OptionKind]string{
	model.Aliases:          "internal.TypeAliases",
	model.SecretOutputs:    "pulumi.AdditionalSecretOutputs",
	model.ReplaceOnChanges: "pulumi.ReplaceOnChanges",
}

// printOptions prints the statements that add the plugin's and the schema's options to the caller's options.
func (w writer) printOptions(r *resourceFile) {
	w.Line("opts = internal.PkgResourceDefaultOpts(opts)")
	for _, option := range r.of.Options() {
		w.MentionListed(r.of, option)
		w.Line("opts = append(opts, ", optionFunctions[option.Kind], "(", stringSlice(option.Values), "))")
	}
}

func (w writer) printPackageRef(call string) {
	w.Line("ref, err := ", call)
	w.printIf("err != nil", "return nil, err")
}

// endWithResource ends a function with a call that fills in a resource.
func (w writer) endWithResource(r *resourceFile, call string) {
	w.Line("var resource ", r.outputs.Name)
	w.printIf("err := "+call+"; err != nil", "return nil, err")
	w.endFunc("return &resource, nil")
}

func (w writer) printLookups(r *resourceFile) {
	if r.get == nil {
		return
	}
	token := printer.Quote(r.of.Token)
	state := "state"
	if r.state.needsRules {
		state = applyRules("Inputs", r.state, "state")
	}
	w.beginDecl(r.get)
	w.Line("// ", r.get.Name, " reads an existing ", r.outputs.Name, " by its ID. The state may be nil.")
	w.openFunc(r.get)
	w.printOptions(r)
	w.printPackageRef("internal.ReadPackageRef(ctx, opts)")
	w.endWithResource(r, "ctx.ReadPackageResource("+token+", name, id, "+state+", &resource, ref, opts...)")
	if r.exists == nil {
		return
	}
	w.beginDecl(r.exists)
	w.Line("// ", r.exists.Name, " reports whether there is a ", r.outputs.Name, " with the ID. The state may be nil.")
	w.openFunc(r.exists)
	w.endFunc("return internal.Exists(ctx, ", token, ", id, ", state, ", opts)")
}

func (w writer) printMethod(r *resourceFile, m *method) {
	request := "(ctx, " + printer.Quote(m.of.Token) + ", " + sentArguments(m.args) + ", "
	w.beginDecl(m.Decl)
	w.printDoc(m.of.Docs)
	if m.resultField != nil {
		w.Mention(m.resultField.of)
	}
	w.openMethod("r ", pointerTo(typeOf(r.outputs.Decl)), m.Decl)
	if m.result == nil {
		w.Line("_, err := internal.Call", request, "pulumi.AnyOutput{}, r)")
		w.endFunc("return err")
		return
	}
	request += m.result.forms[0].output.Name + "{}, r"
	valueType := w.spell(m.valueType)
	switch {
	case m.resultField == nil && m.of.ReturnsPlain:
		w.endFunc("return internal.CallForValue[", valueType, "]", request, `, "")`)
	case m.resultField == nil:
		w.endFunc("return internal.Call", request, ")")
	case m.of.ReturnsPlain:
		w.endFunc("return internal.CallForValue[", valueType, "]", request, `, "`, m.resultField.Name, `")`)
	default:
		zero := valueType + "{}"
		if m.valueType.Form == api.Pointer {
			zero = "nil"
		}
		w.Line("out, err := internal.Call", request, ")")
		w.printIf("err != nil", "return ", zero, ", err")
		w.Mention(m.resultField.of)
		w.endFunc("return out.", m.resultField.Name, "(), nil")
	}
}
