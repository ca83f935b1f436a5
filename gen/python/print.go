package python

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints one file of Python.
type writer struct {
	*printer.Printer
	markup markup.Resolver
	// resolved holds the descriptions met so far, ready for a docstring. Most occur several times.
	resolved map[string]string
	types    api.Speller
	runtime  plan.Runtime
}

// newWriter starts a file.
func (p *planner) newWriter(out *printer.Printer) writer {
	out.Line("# ", printer.Notice)
	out.Blank()
	return writer{out, p.sdk.Descriptions, map[string]string{}, sourceSyntax(p.runtime).NewSpeller(), p.runtime}
}

// typeToken prints the decorator that tells the runtime the token of a class, if the runtime has it.
func (w writer) typeToken(token string) {
	if w.runtime.Has(typeTokenSince) {
		w.Line("@pulumi.type_token(", printer.Quote(token), ")")
	}
}

// evaluated spells an annotation by which the runtime renames the keys of a dict.
// An older runtime sees through Input[T] | None, and would send the keys of an Input[T | None] as they are.
func (w writer) evaluated(t *api.Type) string {
	if w.runtime.Has(optionalInputSince) || t.Ref != inputType.Ref {
		return w.types.Spell(t)
	}
	inner := t.Elem()
	if inner.Form == api.Union && len(inner.Args) == 2 && api.Same(inner.Args[1], none) {
		t = orNone(inputType.With(inner.Args[0]))
	}
	return w.types.Spell(t)
}

// spell returns a type as the SDK's source has it.
func spell(t *api.Type) string { return syntax.TypeText(t, api.Source) }

// header prints the imports and __all__.
func (w writer) header(f *file) {
	w.Line("from __future__ import annotations")
	w.imports(f)
	if len(f.all) > 0 {
		all := make([]string, len(f.all))
		for i, n := range f.all {
			all[i] = n.Local
		}
		w.all(all)
	}
}

// typesHeader starts a file whose classes are each declared on first use. It returns what opens the block of one.
func (w writer) typesHeader(f *file) (openBlock func(class *api.Decl)) {
	w.header(f)
	w.Blank()
	w.Line("# Each class is declared when it is first used.")
	w.Line("_wanted = _utilities.wanted_class(locals())")
	return func(class *api.Decl) {
		w.section()
		w.Open("if ", f.typeChecking, ` or _wanted == "`, class.InSource(), `":`)
	}
}

func (w writer) all(names []string) {
	slices.SortFunc(names, compareNames)
	w.Blank()
	w.list("__all__ = [", names, "]")
}

func (w writer) imports(f *file) {
	h := f.header()
	for _, group := range h.groups {
		for i, line := range group {
			if i == 0 {
				w.Blank()
			}
			w.Line(line)
		}
	}
	if len(h.deferred) == 0 {
		return
	}
	w.Blank()
	for branch, opening := range []string{"if " + f.typeChecking + ":", "else:"} {
		w.Open(opening)
		for _, lines := range h.deferred {
			w.Line(lines[branch])
		}
		w.Dedent()
	}
}

// section prints the two blank lines that go before a class or function at the top of a file.
func (w writer) section() { w.Raw("\n\n") }

func (w writer) text(description string) string {
	text, known := w.resolved[description]
	if !known && description != "" {
		text = w.markup.Text(description)
		if strings.Contains(text, `\`) || strings.Contains(text, `"""`) {
			text = docstringEscapes.Replace(text)
		}
		w.resolved[description] = text
	}
	return text
}

// docstring prints the prose and the described parameters, and reports whether there was any.
func (w writer) docstring(docs model.Docs, params ...api.Param) bool {
	text := w.text(docs.Description)
	if docs.Deprecation != "" {
		text = strings.TrimLeft(text+"\n\nDeprecated: "+w.text(docs.Deprecation), "\n")
	}
	hasParams := slices.ContainsFunc(params, func(p api.Param) bool { return p.Of != nil && w.text(p.Of.Description) != "" })
	switch {
	case text == "" && !hasParams:
		return false
	case !hasParams && !strings.Contains(text, "\n") && !strings.HasSuffix(text, `"`):
		w.Line(`"""`, text, `"""`)
		return true
	}
	w.Line(`"""`)
	if text != "" {
		w.Lines("", text)
		if hasParams {
			w.Blank()
		}
	}
	for _, p := range params {
		w.describe(p)
	}
	w.Line(`"""`)
	return true
}

func (w writer) describe(p api.Param) {
	if p.Of == nil {
		return
	}
	first, rest, isLong := strings.Cut(w.text(p.Of.Description), "\n")
	if first != "" {
		w.Line(":param ", p.Name, ": ", strings.TrimRight(first, " \t"))
	}
	if isLong {
		w.Lines("    ", rest)
	}
}

// def opens a function. The receiver is "" for a function or a static method. The comment, if any, goes on the first line.
func (w writer) def(d *api.Decl, receiver, comment string) {
	if len(d.Params) == 0 {
		w.Open("def ", d.InSource(), "(", receiver, ") -> ", w.types.Spell(d.Type), ":", comment)
		return
	}
	w.Open("def ", d.InSource(), "(", comment)
	if receiver != "" {
		w.Line(receiver, ",")
	}
	if isKeywordOnly(d.Params) {
		w.Line("*,")
	}
	for _, p := range d.Params {
		w.Line(p.Name, ": ", w.types.Spell(p.Type), defaultOf(p), ",")
	}
	w.Close(") -> ", w.types.Spell(d.Type), ":")
	w.Indent()
}

func (w writer) openClass(d *api.Decl) { w.Open("class ", d.InSource(), w.types.Spell(d.Type), ":") }

// dict prints the assignments as a dict, with text before and after it.
func (w writer) dict(before string, assignments []assignment, after string) {
	if len(assignments) == 0 {
		w.Line(before, "{}", after)
		return
	}
	w.Open(before, "{")
	w.entries(assignments)
	w.Close("}", after)
}

// passValues ends a call with a dict as its last argument. It prints nothing if the dict is empty.
func (w writer) passValues(call string, values valueDict) {
	if len(values.entries) > 0 {
		w.dict(call+values.defaults.Before, values.entries, values.defaults.After+")")
	}
}

func (w writer) entries(assignments []assignment) {
	for _, a := range assignments {
		w.Line(printer.Quote(a.name), ": ", a.value, ",")
	}
}

// list prints texts as string literals, one to a line, with text before and after them.
func (w writer) list(before string, texts []string, after string) {
	w.Open(before)
	for _, text := range texts {
		w.Line(printer.Quote(text), ",")
	}
	w.Close(after)
}

// call prints a function or a method.
func (w writer) call(c *call, receiver string, docs model.Docs) {
	comment := ""
	if c.discards {
		comment = "  # type: ignore[return]"
	}
	w.def(c.Decl, receiver, comment)
	w.docstring(docs, c.Params...)
	if docs.Deprecation != "" {
		w.warnDeprecated(c.InSource(), docs.Deprecation)
	}
	w.request(c)
	w.Dedent()
}

func (w writer) request(c *call) {
	w.dict(c.before+", "+c.rules.Before, c.arguments, c.rules.After+c.after)
}

func (w writer) warnDeprecated(name, message string) {
	w.Line("pulumi.log.warn(", printer.Quote(name+" is deprecated: "+w.markup.Text(message)), ")")
}
