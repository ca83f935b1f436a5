package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) resource(r *resource) {
	token := printer.Quote(r.of.Token)
	w.record(r.outputs)
	if !r.isInPiece {
		w.constructor(r, token)
	}
	w.record(r.args)
	w.record(r.argsWire)
	if r.state != nil && !r.isInPiece {
		w.lookups(r, token)
	}
	w.record(r.state)
	w.record(r.stateWire)
	forms := slices.Clone(r.forms)
	for _, m := range r.methods {
		w.method(r, m)
		if m.result != nil {
			forms = append(forms, m.result.forms...)
		}
	}
	w.forms(r.forms)
	w.registrations(forms)
}

// constructor calls the context itself: the runtime finds a program's line by counting frames.
func (w writer) constructor(r *resource, token string) {
	w.Blank()
	w.docOr(model.Docs{Deprecation: r.of.Deprecation}, r.constructor.Name, "declares a new "+r.outputs.Name+".")
	w.openFunction(r.constructor)
	if r.needsArgs {
		w.guard("args == nil", `return nil, errors.New("missing one or more required arguments")`)
	}
	for _, f := range r.args.fields {
		if f.Checked {
			w.guard("args."+f.Name+" == nil", `return nil, errors.New("invalid value for required argument '`, f.Name, `'")`)
		}
	}
	if len(r.assignments) > 0 || !r.needsArgs {
		w.Line("args = internal.Copy(args)")
	}
	w.assignments(r.assignments)
	w.options(r.options)
	if r.of.IsComponent {
		w.request(r, "Register", "RemoteComponentResource("+token+", name, "+r.sentArgs)
	} else {
		w.request(r, "Register", "Resource("+token+", name, "+r.sentArgs)
	}
}

func (w writer) options(values []string) {
	for _, value := range values {
		w.Line("opts = ", value)
	}
}

// request ends a function by filling in a resource. A parameterized package calls RegisterPackageResource
// in place of RegisterResource, so the name of the method comes in two parts.
func (w writer) request(r *resource, verb, rest string) {
	ref := ""
	if r.parameterized {
		verb, ref = verb+"Package", "ref, "
		w.Line("ref, err := internal.PkgGetPackageRef(ctx)")
		w.guard("err != nil", "return nil, err")
	}
	w.Line("var resource ", r.outputs.Name)
	w.guard("err := ctx."+verb+rest+", &resource, "+ref+"opts...); err != nil", "return nil, err")
	w.end("return &resource, nil")
}

func (w writer) lookups(r *resource, token string) {
	w.Blank()
	w.Line("// ", r.get.Name, " reads an existing ", r.outputs.Name, " by its ID. The state may be nil.")
	w.openFunction(r.get)
	w.options(r.getOptions)
	w.request(r, "Read", "Resource("+token+", name, id, "+r.sentState)
	w.Blank()
	w.Line("// ", r.exists.Name, " reports whether there is a ", r.outputs.Name, " with the ID. The state may be nil.")
	w.openFunction(r.exists)
	w.options(r.existsOptions)
	w.end("return internal.Exists(ctx, ", token, ", id, ", r.sentState, ", opts)")
}

func (w writer) method(r *resource, m *method) {
	request := "(ctx, " + printer.Quote(m.of.Token) + ", " + m.sent + ", "
	w.Blank()
	w.doc(m.of.Docs)
	w.openMethod("r ", pointerTo(local(r.outputs.Decl)), m.Decl)
	switch {
	case m.result == nil:
		w.Line("_, err := internal.Call", request, "pulumi.AnyOutput{}, r)")
		w.end("return err")
	case m.of.ReturnsPlain:
		w.end("return internal.CallForValue[", w.spell(m.gives), "]", request, m.result.forms[0].output.Name, `{}, r, "`, m.plainField, `")`)
	case m.lifted != "":
		w.Line("out, err := internal.Call", request, m.result.forms[0].output.Name, "{}, r)")
		zero := w.spell(m.gives) + "{}"
		if m.gives.Form == api.Pointer {
			zero = "nil"
		}
		w.guard("err != nil", "return ", zero, ", err")
		w.end("return out.", m.lifted, "(), nil")
	default:
		w.end("return internal.Call", request, w.spell(m.gives), "{}, r)")
	}
	w.record(m.args)
	w.record(m.argsWire)
	w.object(m.result)
}
