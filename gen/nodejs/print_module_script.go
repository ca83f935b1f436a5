package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// printScript prints an index as JavaScript. It loads the overlays last, so that they find the rest of the module in
// place, and so that a generated name wins over an overlay's, as it does in TypeScript.
func (f *indexFile) printScript(w writer) {
	for _, exports := range f.exports {
		w.Blank()
		w.lazyExports(exports.specifier, "exports", exports.values)
	}
	w.Blank()
	w.getters("./vars", f.variables)
	w.getters(f.enumsFrom, f.enums)
	w.children(f.children)
	w.Blank()
	w.registerClasses(f.exports)
	w.Blank()
	for _, exports := range f.exports {
		if exports.isEager {
			w.Begin(api.KeyOf(exports.of, roleIndex))
			w.exportStar(exports.specifier)
			w.End()
		}
	}
	for _, stem := range f.overlays {
		w.exportStar("./" + stem)
	}
}

// exportStar is what "export *" compiles to.
func (w writer) exportStar(specifier string) {
	w.Line("utilities.__exportStar(require(", printer.Quote(specifier), "), exports);")
}

// getters passes on exports of another file, which is loaded when one of them is first read.
func (w writer) getters(specifier string, names []exportedName) {
	for _, name := range names {
		w.getter("exports", name.public, "require("+printer.Quote(specifier)+")."+name.local)
	}
}
