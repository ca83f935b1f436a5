package dotnet

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// looseTypes prints a method for each type, so that types can refer to each other and only those in use cost anything.
func (w writer) looseTypes(all []looseType) {
	w.printHeader(w.Printer)
	w.open("namespace ", w.home.whole)
	w.element("summary", "The rules of the object types that no class of this SDK looks after.")
	w.open("internal static class ", objectTypesName)
	for _, described := range all {
		w.Blank()
		classes := printer.QuoteAll(described.classes)
		w.open("public static ", looseObjectsName, ".ObjectType ", described.method, "() => new(", classes, ")")
		for _, property := range described.properties {
			w.Line(property, ",")
		}
		w.Close("};")
	}
	w.Close("}")
	w.Close("}")
}
