package python

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints one file of Python.
type writer struct {
	*printer.Printer
	markup markup.Resolver
	// resolved holds the descriptions met so far, ready for a docstring. Most occur several times.
	resolved map[string]string
}

// header prints the imports and __all__.
func (w writer) header(f *file) {
	w.Line("from __future__ import annotations")
	w.imports(f)
	if len(f.all) > 0 {
		all := make([]string, len(f.all))
		for i, n := range f.all {
			all[i] = n.declared
		}
		w.all(all)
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
	for branch, opening := range []string{"if " + h.typeChecking + ":", "else:"} {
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
func (w writer) docstring(docs model.Docs, params ...param) bool {
	text := w.text(docs.Description)
	if docs.Deprecation != "" {
		text = strings.TrimLeft(text+"\n\nDeprecated: "+w.text(docs.Deprecation), "\n")
	}
	hasParams := slices.ContainsFunc(params, func(p param) bool { return p.of != nil && w.text(p.of.Description) != "" })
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

func (w writer) describe(p param) {
	if p.of == nil {
		return
	}
	first, rest, isLong := strings.Cut(w.text(p.of.Description), "\n")
	if first != "" {
		w.Line(":param ", p.name, ": ", strings.TrimRight(first, " \t"))
	}
	if isLong {
		w.Lines("    ", rest)
	}
}

// def opens a function. The comment, if any, goes on its first line.
func (w writer) def(s *signature, comment string) {
	if len(s.params) == 0 {
		w.Open("def ", s.name, "(", s.receiver, ") -> ", s.returns.code, ":", comment)
		return
	}
	w.Open("def ", s.name, "(", comment)
	if s.receiver != "" {
		w.Line(s.receiver, ",")
	}
	if s.keywordOnly {
		w.Line("*,")
	}
	for _, p := range s.params {
		w.Line(p.name, ": ", p.typ.code, p.defaultValue(), ",")
	}
	w.Close(") -> ", s.returns.code, ":")
	w.Indent()
}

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
func (w writer) call(c *call, docs model.Docs) {
	comment := ""
	if c.discards {
		comment = "  # type: ignore[return]"
	}
	w.def(&c.signature, comment)
	w.docstring(docs, c.params...)
	if docs.Deprecation != "" {
		w.warnDeprecated(c.name, docs.Deprecation)
	}
	w.dict(c.before+", ", c.arguments, c.after)
	w.Dedent()
}

func (w writer) warnDeprecated(name, message string) {
	w.Line("pulumi.log.warn(", printer.Quote(name+" is deprecated: "+w.markup.Text(message)), ")")
}
