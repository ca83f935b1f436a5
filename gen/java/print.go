package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// writer prints one file of Java.
type writer struct {
	*printer.Printer
	*file
}

// continued breaks a statement, and indents its next line.
const continued = "\n        "

// printFile prints a file around the class that body prints. The body runs first, since it adds imports.
func (f *file) printFile(out *printer.Printer, body func(writer)) {
	header := func(out *printer.Printer) {
		printHeader(out, f.home)
		for _, class := range f.imported() {
			out.Mention(class.Of)
			plan.MentionFirstUser(out, []*api.Decl{f.class}, func(ref *api.Ref) bool {
				return ref.Name == class.Name && ref.Package == class.Package
			})
			out.Line("import ", class.fullName, ";")
		}
		out.Blank()
	}
	out.Prefaced(header, func(out *printer.Printer) {
		out.Begin(f.class.Key)
		body(writer{Printer: out, file: f})
		out.End()
	})
}

func printHeader(out *printer.Printer, pkg string) {
	out.Line("// ", printer.Notice)
	out.Blank()
	out.Line("package ", pkg, ";")
	out.Blank()
}

// signature prints a line that has the signature of a declaration between some text.
func (w writer) signature(before string, d *api.Decl, after ...string) {
	s := signature(d)
	for i, param := range s.Params {
		if param.Before == nullable {
			s.Params[i].Before = "@" + w.spell(nullableType) + " "
		}
	}
	classes.PrintSignature(w.Printer, w.spell, before, s, after...)
}

// open starts the body of a public class or method.
func (w writer) open(d *api.Decl) {
	w.signature("public ", d, " {")
	w.Indent()
}

// method prints a public method of one statement, after its comment.
func (w writer) method(d *api.Decl, html, deprecation, statement string) {
	w.Begin(d.Key)
	w.comment(html, deprecation)
	w.body(d, statement)
	w.End()
}

// documentedMethod is [writer.method] with a description from the schema.
func (w writer) documentedMethod(d *api.Decl, docs model.Docs, statement string) {
	w.method(d, w.javadoc.Whole(docs.Description), docs.Deprecation, statement)
}

// body prints a public method of one statement, which may have several lines.
func (w writer) body(d *api.Decl, statement string) {
	w.Begin(d.Key)
	w.open(d)
	w.Lines("", statement+";")
	w.Close("}")
	w.End()
}

// emptyConstructor prints the public constructor that a class would have anyway.
func (w writer) emptyConstructor(d *api.Decl) {
	w.Blank()
	w.Begin(d.Key)
	w.signature("public ", d, " {}")
	w.End()
}

// describe starts a declaration with its description from the schema.
func (w writer) describe(docs model.Docs) {
	w.comment(w.javadoc.Whole(docs.Description), docs.Deprecation)
}

// comment starts a declaration with a blank line, its Javadoc, and the annotation if it is deprecated.
func (w writer) comment(html, deprecation string) {
	w.Blank()
	if deprecation != "" {
		html = strings.TrimSpace(html + "\n\n@deprecated " + w.javadoc.Whole(deprecation))
	}
	w.BeginTopic(printer.Comment)
	defer w.EndTopic()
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
		w.NextIsAbout(printer.Warning)
		w.Line("@", w.spell(deprecatedType))
	}
}

// utility spells a call of one of the SDK's helpers.
func (w writer) utility(name string, args ...string) string {
	return w.spell(w.utilities) + "." + name + "(" + strings.Join(args, ", ") + ")"
}

// genericCall spells a call of a class's generic static method, with the type arguments written out.
// Every property has such calls, and inferring their types would add a tenth to the time that javac takes.
func (w writer) genericCall(class *api.Type, method, argument string, typeArguments ...*api.Type) string {
	spelled := make([]string, len(typeArguments))
	for i, t := range typeArguments {
		spelled[i] = w.spell(t)
	}
	return w.spell(class) + ".<" + strings.Join(spelled, ", ") + ">" + method + "(" + argument + ")"
}

// withRules spells the arguments with an entry of the table of rules applied to them. An empty key means no entry.
func (w writer) withRules(key, args string) string {
	if key == "" {
		return args
	}
	return w.utility("Rules.apply", quote(key), args)
}

// packageArgument spells the last argument of a request for a parameterized package, and is "" for any other.
func (w writer) packageArgument() string {
	if w.pkg.Parameterization == nil {
		return ""
	}
	return ", " + w.utility("getPackageRef")
}

// read spells an Output or a future of a type, given one of Object. Warnings about the value name the place.
func (w writer) read(untyped, place string, t *api.Type) string {
	return w.utility("read", quote(place), w.typeShape(t)+","+continued+untyped)
}

// stringArguments spells the arguments for a parameter that takes any number of strings.
func (w writer) stringArguments(texts []string) string {
	if len(texts) > maxListedStrings {
		json := "[" + printer.QuoteAll(texts) + "]"
		return w.utility("strings", quote(json))
	}
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return strings.Join(quoted, ", ")
}
