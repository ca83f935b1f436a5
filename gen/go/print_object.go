package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// Print implements [plan.Source].
func (f *objectFile) Print(p *printer.Printer) {
	w := f.beginFile(p)
	var forms []*form
	for _, o := range f.objects {
		w.printObject(o)
		forms = append(forms, o.forms...)
	}
	w.printTypeRegistrations(forms)
	w.End()
}

func (w writer) printObject(o *object) {
	w.printStruct(o.plain)
	w.printStruct(o.args)
	w.printForms(o.forms)
}

// printStruct prints a struct and its own methods. It prints nothing for nil.
func (w writer) printStruct(s *structDecl) {
	if s == nil {
		return
	}
	w.beginDecl(s.Decl)
	if !s.omitsComments {
		w.printDocOr(s.docs, s.Name, s.summary)
	}
	if len(s.fields) == 0 && s.embeds == "" {
		w.Line("type ", s.Name, " struct{}")
	} else {
		w.Open("type ", s.Name, " struct {")
		w.printFields(s)
		w.Close("}")
	}
	w.End()

	if method := s.defaultsMethod; method != nil {
		w.beginDecl(method)
		w.Line("// ", method.Name, " returns a copy in which what is not set has its default.")
		w.openMethod("o ", method.Type, method)
		w.endFunc("return ", applyRules("Defaults", s, "o"), ".(", w.spell(method.Type), ")")
	}
	if len(s.carriers) > 0 {
		w.beginMethod("args ", typeOf(s.Decl), s.elementType)
		w.endFunc("return ", applyRules("Carry", s, "args, (*"+w.spell(s.element)+")(nil)"))
	} else if s.element != nil {
		w.printElementType(typeOf(s.Decl), s.elementType, s.element)
	}
}

func (w writer) printFields(s *structDecl) {
	if s.embeds != "" {
		w.Line("pulumi.", s.embeds)
		w.Blank()
	}
	rows := make([]row, len(s.fields))
	for i, f := range s.fields {
		rows[i] = row{key: f.Key, name: f.Name, typeText: w.spell(f.Type)}
		if !s.omitsTags {
			rows[i].suffix = structTag(f.of.Name)
		}
		if !s.omitsComments {
			rows[i].comment = w.commentFor(f.of.Docs).onField
		}
	}
	w.printAligned(rows)
	for _, c := range s.carriers {
		w.beginDecl(c.Decl)
		w.Line("// ", c.Name, " is set by the SDK, to send ", c.fieldName, " in a form that its own field cannot hold.")
		w.Line(c.Name, " ", w.spell(c.Type), " `carries:\"", c.fieldName, "\"`")
		w.End()
	}
}

// applyRules returns a call of the runtime helper that applies a struct's entry in the rules table to a value.
func applyRules(helper string, s *structDecl, value string) string {
	return "internal." + helper + "(" + printer.Quote(s.rulesKey) + ", " + value + ")"
}
