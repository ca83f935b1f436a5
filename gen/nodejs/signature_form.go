package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// typeOnly returns text that JavaScript lacks, such as an annotation or a cast, or "" in JavaScript.
func (w writer) typeOnly(text string) string {
	if w.hasTypes() {
		return text
	}
	return ""
}

// exportAs returns what goes around a class or a function that the file exports.
// namespaces are those that it is in, which TypeScript opens as blocks.
func (w writer) exportAs(name string, namespaces ...string) printer.Around {
	if w.hasTypes() {
		return printer.Around{Before: "export "}
	}
	return printer.Around{Before: exportsOf(namespaces) + "." + name + " = ", After: ";"}
}

// exportsOf spells the object that holds the exports of a namespace in JavaScript.
func exportsOf(namespaces []string) string {
	return strings.Join(append([]string{"exports"}, namespaces...), ".")
}

// callable prints a function, a method or a constructor. body prints its statements.
func (w writer) callable(around printer.Around, decl *api.Decl, body func()) {
	switch w.form {
	case declarationForm:
		w.Line(around.Before, declare(decl), ";")
		return
	case scriptForm:
		w.Open(around.Before, decl.Modifiers(), decl.Name, "(", parameterNames(decl), ") {")
	case sourceForm:
		w.Open(around.Before, declare(decl), " {")
	}
	body()
	w.Close("}", around.After)
}

func parameterNames(decl *api.Decl) string {
	names := make([]string, len(decl.Params))
	for i, param := range decl.Params {
		names[i] = param.Name
	}
	return strings.Join(names, ", ")
}
