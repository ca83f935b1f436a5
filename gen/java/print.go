package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints Java.
type writer struct {
	*printer.Printer
	*file
	javadoc *doccomment.Renderer
}

func (w writer) header(pkg string, imports []string) {
	w.Line("// ", printer.Notice)
	w.Blank()
	w.Line("package ", pkg, ";")
	w.Blank()
	for _, class := range imports {
		w.Line("import ", class, ";")
	}
	w.Blank()
}

func (w writer) utilities(u utilities) {
	w.header(u.Package, nil)
	w.Raw(templates.Fill(utilitiesName+".java", u))
}

// declare prints a line with a signature, as this file has to write it, between some text.
func (w writer) declare(before string, d *api.Decl, after ...string) {
	s := signature(d)
	parts := w.phrase(append(make([]string, 0, 32), before), s.Head)
	for i, param := range s.Params {
		if i > 0 {
			parts = append(parts, ", ")
		}
		parts = w.phrase(parts, param)
	}
	w.Line(append(w.phrase(parts, s.Tail), after...)...)
}

func (w writer) phrase(parts []string, p api.Phrase) []string {
	if p.Before == nullable {
		parts = append(parts, "@", w.spell(nullableType))
		p.Before = " "
	}
	parts = append(parts, p.Before)
	if p.Type != nil {
		parts = append(parts, w.spell(p.Type))
	}
	return append(parts, p.After)
}

// comment starts a declaration: a blank line, its Javadoc, and the annotation if it is deprecated.
func (w writer) comment(docs model.Docs) {
	w.commentWith(w.javadoc.Whole(docs.Description), docs.Deprecation)
}

func (w writer) commentWith(html, deprecation string) {
	w.Blank()
	if deprecation != "" {
		html = strings.TrimSpace(html + "\n\n@deprecated " + w.javadoc.Whole(deprecation))
	}
	switch {
	case html == "":
	case strings.Contains(html, "\n"):
		w.Line("/**")
		w.Lines(" * ", html)
		w.Line(" */")
	default:
		w.Line("/** ", html, " */")
	}
	if deprecation != "" {
		w.Line("@", w.spell(deprecatedType))
	}
}

// open starts the body of a public class or method.
func (w writer) open(d *api.Decl) {
	w.declare("public ", d, " {")
	w.Indent()
}

func (w writer) method(m method) {
	w.comment(m.docs)
	w.body(m)
}

// body prints a public method after its comment.
func (w writer) body(m method) {
	w.open(m.Decl)
	w.statement(m.body)
	w.Close("}")
}

func (w writer) statement(code string) {
	for {
		line, rest, goesOn := strings.Cut(code, "\n")
		if !goesOn {
			w.Line(line, ";")
			return
		}
		w.Line(line)
		code = rest
	}
}

// emptyConstructor prints the public constructor that a class would have anyway.
func (w writer) emptyConstructor(d *api.Decl) {
	w.Blank()
	w.declare("public ", d, " {}")
}

// field prints the private field of a property. The runtime finds it by its annotations.
func (w writer) field(p *property, mayBeNull bool) {
	if len(p.annotations) > 0 {
		w.Blank()
	}
	for _, annotation := range p.annotations {
		w.Line(annotation)
	}
	if mayBeNull {
		w.Line("private @", w.spell(nullableType), " ", w.spell(p.stored), " ", p.field, ";")
	} else {
		w.Line("private ", w.spell(p.stored), " ", p.field, ";")
	}
	if p.sent != nil {
		w.Blank()
		w.Line(p.sent.annotation)
		w.Line("private transient ", w.spell(objectType), " ", p.sent.name, ";")
	}
}
