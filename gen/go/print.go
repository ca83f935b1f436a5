package golang

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints one file of Go exactly as gofmt would format it, which is much faster than running gofmt.
type writer struct {
	*printer.Printer
	descriptions markup.Resolver
	// comments caches the comment for each description, since most descriptions are printed several times.
	comments map[model.Docs]*commentTexts
	types    api.Speller
}

// commentTexts holds one description in two formats, because gofmt reformats only comments at the top level.
type commentTexts struct{ onField, onDecl string }

// beginFile prints the notice, the package clause and the imports. The caller prints the rest, and then calls End.
func (f *sourceFile) beginFile(p *printer.Printer) writer {
	w := writer{
		Printer:      p,
		descriptions: f.descriptions,
		comments:     map[model.Docs]*commentTexts{},
		types:        syntax.NewSpeller(),
	}
	w.Begin(api.KeyOf(f.owner, api.Frame))
	printNotice(p)
	w.printDoc(f.packageDocs)
	w.Line("package ", f.packageName)
	w.Blank()
	if len(f.imports) > 0 {
		w.printImports(f)
	}
	return w
}

func printNotice(p *printer.Printer) {
	p.UseTabs()
	p.Line("// ", printer.Notice)
	p.Blank()
}

func (w writer) printImports(f *sourceFile) {
	w.Open("import (")
	imports := slices.SortedFunc(maps.Keys(f.imports), compareImports)
	for _, isStandardGroup := range []bool{true, false} {
		w.Blank()
		for _, spec := range imports {
			if spec.isStandard != isStandardGroup {
				continue
			}
			w.Mention(f.imports[spec])
			plan.MentionFirstUser(w.Printer, f.Declared(), func(ref *api.Ref) bool { return ref.Package == spec.path })
			w.Line(spec.String())
		}
	}
	w.Close(")")
	w.Blank()
}

func (w writer) spell(t *api.Type) string { return w.types.Spell(t) }

var noComment = &commentTexts{}

func (w writer) commentFor(docs model.Docs) *commentTexts {
	if docs == (model.Docs{}) {
		return noComment
	}
	texts := w.comments[docs]
	if texts == nil {
		texts = &commentTexts{onField: commentText(w.descriptions.Text(docs.Description))}
		if docs.Deprecation != "" {
			notice := strings.TrimSpace("Deprecated: " + w.descriptions.Text(docs.Deprecation))
			texts.onField = strings.TrimLeft(texts.onField+"\n\n"+commentText(notice), "\n")
		}
		w.comments[docs] = texts
	}
	return texts
}

// printDoc prints a description and a deprecation notice above a top-level declaration.
func (w writer) printDoc(docs model.Docs) {
	texts := w.commentFor(docs)
	if texts.onDecl == "" && texts.onField != "" {
		texts.onDecl = formatDocComment(texts.onField)
	}
	w.printComment(texts.onDecl)
}

// printDocOr is like printDoc, but prints the name and the summary if the schema has no description.
func (w writer) printDocOr(docs model.Docs, name, summary string) {
	if docs.Description == "" && summary != "" {
		docs.Description = name + " " + summary
	}
	w.printDoc(docs)
}

func (w writer) printComment(text string) {
	if text == "" {
		return
	}
	w.BeginTopic(printer.Comment)
	defer w.EndTopic()
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" || line[0] == '\t' {
			w.Line("//", line)
		} else {
			w.Line("// ", line)
		}
	}
}

// row is a field or a constant. gofmt aligns its three columns with those of the rows around it.
type row struct {
	key     api.Key
	comment string
	// suffix is a field's tag or a constant's value. It may be empty.
	name, typeText, suffix string
}

// printAligned prints rows in columns. As in gofmt, each comment starts a new group with its own column widths.
func (w writer) printAligned(rows []row) {
	width := utf8.RuneCountInString
	var nameWidth, typeWidth int
	for i, r := range rows {
		if i == 0 || r.comment != "" {
			nameWidth = width(r.name)
			typeWidth = width(r.typeText)
			for j := i + 1; j < len(rows) && rows[j].comment == ""; j++ {
				nameWidth = max(nameWidth, width(rows[j].name))
				typeWidth = max(typeWidth, width(rows[j].typeText))
			}
		}
		// strings.Repeat does not allocate a short run of spaces.
		afterName := strings.Repeat(" ", nameWidth-width(r.name)+1)
		var afterType string
		if r.suffix != "" {
			afterType = strings.Repeat(" ", typeWidth-width(r.typeText)+1)
		}
		w.Begin(r.key)
		w.printComment(r.comment)
		w.Line(r.name, afterName, r.typeText, afterType, r.suffix)
		w.End()
	}
}

// beginDecl starts a top-level declaration. The caller finishes it with End, or with endFunc.
func (w writer) beginDecl(d *api.Decl) {
	w.Blank()
	w.Begin(d.Key)
}

// endFunc prints the last statement of a function, and finishes the function's declaration.
func (w writer) endFunc(statement ...string) {
	w.Line(statement...)
	w.Close("}")
	w.End()
}

func (w writer) openFunc(d *api.Decl) {
	w.MentionParams(d.Params)
	w.Open("func ", d.Name, "(", w.spellParams(d), ") ", w.spell(d.Type), " {")
}

// openMethod prints a method's signature. The argument self is the receiver's name followed by a space, or "".
func (w writer) openMethod(self string, receiver *api.Type, d *api.Decl) {
	w.Open("func (", self, w.spell(receiver), ") ", d.Name, "(", w.spellParams(d), ") ", w.spell(d.Type), " {")
}

// noInline keeps the compiler from copying a method into its callers and into the wrapper that it makes for pointers.
const noInline = "//go:noinline"

// beginMethod starts a method that has no comment. The caller finishes it with endFunc.
func (w writer) beginMethod(self string, receiver *api.Type, d *api.Decl) {
	w.beginDecl(d)
	w.Line(noInline)
	w.openMethod(self, receiver, d)
}

func (w writer) spellParams(d *api.Decl) string {
	params := make([]string, 0, 4)
	for _, param := range d.Params {
		params = append(params, parameter(param).Before+w.spell(param.Type))
	}
	return strings.Join(params, ", ")
}

// maxOneLineFunc is a little less than the length of the longest function literal that gofmt leaves on one line.
const maxOneLineFunc = 96

// printCallWithFunc prints a call whose last argument is a function literal that returns a value.
func (w writer) printCallWithFunc(callStart, params, result, value string) {
	if len("func() return ")+len(params)+len(result)+len(value) <= maxOneLineFunc {
		w.Line(callStart, "func(", params, ") ", result, " { return ", value, " })")
		return
	}
	w.Open(callStart, "func(", params, ") ", result, " {")
	w.Line("return ", value)
	w.Close("})")
}

func (w writer) printIf(condition string, statement ...string) {
	w.Open("if ", condition, " {")
	w.Line(statement...)
	w.Close("}")
}
