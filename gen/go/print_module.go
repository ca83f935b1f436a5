package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *initFile) Print(p *printer.Printer) {
	w := f.beginFile(p)
	defer w.End()
	if len(f.resources) == 0 {
		return
	}
	w.Open("func init() {")
	for _, name := range f.resources {
		r := name.Of.(*model.Resource)
		value := "&" + name.Public + "{}"
		w.Begin(api.KeyOf(r, api.Resource))
		if r.IsProvider {
			w.printCallWithFunc("internal.RegisterProvider(", "", "pulumi.ProviderResource", value)
		} else {
			w.printCallWithFunc("internal.RegisterResource("+printer.Quote(r.Token)+", ", "", "pulumi.Resource", value)
		}
		w.End()
	}
	w.Close("}")
}

// Print implements [plan.Source].
func (f *facade) Print(p *printer.Printer) {
	w := f.beginFile(p)
	for i, d := range f.forwards {
		startsGroup := i == 0 || d.Kind != f.forwards[i-1].Kind
		if startsGroup || d.Kind == api.FunctionDecl || d.docs != (model.Docs{}) {
			w.Blank()
		}
		w.printForward(d)
	}
	if f.resource != nil {
		w.printConstructor(f.resource)
		w.printLookups(f.resource)
	}
	w.End()
}

func (w writer) printForward(f forward) {
	w.Begin(f.Key)
	w.printDoc(f.docs)
	switch f.Kind {
	case api.TypeDecl:
		w.Line("type ", f.Name, " = ", f.pieceName, ".", f.Name)
	case api.ValueDecl:
		w.Line("const ", f.Name, " = ", f.pieceName, ".", f.Name)
	default:
		arguments := make([]string, len(f.Params))
		for i, param := range f.Params {
			arguments[i] = asArgument(param.Name, param.Type)
		}
		w.openFunc(f.Decl)
		w.MentionParams(f.Params)
		w.Line("return ", f.pieceName, ".", f.Name, "(", strings.Join(arguments, ", "), ")")
		w.Close("}")
	}
	w.End()
}

// asArgument spells a parameter as the argument of another call, which spreads a variadic parameter.
func asArgument(name string, t *api.Type) string {
	if t.Form == api.Variadic {
		return name + "..."
	}
	return name
}
