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
	w.printForwardedDecl(f)
	w.End()
}

func (w writer) printForwardedDecl(f forward) {
	switch f.Kind {
	case api.TypeDecl:
		w.Line("type ", f.Name, " = ", f.target)
	case api.ValueDecl:
		w.Line("const ", f.Name, " = ", f.target)
	default:
		w.openFunc(f.Decl)
		w.MentionParams(f.Params)
		w.Line("return ", f.target, "(", spellArguments(f.Params), ")")
		w.Close("}")
	}
}

// spellArguments spells a function's parameters as the arguments of another call.
func spellArguments(params []api.Param) string {
	arguments := make([]string, len(params))
	for i, param := range params {
		arguments[i] = asArgument(param.Name, param.Type)
	}
	return strings.Join(arguments, ", ")
}

// asArgument spells a parameter as the argument of another call, which spreads a variadic parameter.
func asArgument(name string, t *api.Type) string {
	if t.Form == api.Variadic {
		return name + "..."
	}
	return name
}
