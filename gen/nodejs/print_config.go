package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *configFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	if w.hasCode() {
		w.Line("const __config = new pulumi.Config(", printer.Quote(f.namespace), ");")
	}
	exports := f.exportsObject()
	for _, variable := range f.Declared() {
		w.Begin(variable.Key)
		w.Blank()
		w.comment(variable.Property().Docs)
		if w.hasTypes() {
			w.Line("export declare ", declare(variable), ";")
		}
		if w.hasCode() {
			w.getter(exports, variable.Name, readConfig(variable.Property()))
		}
		w.End()
	}
}

func readConfig(variable *model.Property) string {
	key := printer.Quote(variable.Name)
	value := "__config.getObject(" + key + ")"
	if variable.Type.Kind == model.KindString {
		value = "__config.get(" + key + ")"
	} else if variable.Type.IsStringLike() {
		value = "utilities.configString(__config, " + key + ")"
	}
	if variable.HasDefault() {
		return value + " ?? " + defaultValue(variable)
	}
	return value
}
