package golang

import (
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints Go as gofmt would.
type writer struct {
	*printer.Printer
	markup markup.Resolver
	// comments keeps what was made of each description, since most are printed several times.
	comments map[model.Docs]*commentForms
	types    api.Speller
}

// commentForms are one description for a field, and for a declaration.
type commentForms struct{ field, doc string }

func newWriter(p *printer.Printer, docs markup.Resolver) writer {
	p.UseTabs()
	return writer{p, docs, map[model.Docs]*commentForms{}, syntax.NewSpeller()}
}

// spell returns a type as the SDK's source has it.
func spell(t *api.Type) string { return syntax.TypeText(t, api.Source) }

func (w writer) spell(t *api.Type) string { return w.types.Spell(t) }

func (w writer) header(f *file) {
	w.Line("// ", printer.Notice)
	w.Blank()
	w.doc(f.docs)
	w.Line("package ", f.packageName)
	w.Blank()
	if len(f.imports) == 0 {
		return
	}
	w.Open("import (")
	for _, group := range f.importGroups() {
		w.Blank()
		for _, line := range group {
			w.Line(line)
		}
	}
	w.Close(")")
	w.Blank()
}

var noComments = &commentForms{}

func (w writer) commentsOf(docs model.Docs) *commentForms {
	if docs == (model.Docs{}) {
		return noComments
	}
	c := w.comments[docs]
	if c == nil {
		c = &commentForms{field: commentText(w.markup.Text(docs.Description))}
		if docs.Deprecation != "" {
			notice := strings.TrimSpace("Deprecated: " + w.markup.Text(docs.Deprecation))
			c.field = strings.TrimLeft(c.field+"\n\n"+commentText(notice), "\n")
		}
		w.comments[docs] = c
	}
	return c
}

// doc prints a description and a deprecation above a declaration.
func (w writer) doc(docs model.Docs) {
	c := w.commentsOf(docs)
	if c.doc == "" && c.field != "" {
		c.doc = docText(c.field)
	}
	w.comment(c.doc)
}

// docOr prints the schema's words, after ours if it has no description.
func (w writer) docOr(docs model.Docs, name, summary string) {
	if docs.Description == "" && summary != "" {
		docs.Description = name + " " + summary
	}
	w.doc(docs)
}

func (w writer) comment(text string) {
	if text == "" {
		return
	}
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" || line[0] == '\t' {
			w.Line("//", line)
		} else {
			w.Line("// ", line)
		}
	}
}

// row is a line whose cells gofmt aligns with those of its neighbours. The last may be empty.
type row struct{ comment, first, second, last string }

// table prints rows. A comment ends the run of lines that are aligned with each other.
func (w writer) table(count int, rowAt func(int) row) {
	rows := make([]row, count)
	for i := range rows {
		rows[i] = rowAt(i)
	}
	for len(rows) > 0 {
		first := 0
		second := 0
		end := 0
		for ; end < len(rows) && (end == 0 || rows[end].comment == ""); end++ {
			first = max(first, width(rows[end].first))
			second = max(second, width(rows[end].second))
		}
		w.comment(rows[0].comment)
		for _, r := range rows[:end] {
			if r.last == "" {
				w.Line(r.first, padding(first-width(r.first)), r.second)
			} else {
				w.Line(r.first, padding(first-width(r.first)), r.second, padding(second-width(r.second)), r.last)
			}
		}
		rows = rows[end:]
	}
}

func width(cell string) int { return utf8.RuneCountInString(cell) }

// padding returns the spaces that fill a cell, and one more. Short runs of them are not allocated.
func padding(missing int) string { return strings.Repeat(" ", missing+1) }

// end prints the last statement of a function, and its closing brace.
func (w writer) end(parts ...string) {
	w.Line(parts...)
	w.Close("}")
}

// openFunction starts a function.
func (w writer) openFunction(d *api.Decl) {
	w.Open("func ", d.Name, "(", w.params(d), ") ", w.spell(d.Type), " {")
}

// openMethod starts a method. self is the receiver's variable and a space, or "" if it is not used.
func (w writer) openMethod(self string, receiver *api.Type, d *api.Decl) {
	w.Open("func (", self, w.spell(receiver), ") ", d.Name, "(", w.params(d), ") ", w.spell(d.Type), " {")
}

// noInline keeps the compiler from copying a method into its callers, and into the wrapper that it makes for pointers.
const noInline = "//go:noinline"

// nextMethod is [writer.openMethod] after a blank line and [noInline].
func (w writer) nextMethod(self string, receiver *api.Type, d *api.Decl) {
	w.Blank()
	w.Line(noInline)
	w.openMethod(self, receiver, d)
}

func (w writer) params(d *api.Decl) string {
	params := make([]string, 0, 4)
	for _, param := range d.Params {
		params = append(params, parameter(param).Before+w.spell(param.Type))
	}
	return strings.Join(params, ", ")
}

// open starts a block after a blank line. The parts end with its opening bracket.
func (w writer) open(parts ...string) {
	w.Blank()
	w.Open(parts...)
}

// maxOneLiner is the longest function literal that gofmt leaves on one line, with a margin.
const maxOneLiner = 96

// lambda prints a statement around a function literal that returns a value.
func (w writer) lambda(before, params, returns, value string, after ...string) {
	if len("func() return ")+len(params)+len(returns)+len(value) <= maxOneLiner {
		w.Line(append([]string{before, "func(", params, ") ", returns, " { return ", value, " }"}, after...)...)
		return
	}
	w.Open(before, "func(", params, ") ", returns, " {")
	w.Line("return ", value)
	w.Close(append([]string{"}"}, after...)...)
}

// guard prints a statement that runs if a condition holds.
func (w writer) guard(condition string, statement ...string) {
	w.Open("if ", condition, " {")
	w.Line(statement...)
	w.Close("}")
}
