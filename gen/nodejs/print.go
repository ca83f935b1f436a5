package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints TypeScript.
type writer struct {
	*printer.Printer
	markup markup.Resolver
	types  api.Speller
}

// spell returns a type as the SDK's source has it.
func spell(t *api.Type) string { return syntax.TypeText(t, api.Source) }

// declare returns a signature as the SDK's source has it.
func declare(d *api.Decl) string { return syntax.Declare(d, api.Source).String() }

// header makes every file a module. Under most tsconfigs, one that neither imports nor exports is not.
func (w writer) header(imports []string) {
	w.Line("// ", printer.Notice)
	w.Blank()
	if len(imports) == 0 {
		w.Line("export {};")
	}
	for _, line := range imports {
		w.Line(line)
	}
	w.Blank()
}

// comment prints a description and a deprecation from the schema.
func (w writer) comment(docs model.Docs) {
	text := w.markup.Text(docs.Description)
	if docs.Deprecation != "" {
		text = strings.TrimLeft(text+"\n\n@deprecated "+w.markup.Text(docs.Deprecation), "\n")
	}
	text = escapeComment(text)
	switch {
	case text == "":
	case strings.Contains(text, "\n"):
		w.Line("/**")
		w.Lines(" * ", text)
		w.Line(" */")
	default:
		w.Line("/** ", text, " */")
	}
}

func (w writer) warnDeprecated(name, message string) {
	w.Line("pulumi.log.warn(", printer.Quote(name+" is deprecated: "+w.markup.Text(message)), ");")
}

func (w writer) iface(i *iface) {
	if i == nil {
		return
	}
	w.Blank()
	w.comment(i.docs)
	if len(i.Members) == 0 {
		w.Line("export interface ", i.Name, " {}")
		return
	}
	w.Open("export interface ", i.Name, " {")
	w.fields("", i.Members)
	w.Close("}")
}

func (w writer) fields(modifiers string, fields []*api.Decl) {
	for _, f := range fields {
		w.comment(f.Property().Docs)
		s := signature(f)
		w.Line(modifiers, s.Head.Before, s.Tail.Before, w.types.Spell(s.Tail.Type), ";")
	}
}

// objectLiteral prints the assignments as an object, with text before and after it.
func (w writer) objectLiteral(before string, assignments []assignment, after string) {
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
		w.Line(propertyKey(a.name), ": ", a.value, ",")
	}
}

// call prints a function or a method, after its modifiers.
func (w writer) call(modifiers string, c *call, docs model.Docs) {
	if c == nil {
		return
	}
	w.Blank()
	w.comment(docs)
	w.Open(modifiers, declare(c.Decl), " {")
	if docs.Deprecation != "" {
		w.warnDeprecated(c.Name, docs.Deprecation)
	}
	if c.hasEmptyArgs {
		w.ignoreArgs()
	}
	w.objectLiteral(c.before+", "+c.rules.Before, c.arguments, c.rules.After+c.after+";")
	w.Close("}")
}

// ignoreArgs satisfies noUnusedParameters where the parameter for the inputs has nothing in it.
func (w writer) ignoreArgs() { w.Line("void args;") }

func (w writer) children(children []child) {
	w.Blank()
	for _, c := range children {
		w.Line("export * as ", c.name, " from ", printer.Quote(c.specifier), ";")
	}
}
