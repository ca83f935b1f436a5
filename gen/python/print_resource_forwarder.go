package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *forwarderFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.Blank()
	w.Open("if ", f.typeChecking, ":")
	w.Line("from typing_extensions import deprecated as ", f.words.deprecated)
	w.formerClass(f, f.args, nil)
	w.formerClass(f, f.class, f.get)
	w.Dedent()
	w.Blank()

	w.Open("else:")
	w.Line("from warnings import warn as ", f.words.warn)
	w.Blank()
	warning := printer.Quote(f.class.Local + " is deprecated: " + f.class.message)
	w.LineOf(f.class.Key, f.words.warn, "(", warning, ", ", f.words.warning, ", stacklevel=2)")
	for _, a := range []alias{f.args, f.class} {
		w.LineOf(a.Key, a.Local, " = ", w.types.Spell(a.Type.Elem()))
	}
	w.Dedent()
}

// formerClass prints a class for type checkers. The method get may be nil.
func (w writer) formerClass(f *forwarderFile, class alias, get *api.Decl) {
	w.Begin(class.Key)
	w.Blank()
	w.Line("@", f.words.deprecated, "(", printer.Quote(class.message), ")")
	w.openClass(class.Decl)
	w.docstring(model.Docs{Deprecation: class.message})
	if get != nil {
		w.openDecorated(f.words.staticmethod, get, "")
		w.functionDocstring(getDocs, get)
		w.closeDef()
	}
	w.Dedent()
	w.End()
}
