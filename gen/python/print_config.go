package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *configFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.Blank()
	w.Line("__config__ = pulumi.Config(", printer.Quote(f.namespace), ")")
	w.section()
	w.Open("class _ExportableConfig(", f.baseClass, "):")
	w.Line(`"""The class of the config module, so that each variable is read when it is used."""`)
	for _, v := range f.variables {
		w.Begin(v.Key)
		w.Blank()
		w.Line("@", f.propertyWord)
		w.Open("def ", v.Name, "(self) -> ", spell(v.Type), ":")
		w.docstring(v.Property().Docs)
		w.Line("return ", readConfig(v.Property()))
		w.Dedent()
		w.End()
	}
	w.Blank()
	for _, v := range f.variables {
		if v.alias != nil {
			w.LineOf(v.alias.Key, v.alias.Name, " = ", v.Name)
		}
	}
	w.Dedent()
}

func readConfig(variable *model.Property) string {
	getter := "get"
	if isParsedFromConfig(variable.Type.Kind) {
		getter += "_" + primitives[variable.Type.Kind]
	}
	value := "__config__." + getter + "(" + printer.Quote(variable.Name) + ")"
	if !variable.HasDefault() {
		return value
	}
	return defaultValue(variable) + " if (value := " + value + ") is None else value"
}

// Print implements [plan.Source].
func (f *configStub) Print(out *printer.Printer) {
	w := f.printNotice(out)
	w.Line(keepOrder)
	w.imports(f.file)
	w.Blank()
	w.importExports(f.initFile)
	w.importOverlays(f.module)
	for _, v := range f.variables {
		w.Begin(v.Key)
		w.Blank()
		w.Line(v.Name, ": ", spell(v.Type))
		w.docstring(v.Property().Docs)
		w.End()
		if v.alias != nil {
			w.LineOf(v.alias.Key, v.alias.Name, ": ", spell(v.Type))
		}
	}
	w.moduleAll(f.initFile)
}
