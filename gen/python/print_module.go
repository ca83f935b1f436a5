package python

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// keepOrder stops formatters from sorting the imports of a module. See [module.exports] for why.
const keepOrder = "# isort: skip_file"

func (w writer) module(m *module) {
	w.Line(keepOrder)
	w.Blank()
	if len(m.exports) > 0 {
		w.Line("import typing as _typing")
		w.Blank()
	}
	w.Line(m.importUtilities())
	w.exports(m)
	w.Blank()
	for _, overlay := range m.overlays {
		w.exportOverlay(overlay)
	}
	if m.hasConfig {
		w.Line("from .", configFile, " import _ExportableConfig")
	}
	if len(m.all)+len(m.overlays) > 0 {
		w.all(slices.Collect(maps.Keys(m.all)))
	}
	for _, overlay := range m.overlays {
		w.Line("__all__ += _utilities.public_names(__name__, ", printer.Quote(overlay), ")  # noqa: PLE0605")
	}
	if m.hasConfig {
		w.Blank()
		w.Line("_utilities.set_module_class(__name__, _ExportableConfig)")
	}
	if m.registry != nil {
		w.Blank()
		w.dict("_utilities.register_classes("+printer.Quote(m.registry.pkg)+", ", m.registry.classes, ")")
	}
}

// exports prints the imports that a type checker sees, and the table that stands for them when a program runs.
func (w writer) exports(m *module) {
	if len(m.exports) == 0 {
		return
	}
	w.Blank()
	w.Open("if _typing.TYPE_CHECKING:")
	for _, e := range m.exports {
		w.export(e)
	}
	w.Dedent()
	w.Open("else:")
	w.Open("_utilities.export_lazily(__name__, {")
	for _, e := range m.exports {
		if len(e.names) <= namesPerLine {
			w.Line(printer.Quote(e.file), ": [", printer.QuoteAll(e.names), "],")
		} else {
			w.list(printer.Quote(e.file)+": [", e.names, "],")
		}
	}
	w.Close("})")
	w.Dedent()
}

const namesPerLine = 4

func (w writer) export(e moduleExport) {
	switch {
	case len(e.names) == 0:
		w.Line("from . import ", e.file)
	case len(e.names) <= namesPerLine:
		w.Line("from .", e.file, " import ", strings.Join(e.names, ", "))
	default:
		w.Open("from .", e.file, " import (")
		for _, name := range e.names {
			w.Line(name, ",")
		}
		w.Close(")")
	}
}

func (w writer) exportOverlay(file string) { w.Line("from .", file, " import *  # noqa: F403") }
