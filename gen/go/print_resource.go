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
	w.options(r.options)
	method := "Resource"
	if r.of.IsComponent {
		method = "RemoteComponentResource"
	}
	arguments := "(" + token + ", name, " + r.sentArgs
	if r.parameterized {
		w.packageRef("internal.PkgGetPackageRef(ctx)")
		w.request(r, "ctx.RegisterPackage"+method+arguments+", &resource, ref, opts...)")
	} else {
		w.request(r, "ctx.Register"+method+arguments+", &resource, opts...)")
	}
}

// options prints what the plugin and the schema add to a caller's options.
func (w writer) options(added []string) {
	w.Line("opts = internal.PkgResourceDefaultOpts(opts)")
	for _, option := range added {
		w.Line("opts = append(opts, ", option, ")")
	}
}

func (w writer) packageRef(call string) {
	w.Line("ref, err := ", call)
	w.guard("err != nil", "return nil, err")
}

// request ends a function with a call that fills in a resource.
func (w writer) request(r *resource, call string) {
	w.Line("var resource ", r.outputs.Name)
	w.guard("err := "+call+"; err != nil", "return nil, err")
	w.end("return &resource, nil")
}

func (w writer) lookups(r *resource, token string) {
	w.Blank()
	w.Line("// ", r.get.Name, " reads an existing ", r.outputs.Name, " by its ID. The state may be nil.")
	w.openFunction(r.get)
	w.options(r.options)
	w.packageRef("internal.ReadPackageRef(ctx, opts)")
	w.request(r, "ctx.ReadPackageResource("+token+", name, id, "+r.sentState+", &resource, ref, opts...)")
	if r.exists == nil {
		return
	}
	w.Blank()
	w.Line("// ", r.exists.Name, " reports whether there is a ", r.outputs.Name, " with the ID. The state may be nil.")
	w.openFunction(r.exists)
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
