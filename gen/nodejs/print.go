package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const (
	notice = "// " + printer.Notice + "\n"
	// emptyModuleHeader starts a file that has no imports.
	// Under most settings of the compiler, a file that neither imports nor exports is not a module.
	emptyModuleHeader = notice + "\nexport {};\n\n"
)

// writer prints one source file in one form.
type writer struct {
	*printer.Printer
	form
	descriptions markup.Resolver
	types        api.Speller
}

// printHeader prints the notice and the imports, and returns the writer for the rest of the file.
func (f *file) printHeader(out *printer.Printer) writer {
	out.Raw(notice)
	out.Blank()
	if f.form.hasTypes() {
		f.printImports(out)
	} else {
		f.printRequires(out)
	}
	out.Blank()
	return writer{Printer: out, form: f.form, descriptions: f.descriptions, types: syntax.NewSpeller()}
}

// printImports needs no "import type", because the compiler drops an import that only types use.
func (f *file) printImports(out *printer.Printer) {
	if len(f.imports) == 0 {
		out.Line("export {};")
	}
	for _, local := range f.sortedImports() {
		target := f.imports[local]
		binding := "* as " + local
		if target.resource != nil {
			binding = "{ " + printer.Rename(target.class, local) + " }"
		}
		plan.MentionFirstUser(out, f.Declared(), func(ref *api.Ref) bool { return isImportedAs(ref, local) })
		out.Line("import ", binding, " from ", printer.Quote(target.specifier), ";")
	}
}

func (f *file) printRequires(out *printer.Printer) {
	out.Line(`"use strict";`)
	out.Line(`Object.defineProperty(exports, "__esModule", { value: true });`)
	out.Blank()
	for _, local := range f.sortedImports() {
		target := f.imports[local]
		if target.isLoaded {
			out.Line("const ", local, " = require(", printer.Quote(target.specifier), ");")
		}
	}
}

// spell returns a type as the SDK's source has it.
func spell(t *api.Type) string { return syntax.TypeText(t, api.Source) }

// declare returns a signature as the SDK's source has it.
func declare(decl *api.Decl) string { return syntax.Declare(decl, api.Source).String() }

func (w writer) warnDeprecated(name, message string) {
	warning := name + " is deprecated: " + w.descriptions.Text(message)
	w.NextIsAbout(printer.Warning)
	w.Line("pulumi.log.warn(", printer.Quote(warning), ");")
}

// ignoreArgs satisfies noUnusedParameters in a function whose parameter for the inputs has no fields.
func (w writer) ignoreArgs() { w.Line("void args;") }

// applyRules returns the code that applies an entry of the table of rules to some inputs. It is empty if key is "".
func applyRules(key string) printer.Around {
	if key == "" {
		return printer.Around{}
	}
	return printer.Around{Before: "utilities.applyRules(" + printer.Quote(key) + ", ", After: ")"}
}

// packageRef returns the last argument of each request of a parameterized package, and "" for other packages.
func packageRef(pkg *model.Package) string {
	if pkg.Parameterization == nil {
		return ""
	}
	return ", utilities.getPackage()"
}

// propertyOf spells the reading of a property from an object of inputs or results.
func propertyOf(object string, mayBeUndefined bool, name string) string {
	switch {
	case inherited[name]:
		return "utilities.own(" + object + ", " + printer.Quote(name) + ")"
	case !mayBeUndefined:
		return member(object, name)
	case isIdentifier(name):
		return object + "?." + name
	default:
		return member(object+"?.", name)
	}
}
