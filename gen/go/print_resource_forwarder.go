package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// inlineDirective asks gopls and go fix to replace each use of a declaration with what it stands for.
const inlineDirective = "//go:fix inline"

// Print implements [plan.Source].
func (f *forwarderFile) Print(p *printer.Printer) {
	w := f.beginFile(p)
	for _, d := range f.forwards {
		w.beginForwarder(d.Decl, d.docs)
		w.printForwardedDecl(d)
		w.End()
	}
	w.End()
}

// beginForwarder starts a declaration that is deprecated, and that tools can replace. The caller finishes it.
func (w writer) beginForwarder(d *api.Decl, docs model.Docs) {
	w.beginDecl(d)
	w.printDoc(docs)
	w.Line("//")
	w.Line(inlineDirective)
}

func (w writer) printFormerConversion(c formerConversion) {
	w.beginForwarder(c.Decl, plan.MovedTo(c.target.Name))
	w.openMethod("v ", c.receiver, c.Decl)
	w.endFunc("return v.", c.target.Name, "(", spellArguments(c.Params), ")")
}
