package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *configFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	w.Line("const __config = new pulumi.Config(", printer.Quote(f.namespace), ");")
	exports := f.exportsObject()
	for _, variable := range f.Declared() {
		value := readConfig(variable.Property())
		w.Begin(variable.Key)
		w.Blank()
		w.comment(variable.Property().Docs)
		w.Line("export declare ", declare(variable), ";")
		w.placeholders(variable.Name)
		w.Line("utilities.defineGetter(", exports, ", ", printer.Quote(variable.Name), ", () => ", value, ");")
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
