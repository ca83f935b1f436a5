package nodejs

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *indexFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	if w.form == scriptForm {
		f.printScript(w)
		return
	}
	exportsObject := f.exportsObject()
	for _, exports := range f.exports {
		w.Begin(api.KeyOf(exports.of, roleIndex))
		w.Blank()
		w.fileExports(exports, exportsObject)
		w.End()
	}
	w.Blank()
	for _, stem := range f.overlays {
		w.Line("export * from ", printer.Quote("./"+stem), ";")
	}
	w.reexport("./vars", f.variables...)
	w.reexport(f.enumsFrom, f.enums...)
	w.children(f.children)
	if w.hasCode() {
		w.Blank()
		w.registerClasses(f.exports)
	}
}

// fileExports declares each lazy value without an initializer.
// With an initializer, esbuild would export the value in a way that no getter can replace.
func (w writer) fileExports(exports fileExports, exportsObject string) {
	from := printer.Quote(exports.specifier)
	if exports.isEager {
		class := exports.values[0]
		w.reexport(exports.specifier, exportedName{key: api.KeyOf(exports.of, roleIndex), local: class, public: class})
		w.Line("export * from ", from, ";")
		return
	}
	if len(exports.interfaces) > 0 {
		w.Line("export type { ", strings.Join(exports.interfaces, ", "), " } from ", from, ";")
	}
	_, isClass := exports.of.(*model.Resource)
	for _, name := range exports.values {
		if isClass {
			w.comment(exports.docs)
			w.Line("export type ", name, " = import(", from, ").", name, ";")
		}
		w.comment(exports.docs)
		w.Line("export declare const ", name, ": typeof import(", from, ").", name, ";")
	}
	if w.hasCode() {
		w.lazyExports(exports.specifier, exportsObject, exports.values)
	}
}

// lazyExports exports values of another file, which is loaded when one of them is first read.
func (w writer) lazyExports(specifier, exportsObject string, names []string) {
	w.placeholders(names...)
	load := "() => require(" + printer.Quote(specifier) + ")"
	w.Line("utilities.lazyLoad(", exportsObject, ", [", printer.QuoteAll(names), "], ", load, ");")
}

// getter exports a value that is worked out each time that it is read.
func (w writer) getter(exportsObject, name, value string) {
	w.placeholders(name)
	w.Line("utilities.defineGetter(", exportsObject, ", ", printer.Quote(name), ", () => ", value, ");")
}

// reexport lists each name, because under tsx an ES module does not see the names behind "export *".
func (w writer) reexport(specifier string, names ...exportedName) {
	if len(names) == 0 {
		return
	}
	w.Open("export {")
	for _, name := range names {
		w.LineOf(name.key, printer.Rename(name.local, name.public), ",")
	}
	w.Close("} from ", printer.Quote(specifier), ";")
}

func (w writer) children(children []child) {
	w.Blank()
	for _, c := range children {
		from := printer.Quote("./" + c.stem)
		if w.form == scriptForm {
			w.LineOf(c.key, "exports.", c.name, " = require(", from, ");")
		} else {
			w.LineOf(c.key, "export * as ", c.name, " from ", from, ";")
		}
	}
}

// registerClasses tells the runtime how to load the class of each resource that the engine may refer to by its URN.
func (w writer) registerClasses(all []fileExports) {
	var resources, providers []fileExports
	for _, exports := range all {
		resource, isResource := exports.of.(*model.Resource)
		if isResource && resource.IsProvider {
			providers = append(providers, exports)
		} else if isResource && resource.Successor == nil {
			resources = append(resources, exports)
		}
	}
	if len(resources) > 0 {
		w.Open("utilities.registerResources({")
		for _, exports := range resources {
			token := exports.of.(*model.Resource).Token
			w.LineOf(api.KeyOf(exports.of, roleIndex), propertyKey(token), ": ", loadClass(exports), ",")
		}
		w.Close("});")
	}
	for _, exports := range providers {
		name := printer.Quote(exports.of.(*model.Resource).TypeName())
		w.LineOf(api.KeyOf(exports.of, roleIndex), "utilities.registerProvider(", name, ", ", loadClass(exports), ");")
	}
}

func loadClass(exports fileExports) string {
	return "() => require(" + printer.Quote(exports.specifier) + ")." + exports.values[0]
}

// placeholders prints the assignments from which Node.js learns the names that an ES module can import from a file.
func (w writer) placeholders(names ...string) {
	w.Line("exports.", strings.Join(names, " = exports."), " = undefined;")
}

// exportsObject spells the object that the file's importers get. Under esbuild, that object is not "exports".
func (f *file) exportsObject() string {
	if f.form == scriptForm {
		return "exports"
	}
	if f.hides("module") {
		stem := strings.TrimSuffix(path.Base(f.path), ".ts")
		return "require(" + printer.Quote("./"+stem) + ")"
	}
	return "module.exports"
}
