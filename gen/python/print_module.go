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
	if len(m.children) > 0 {
		w.Line("import typing as _typing")
		w.Blank()
	}
	if len(m.children)+len(m.overlays) > 0 || m.registry != nil || m.hasConfig {
		w.Line(m.importUtilities())
	}
	w.exports(m)
	if m.hasConfig {
		w.Line("from .", configFile, " import _ExportableConfig")
	}
	w.submodules(m.children)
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

func (w writer) exports(m *module) {
	const namesPerLine = 4
	if m.hasOutputs {
		w.Line("from . import ", outputsFile)
	}
	for _, e := range m.exports {
		if len(e.names) <= namesPerLine {
			w.Line("from .", e.file, " import ", strings.Join(e.names, ", "))
			continue
		}
		w.Open("from .", e.file, " import (")
		for _, name := range e.names {
			w.Line(name, ",")
		}
		w.Close(")")
	}
	for _, overlay := range m.overlays {
		w.Line("from .", overlay, " import *  # noqa: F403")
	}
}

func (w writer) submodules(children []string) {
	if len(children) == 0 {
		return
	}
	w.Blank()
	w.Open("if _typing.TYPE_CHECKING:")
	for _, child := range children {
		w.Line("from . import ", child)
	}
	w.Dedent()
	w.Open("else:")
	w.list("__getattr__, __dir__ = _utilities.lazy_submodules(__name__, [", children, "])")
	w.Dedent()
}
