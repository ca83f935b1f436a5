package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const notice = "# " + printer.Notice + "\n\n"

// writer prints one file of Python.
type writer struct {
	*printer.Printer
	descriptions markup.Resolver
	// docTexts caches the results of [writer.docText], since most descriptions occur several times in a file.
	docTexts map[string]string
	types    api.Speller
	// typeError is as in [file].
	typeError string
	// runtime is the oldest that the SDK has to work with.
	runtime plan.Runtime
	// These say what that runtime understands. They are asked for often, so they are worked out once.
	hasTypeToken, hasOptionalInput bool
}

// printNotice starts a file, and returns the writer for the rest of it.
func (f *file) printNotice(out *printer.Printer) writer {
	out.Raw(notice)
	return writer{
		Printer:          out,
		descriptions:     f.descriptions,
		docTexts:         map[string]string{},
		types:            sourceSyntax(f.runtime).NewSpeller(),
		hasTypeToken:     f.runtime.Has(typeTokenSince),
		hasOptionalInput: f.runtime.Has(optionalInputSince),
		runtime:          f.runtime,
		typeError:        f.typeError,
	}
}

// printHeader is [file.printNotice] with the imports and __all__.
func (f *file) printHeader(out *printer.Printer) writer {
	w := f.printNotice(out)
	w.Line("from __future__ import annotations")
	w.imports(f)
	if len(f.exports) == 0 {
		return w
	}
	exports := slices.Clone(f.exports)
	slices.SortFunc(exports, func(a, b *naming.Name) int { return compareNames(a.Local, b.Local) })
	w.Blank()
	w.Open("__all__ = [")
	for _, name := range exports {
		w.Mention(name.Of)
		w.Line(printer.Quote(name.Local), ",")
	}
	w.Close("]")
	return w
}

// section prints the two blank lines that go before a class or a function at the top level of a file.
func (w writer) section() { w.Raw("\n\n") }

// spell returns a type as the SDK's source has it.
func spell(t *api.Type) string { return syntax.TypeText(t, api.Source) }

// evaluatedType spells an annotation that the runtime evaluates in order to rename the keys of a dict.
// An older runtime understands Input[T] | None, but would send the keys of an Input[T | None] as they are.
func (w writer) evaluatedType(t *api.Type) string {
	if w.hasOptionalInput || t.Ref != inputType.Ref {
		return w.types.Spell(t)
	}
	inner := t.Elem()
	if inner.Form == api.Union && len(inner.Args) == 2 && api.Same(inner.Args[1], none) {
		t = orNone(inputType.With(inner.Args[0]))
	}
	return w.types.Spell(t)
}

// typeToken prints the decorator that tells the runtime the token of a class, if the runtime has that decorator.
func (w writer) typeToken(token string) {
	if w.hasTypeToken {
		w.Line("@pulumi.type_token(", printer.Quote(token), ")")
	}
}

func (w writer) openClass(decl *api.Decl) {
	w.Open("class ", decl.InSource(), w.types.Spell(decl.Type), ":")
}

// openDef starts a function, and gives its lines the function's key up to [writer.closeDef].
// The receiver is "" for a function or a static method. The comment, if any, goes on the first line.
func (w writer) openDef(decl *api.Decl, receiver, comment string) {
	w.Begin(decl.Key)
	if len(decl.Params) == 0 {
		w.Open("def ", decl.InSource(), "(", receiver, ") -> ", w.types.Spell(decl.Type), ":", comment)
		return
	}
	w.Open("def ", decl.InSource(), "(", comment)
	if receiver != "" {
		w.Line(receiver, ",")
	}
	if isKeywordOnly(decl.Params) {
		w.Line("*,")
	}
	for _, param := range decl.Params {
		w.LineOf(decl.KeyFor(param.Of), param.Name, ": ", w.types.Spell(param.Type), defaultOf(param), ",")
	}
	w.Close(") -> ", w.types.Spell(decl.Type), ":")
	w.Indent()
}

// refuseGaps prints the checks that no argument was given for an input that is gone.
func (w writer) refuseGaps(function *api.Decl) {
	for _, param := range function.Params {
		if param.IsGap {
			w.Open("if ", param.Name, " is not None:")
			message := "the argument at the position of " + param.Name + " is for an input that was removed"
			w.Line("raise ", w.typeError, "(", printer.Quote(message), ")")
			w.Dedent()
		}
	}
}

func (w writer) closeDef() {
	w.Dedent()
	w.End()
}

// dict prints a dict in the body of a function, with code before and after it.
func (w writer) dict(function *api.Decl, before string, entries []dictEntry, after string) {
	if len(entries) == 0 {
		w.Line(before, "{}", after)
		return
	}
	w.Open(before, "{")
	w.dictEntries(function, entries)
	w.Close("}", after)
}

func (w writer) dictEntries(function *api.Decl, entries []dictEntry) {
	for _, entry := range entries {
		w.LineOf(function.KeyFor(entry.property), printer.Quote(entry.key), ": ", entry.spellValue(), ",")
	}
}

// passValues prints a call that has a dict as its last argument. It prints nothing if the dict is empty.
func (w writer) passValues(function *api.Decl, callHead string, values valueDict) {
	switch {
	case values.defaultsKey != "":
		withDefaults := "_utilities.with_defaults(" + printer.Quote(values.defaultsKey) + ", "
		w.dict(function, callHead+withDefaults, values.entries, "))")
	case len(values.entries) > 0:
		w.dict(function, callHead, values.entries, ")")
	}
}

// quoteText returns a description or a deprecation from the schema as a string literal.
func (w writer) quoteText(text string) string { return printer.Quote(w.descriptions.Text(text)) }

func (w writer) warnDeprecated(name, message string) {
	warning := name + " is deprecated: " + w.descriptions.Text(message)
	w.NextIsAbout(printer.Warning)
	w.Line("pulumi.log.warn(", printer.Quote(warning), ")")
}

// applyRules returns the code that applies an entry of the table of rules to a dict. It is empty if key is "".
func applyRules(key, moreArguments string) printer.Around {
	if key == "" {
		return printer.Around{}
	}
	return printer.Around{Before: "_utilities.apply_rules(" + printer.Quote(key) + ", ", After: moreArguments + ")"}
}

// packageRef returns the last argument of each request of a parameterized package, and "" for other packages.
func packageRef(pkg *model.Package) string {
	if pkg.Parameterization == nil {
		return ""
	}
	return ", package_ref=_utilities.get_package()"
}
