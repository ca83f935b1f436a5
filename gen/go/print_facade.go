package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) facade(f *facade) {
	for i, one := range f.forwards {
		if i == 0 || one.Kind != f.forwards[i-1].Kind || one.Kind == api.FunctionDecl || one.docs != (model.Docs{}) {
			w.Blank()
		}
		w.doc(one.docs)
		w.forward(one)
	}
	if r := f.resource; r != nil {
		w.constructor(r, printer.Quote(r.of.Token))
		if r.state != nil {
			w.lookups(r, printer.Quote(r.of.Token))
		}
	}
}

func (w writer) forward(f forward) {
	switch f.Kind {
	case api.TypeDecl:
		w.Line("type ", f.Name, " = ", f.piece, ".", f.Name)
	case api.ValueDecl:
		w.Line("const ", f.Name, " = ", f.piece, ".", f.Name)
	default:
		arguments := make([]string, len(f.Params))
		for i, param := range f.Params {
			arguments[i] = param.Name
			if param.Type.Form == api.Variadic {
				arguments[i] += "..."
			}
		}
		w.openFunction(f.Decl)
		w.end("return ", f.piece, ".", f.Name, "(", strings.Join(arguments, ", "), ")")
	}
}
