package python

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// keepOrder stops formatters from sorting the imports of a module. [initFile.sources] says why their order matters.
const keepOrder = "# isort: skip_file"

// maxNamesOnLine is the most names that a list of exports has on one line. A longer list has a line for each name.
const maxNamesOnLine = 4

// Print implements [plan.Source].
func (f *initFile) Print(out *printer.Printer) {
	out.Begin(f.module.key)
	w := f.printNotice(out)
	w.Line(keepOrder)
	w.Blank()
	if len(f.sources) > 0 {
		w.Line("import typing as _typing")
		w.Blank()
	}
	w.importUtilities(f.module)
	if len(f.sources) > 0 {
		w.lazyExports(f)
	}
	w.Blank()
	w.importOverlays(f.module)
	if f.module.hasConfig {
		w.Line("from .", configStem, " import _ExportableConfig")
	}
	if len(f.all)+len(f.module.overlays) > 0 {
		w.moduleAll(f)
	}
	for _, overlay := range f.module.overlays {
		w.Line("__all__ += _utilities.public_names(__name__, ", printer.Quote(overlay), ")  # noqa: PLE0605")
	}
	if f.module.hasConfig {
		w.Blank()
		w.Line("_utilities.set_module_class(__name__, _ExportableConfig)")
	}
	if f.module.access == "" {
		w.registerClasses(f)
	}
	out.End()
}

// lazyExports prints the imports that a type checker sees, and the table that replaces them when a program runs.
func (w writer) lazyExports(f *initFile) {
	w.Blank()
	w.Open("if _typing.TYPE_CHECKING:")
	w.importExports(f)
	w.Dedent()
	w.Open("else:")
	w.Open("_utilities.export_lazily(__name__, {")
	for _, source := range f.sources {
		brackets := printer.Around{Before: printer.Quote(source.stem) + ": [", After: "],"}
		w.exportList(source, brackets, brackets, printer.Quote)
	}
	w.Close("})")
	w.Dedent()
}

func (w writer) importExports(f *initFile) {
	for _, source := range f.sources {
		if len(source.names) == 0 {
			w.LineOf(source.key, "from . import ", source.stem)
			continue
		}
		short := printer.Around{Before: "from ." + source.stem + " import "}
		long := printer.Around{Before: short.Before + "(", After: ")"}
		w.exportList(source, short, long, func(export string) string { return export })
	}
}

// exportList prints the names of a source, either on one line inside short, or on a line each inside long.
func (w writer) exportList(source exportSource, short, long printer.Around, spellExport func(string) string) {
	exports := make([]string, len(source.names))
	for i, name := range source.names {
		exports[i] = spellExport(printer.Rename(name.Local, name.Public))
	}
	w.Begin(source.key)
	if len(exports) <= maxNamesOnLine {
		for _, name := range source.names {
			w.Mention(name.Of)
		}
		w.Line(short.Before, strings.Join(exports, ", "), short.After)
	} else {
		w.Open(long.Before)
		for i, name := range source.names {
			w.LineOf(api.KeyOf(name.Of, roleIndex), exports[i], ",")
		}
		w.Close(long.After)
	}
	w.End()
}

func (w writer) importOverlays(module *moduleNames) {
	for _, stem := range module.overlays {
		w.Line("from .", stem, " import *  # noqa: F403")
	}
}

func (w writer) moduleAll(f *initFile) {
	w.Blank()
	w.Open("__all__ = [")
	for _, name := range slices.SortedFunc(maps.Keys(f.all), compareNames) {
		w.LineOf(f.all[name], printer.Quote(name), ",")
	}
	w.Close("]")
}

func (w writer) registerClasses(f *initFile) {
	head := "_utilities.register_classes(" + printer.Quote(f.packageName) + ", {"
	w.Blank()
	if len(f.registered) == 0 {
		w.Line(head, "})")
		return
	}
	w.Open(head)
	for _, class := range f.registered {
		token := model.DeclOf(class.Of).Token
		dottedPath := api.Qualify(class.Module, class.Public)
		w.LineOf(api.KeyOf(class.Of, roleIndex), printer.Quote(token), ": ", printer.Quote(dottedPath), ",")
	}
	w.Close("})")
}
